//! The options of Hearts, and the cycle of passes that follows from them.

use core::fmt;

use crate::engine::options::rules;

rules! {
    /// The options of Hearts.
    pub struct Rules {
        players: u8 = 4, in 3..=4 => "how many seats play",
        passing: bool = true => "whether seats pass three cards before the tricks",
        target: u16 = 100, in 1..=1000 => "the score that ends the game",
    }
}

impl Rules {
    /// The direction of the pass in each hand, until it repeats.
    pub(super) const fn cycle(self) -> &'static [Direction] {
        use Direction::{Hold, Next, Opposite, Previous};
        match (self.passing, self.players) {
            (false, _) => &[Hold],
            (true, 3) => &[Next, Previous, Hold],
            (true, _) => &[Next, Previous, Opposite, Hold],
        }
    }
}

/// Where the passed cards go in one hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// To the next seat in turn order.
    #[default]
    Next,
    /// To the seat before.
    Previous,
    /// To the seat opposite, at a table of four.
    Opposite,
    /// No cards are passed.
    Hold,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Next, Self::Previous, Self::Opposite, Self::Hold];

    pub(super) const fn word(self) -> &'static str {
        ["next", "previous", "opposite", "hold"][self as usize]
    }

    /// The seat that gets the cards that `seat` passes.
    #[inline]
    pub(super) const fn recipient(self, seat: usize, players: u8) -> usize {
        let players = players as usize;
        let ahead = seat + [1, players - 1, 2, 0][self as usize];
        if ahead >= players { ahead - players } else { ahead }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
