//! Agreeing on the dead stones of a finished game.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use super::{Game, Played, endings_of};
use crate::{
    engine::{DeadStones, Endings, Event, GameError, GameState, Outcome, Points},
    text::excerpt,
};

/// The count of a game of Go with its dead stones taken off. See [`Game::settle`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
// Binary formats store the fields by position, so a new one would need a new stored form.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Settlement {
    dead: Vec<String>,
    scores: Vec<Points>,
    outcome: Outcome,
}

impl Settlement {
    pub(crate) const fn new(dead: Vec<String>, scores: Vec<Points>, outcome: Outcome) -> Self {
        Self { dead, scores, outcome }
    }

    /// The name of every place that has a dead stone, such as `e2`, in the board's order.
    pub fn dead(&self) -> &[String] {
        &self.dead
    }

    /// One score a seat.
    pub fn scores(&self) -> &[Points] {
        &self.scores
    }

    /// Who wins by those scores.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }
}

impl<P: GameState> Game<P> {
    /// Whether [`settle`](Self::settle) can be called now: in Go, after two passes.
    pub fn can_settle(&self) -> bool {
        self.dead_stones().is_ok() && self.position().is_over()
    }

    /// Counts a finished game of Go with the groups that the players agree are dead taken off. The
    /// [`outcome`](Self::outcome) and [`scores`](Self::scores) are then those of that count.
    ///
    /// A place is given as its name or as a [`go::Cell`](crate::go::Cell), and stands for its whole
    /// group. A later settlement replaces an earlier one, and each can be undone.
    ///
    /// ```
    /// use ludorum::{go, prelude::*};
    ///
    /// let text = "1bw2/1bw2/1bw1b/1bw1b/1bw2 b - 0 0 2 0";
    /// let mut game = Game::new(go::Position::parse(text, "size=5,komi=1.5".parse()?)?);
    /// assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Score)));
    /// assert_eq!(game.group_at("e2")?, ["e2", "e3"]);
    /// game.settle(["e2"])?;
    /// assert_eq!(game.outcome(), Some(Outcome::win(Seat::SECOND, Reason::Score)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game [cannot be settled](Self::can_settle) now, or one of the places has no stone.
    #[doc(alias = "mark_dead", alias = "remove_dead_stones")]
    pub fn settle(&mut self, dead: impl IntoIterator<Item: Display>) -> Played<P> {
        if !self.can_settle() {
            return Err(GameError::NoSettlement);
        }
        self.settlements.push(self.preview_settlement(dead)?);
        self.record(Event::Settlement);
        Ok(())
    }

    /// The name of every place whose stone the library takes for dead, for the players to confirm or
    /// correct before the game is [settled](Self::settle). This changes nothing, and the game need not
    /// be over. See [`go::Position::propose_dead`](crate::go::Position::propose_dead).
    ///
    /// # Errors
    /// If the game has no dead stones to agree on.
    pub fn propose_dead(&self) -> Result<Vec<String>, GameError<P::IllegalMove>> {
        self.dead_stones().map(DeadStones::propose)
    }

    /// What [`settle`](Self::settle) would come to if the game ended now. This changes nothing.
    ///
    /// # Errors
    /// If the game has no dead stones to agree on, or one of the places has no stone.
    pub fn preview_settlement(
        &self,
        dead: impl IntoIterator<Item: Display>,
    ) -> Result<Settlement, GameError<P::IllegalMove>> {
        let names: Vec<String> = dead.into_iter().map(|place| place.to_string()).collect();
        self.dead_stones()?.count(&names).map_err(|name| GameError::NoGroup(excerpt(name)))
    }

    /// The names of the places whose stones live or die with the one on `place`, itself included.
    ///
    /// # Errors
    /// As [`preview_settlement`](Self::preview_settlement).
    pub fn group_at(&self, place: impl Display) -> Result<Vec<String>, GameError<P::IllegalMove>> {
        self.preview_settlement([place]).map(|settlement| settlement.dead)
    }

    /// The settlement that stands, if the game has been settled.
    pub fn settlement(&self) -> Option<&Settlement> {
        self.settlements.last()
    }

    /// The details of each [`Event::Settlement`] among the [`events`](Self::events), in order.
    pub fn settlements(&self) -> &[Settlement] {
        &self.settlements
    }

    fn dead_stones(&self) -> Result<&dyn DeadStones, GameError<P::IllegalMove>> {
        endings_of(self.position()).and_then(Endings::dead_stones).ok_or(GameError::NoSettlement)
    }
}
