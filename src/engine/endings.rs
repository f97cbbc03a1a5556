//! What a game can tell [`Game`](crate::Game) about the endings that a position alone does not decide.

use alloc::{string::String, vec::Vec};

use super::{Outcome, Seat, Settlement};

/// The rules of a game whose endings differ from the usual ones, which are the defaults here.
///
/// A game hands this over from `GameState::endings_for_game`, so the catalog and the wrappers forward
/// one method for all of it. Other crates cannot name the trait, which keeps it out of the API.
pub trait Endings {
    /// Whether `seat` wins when another seat runs out of time.
    fn can_win_on_time(&self, _seat: Seat) -> bool {
        true
    }

    /// How many times a position must stand to lose the game for one side, and the outcome then.
    ///
    /// The count is read once, at the start. The loss comes after the position's own outcome, and
    /// before the draws of [`Limits`](crate::Limits).
    fn repetition_loss(&self) -> Option<(u32, Outcome)> {
        None
    }

    /// How dead stones are counted, in a game that is settled once its position is over.
    fn dead_stones(&self) -> Option<&dyn DeadStones> {
        None
    }
}

/// The counting of dead stones, by the names of their places.
pub trait DeadStones {
    /// The count with the groups at `places` taken off, or else the first of them that has no stone.
    fn count<'a>(&self, places: &'a [String]) -> Result<Settlement, &'a str>;

    /// Every place whose stone the game takes for dead.
    fn propose(&self) -> Vec<String>;
}
