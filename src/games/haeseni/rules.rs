//! The options of Haeseni chess.

use super::QUARTER;
use crate::{
    Seat,
    engine::options::{Field, Options, choice, rules_text},
};

choice! {
    /// How often a seat with no piece on the circle may throw in one turn.
    Tries {
        /// Once, as any other seat.
        One = "1",
        /// Until it can move, or has passed three times.
        Three = "3",
    }
}

impl Tries {
    pub(super) const fn count(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Three => 3,
        }
    }
}

/// The options of Haeseni chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How many seats play: 2 to 4, and 4 by default. Two sit opposite each other.
    pub players: u8,
    /// How often a seat with no piece on the circle may throw: once by default.
    pub tries: Tries,
    /// Whether a throw past the last home field takes a piece to the farthest free one. On by default.
    pub overshoot: bool,
}

impl Rules {
    /// How many quarters of the circle lie between one seat's start field and the next seat's.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn spacing(self) -> u8 {
        if self.players == 2 { 2 } else { 1 }
    }

    /// The quarter of the circle in which a seat at the table starts.
    pub(super) const fn quarter(self, seat: Seat) -> u8 {
        seat.number() * self.spacing()
    }

    /// The field of the circle on which the pieces of a seat at the table enter.
    pub(super) const fn start_field(self, seat: Seat) -> u8 {
        QUARTER * self.quarter(seat)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { players: 4, tries: Tries::One, overshoot: true }
    }
}

impl Options for Rules {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        visit(Field::number("players", "how many seats play", &mut self.players, 2..=4));
        let tries = "how often a seat with no piece on the circle may throw";
        visit(Field::choice("tries", tries, &mut self.tries));
        let overshoot = "a throw past the home row settles on its farthest free field";
        visit(Field::choice("overshoot", overshoot, &mut self.overshoot));
    }
}

rules_text!(Rules);
