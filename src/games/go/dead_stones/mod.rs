//! Proposing which stones are dead, by Monte Carlo ownership.
//!
//! Benson's algorithm settles what is certain. The rest of the board is played out many times, and a
//! group is dead if the opponent usually ends up with its points. The seed is fixed and the work is
//! counted in turns, so the answer is the same on every platform.

mod benson;
mod playout;
mod tactics;

use alloc::vec::Vec;

use self::{benson::pass_alive_area, playout::Playouts};
use super::{
    CellSet, Group, Position, Rules, Setup,
    cell::{flood, touching},
};
use crate::Color;

/// The playouts stop at either limit. The turns bound the time on a large or open board.
const MAX_PLAYOUTS: usize = 200;
const MAX_TURNS: u32 = 25_000;

/// The share of the playouts that must agree. It is over half, so that a group whose fate depends on
/// who moves first stays on the board.
const MAJORITY_PERCENT: usize = 55;

impl Position {
    /// The stones that the library takes for dead, for the players to confirm or correct.
    ///
    /// The proposal is made of whole groups, leaves stones in seki alive, and is always the same for
    /// the same stones. It is an estimate, meant for a game whose borders are closed, and takes some
    /// milliseconds.
    ///
    /// ```
    /// use ludorum::{go, prelude::*};
    ///
    /// let text = "2bw3/2bw3/2bw1wb/2bw1wb/2bw3/2bw3/2bw3 b - 0 0 2 0";
    /// let mut game = Game::new(go::Position::parse(text, "size=7,komi=0.5".parse()?)?);
    /// let dead = game.position().propose_dead();
    /// assert_eq!(dead.len(), 2);
    /// game.settle(dead)?;
    /// assert_eq!(game.score().to_string(), "W+7.5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "dead_stones", alias = "autoscore", alias = "final_status_list")]
    #[inline]
    pub fn propose_dead(&self) -> CellSet {
        self.groups_usually(|areas, side| areas[!side as usize])
    }

    /// The stones that the library takes to live in seki, estimated as by [`propose_dead`](Self::propose_dead).
    #[inline]
    pub fn propose_seki(&self) -> CellSet {
        self.groups_usually(|[white, black], side| {
            // Only in a seki does a playout leave a liberty that neither side dares to fill.
            let area = [white, black][side as usize];
            flood(touching(self.cells() - white - black, area), area)
        })
    }

    /// The groups whose stones are usually among those that `select` gives, from the area that each
    /// colour owns after a playout and from the group's own colour.
    #[inline]
    fn groups_usually(&self, select: impl Fn([CellSet; 2], Color) -> CellSet) -> CellSet {
        let results = self.final_areas();
        let is_usual = |group: &Group| {
            let stones = group.stones();
            let count = |&areas| (select(areas, group.color()) & stones).len();
            let selected: usize = results.iter().map(count).sum();
            100 * selected >= MAJORITY_PERCENT * results.len() * stones.len()
        };
        self.groups().filter(is_usual).flat_map(|group| group.stones()).collect()
    }

    /// For each playout, the area that each colour owns at its end.
    #[inline]
    fn final_areas(&self) -> Vec<[CellSet; 2]> {
        // A fresh board, since the order of a board's empty points depends on the moves that led to it.
        let setup = Setup { pieces: self.to_setup().pieces, ..Setup::empty() };
        let mut start = Self::from_valid_setup(&setup, Rules { suicide: false, ..self.rules });
        let mut playouts = Playouts::new(Color::ALL.map(|side| pass_alive_area(self, side)));
        let mut results = Vec::new();
        while results.len() < MAX_PLAYOUTS && playouts.turns() < MAX_TURNS {
            for side in Color::ALL {
                start.side = side;
                results.push(playouts.run(&start));
            }
        }
        results
    }
}
