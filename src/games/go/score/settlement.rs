//! Settling a game with its dead stones.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{Cell, CellSet, Position, Score};
use crate::{
    Game, Settlement,
    engine::{DeadStones, Endings},
};

impl Game<Position> {
    /// The count with its parts: with the dead stones off if the game has been
    /// [settled](Game::settle), and otherwise with every stone alive.
    #[inline]
    pub fn score(&self) -> Score {
        let names = self.settlement().into_iter().flat_map(Settlement::dead);
        self.position().score_without(names.filter_map(|name| name.parse::<Cell>().ok()).collect())
    }
}

impl Endings for Position {
    #[inline]
    fn dead_stones(&self) -> Option<&dyn DeadStones> {
        Some(self)
    }
}

impl DeadStones for Position {
    #[inline]
    fn count<'a>(&self, places: &'a [String]) -> Result<Settlement, &'a str> {
        let mut dead = CellSet::EMPTY;
        for place in places {
            let group = place.parse().ok().and_then(|cell| self.group_at(cell));
            dead |= group.ok_or(place.as_str())?.stones();
        }
        let score = self.score_without(dead);
        Ok(Settlement::new(names(dead), score.totals().into(), score.outcome()))
    }

    #[inline]
    fn propose(&self) -> Vec<String> {
        names(self.propose_dead())
    }
}

#[inline]
fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}
