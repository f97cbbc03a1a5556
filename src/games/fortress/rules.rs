//! The values of the options, and the one form in which the engine sees any game's rules.

use super::{Role, geometry::Shape};
use crate::{
    Seat, Values,
    engine::options::{Field, Slot, choice},
};

/// Who moves first in a game with checkers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// Chance decides, after any set-up.
    Toss,
    /// This seat.
    Seat(Seat),
}

impl Slot for First {
    fn get(&self) -> Option<i64> {
        Some(if let Self::Seat(seat) = self { i64::from(seat.number()) + 1 } else { 0 })
    }

    fn set(&mut self, value: i64) {
        *self = if value == 0 { Self::Toss } else { Self::Seat(Seat::new(value as u8 - 1)) };
    }
}

choice! {
    /// When Fortress Chessers puts two empty ranks between the armies as play begins.
    Gap {
        /// If both front ranks are all checkers and dukes, or the first seat would have no move.
        Auto = "auto",
        /// In no game.
        Never = "never",
        /// In every game.
        Always = "always",
    }
}

choice! {
    /// What becomes of a beaten seat in Grand Fortress Chessers.
    Mode {
        /// Whoever checkmates it drafts its pieces.
        Domination = "domination",
        /// Its pieces are taken off. A seat is also beaten when it is stalemated or stripped.
        Destruction = "destruction",
    }
}

/// The options that several games have.
pub(super) mod field {
    use super::{Field, First, Values};

    pub(crate) fn first(first: &mut First, seats: usize) -> Field<'_> {
        const WORDS: &[&str] = &["toss", "0", "1", "2", "3"];
        Field::new("first", "the seat that moves first", first, Values::Words(&WORDS[..=seats]))
    }

    pub(crate) fn eggs(eggs: &mut u8) -> Field<'_> {
        Field::number("eggs", "how many eggs each army may place", eggs, 0..=8)
    }

    pub(crate) fn snakes(snakes: &mut u8) -> Field<'_> {
        Field::number("snakes", "how many snakes each army may place", snakes, 0..=4)
    }

    pub(crate) fn duke_checks(on: &mut bool) -> Field<'_> {
        Field::choice("duke-checks", "dukes attack kings by hopping, as the wyrm does", on)
    }

    pub(crate) fn drafted_checks(on: &mut bool) -> Field<'_> {
        Field::choice("drafted-checks", "drafted pieces attack their controller's king", on)
    }
}

/// How a game comes by its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Army {
    /// They start in the chess array, with castling and the double step.
    Arrayed,
    /// Each seat sets up the 16 chess pieces, all of them.
    Single,
    /// Each seat sets up a king and as much as it likes of twice the other chess pieces.
    Double,
}

/// A game and its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Config {
    /// The board before any gap.
    pub(super) shape: Shape,
    pub(super) army: Army,
    pub(super) has_checkers: bool,
    /// `None` in a game whose board never has a gap.
    pub(super) gap: Option<Gap>,
    /// Whether seats are put out one by one, and position text lists each seat's pieces.
    pub(super) is_multi_seat: bool,
    pub(super) first: First,
    pub(super) eggs: u8,
    pub(super) snakes: u8,
    pub(super) duke_checks: bool,
    pub(super) drafted_checks: bool,
    pub(super) sacrifice: bool,
    pub(super) destruction: bool,
}

impl Config {
    pub(super) const GAPPED: Shape = Shape::Strip { ranks: 18 };

    /// Chess pieces only, with no option on.
    pub(super) const fn plain(shape: Shape, army: Army) -> Self {
        Self {
            shape,
            army,
            has_checkers: false,
            gap: None,
            is_multi_seat: false,
            first: First::Seat(Seat::FIRST),
            eggs: 0,
            snakes: 0,
            duke_checks: false,
            drafted_checks: false,
            sacrifice: false,
            destruction: false,
        }
    }

    pub(super) const fn seats(&self) -> u8 {
        self.shape.seats()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_arrayed(&self) -> bool {
        matches!(self.army, Army::Arrayed)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn knows_dead_material(&self) -> bool {
        !self.has_checkers && !self.is_multi_seat
    }

    pub(super) const fn shape_with(&self, gap: bool) -> Shape {
        if gap { Self::GAPPED } else { self.shape }
    }

    pub(super) fn promotions(&self) -> &'static [Role] {
        &Role::PROMOTIONS[..4 + usize::from(self.has_checkers)]
    }
}
