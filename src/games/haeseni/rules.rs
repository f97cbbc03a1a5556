//! The measures of the board, and the options.

use crate::{
    Seat,
    engine::options::{choice, rules},
};

/// How many fields the circle has, which is also the progress of the first home field.
pub(super) const CIRCLE: u8 = 40;
/// How many fields lie between one start field and the next.
pub(super) const QUARTER: u8 = CIRCLE / 4;
/// The progress of the last home field.
pub(super) const LAST: u8 = 43;
/// How many pieces a seat has.
pub(super) const PIECES: usize = 4;
/// The throw that enters a piece and earns another.
pub(super) const SIX: u8 = 6;

// A seat's pieces are a set of bits, one for each progress.
pub(super) const ON_CIRCLE: u64 = (1 << CIRCLE) - 1;
pub(super) const HOME: u64 = 0b1111 << CIRCLE;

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

rules! {
    /// The options of Haeseni chess.
    ///
    /// ```
    /// let mut rules = ludorum::haeseni_chess::Rules::default();
    /// rules.players = 2;
    /// assert_eq!(rules.to_string(), "players=2");
    /// ```
    pub struct Rules {
        /// Two sit opposite each other.
        players: u8 = 4, in 2..=4 => "how many seats play",
        tries: Tries = Tries::One => "how often a seat with no piece on the circle may throw",
        overshoot: bool = true => "whether a throw past the home row settles on its farthest free field",
    }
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
