//! The options and their values, and the one form in which the engine sees any game's rules.

use core::ops::RangeInclusive;

use super::{Role, geometry::Shape};
use crate::{
    Seat, Values,
    engine::options::{Bound, Slot, choice},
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

impl First {
    /// The toss, and each of so many seats.
    pub(super) const fn any_of(seats: u8) -> RangeInclusive<Self> {
        Self::Toss..=Self::Seat(Seat::new(seats - 1))
    }
}

impl Bound for First {
    fn values(range: RangeInclusive<Self>) -> Values {
        const WORDS: &[&str] = &["toss", "0", "1", "2", "3"];
        Values::Words(&WORDS[..=range.end().get().unwrap_or(0) as usize])
    }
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

/// Defines a game's `Rules` from the names of its options, each of which is stated here for all the games.
macro_rules! options {
    ($game:literal [$($done:tt)*]) => {
        $crate::engine::options::rules! {
            #[doc = concat!("The options of ", $game, ".")]
            pub struct Rules { $($done)* }
        }
    };
    ($game:literal [$($done:tt)*] players $($rest:tt)*) => {
        options!($game [$($done)*
            /// Four play on a cross, three on the three-way board, and two on 8×24.
            players: u8 = 4, in 2..=4 => "how many seats play",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] mode $($rest:tt)*) => {
        options!($game [$($done)*
            mode: Mode = Mode::Domination => "what becomes of a beaten seat",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] first(of $seats:literal) $($rest:tt)*) => {
        options!($game [$($done)*
            first: First = First::Toss, in First::any_of($seats) => "the seat that moves first",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] gap $($rest:tt)*) => {
        options!($game [$($done)*
            gap: Gap = Gap::Auto => "when two empty ranks are put between the armies",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] eggs $($rest:tt)*) => {
        options!($game [$($done)*
            eggs: u8 = 0, in 0..=8 => "how many eggs each army may place",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] snakes $($rest:tt)*) => {
        options!($game [$($done)*
            snakes: u8 = 0, in 0..=4 => "how many snakes each army may place",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] duke_checks $($rest:tt)*) => {
        options!($game [$($done)*
            duke_checks: bool = false => "whether dukes attack kings by hopping, as the wyrm does",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] drafted_checks $($rest:tt)*) => {
        options!($game [$($done)*
            drafted_checks: bool = false => "whether drafted pieces attack their controller's king",
        ] $($rest)*);
    };
    ($game:literal [$($done:tt)*] sacrifice $($rest:tt)*) => {
        options!($game [$($done)*
            sacrifice: bool = true => "whether a drafted pawn may capture its controller's own army",
        ] $($rest)*);
    };
    ($game:literal: $($name:ident $(($($more:tt)*))?),*) => {
        options!($game [] $($name $(($($more)*))?)*);
    };
}
pub(super) use options;

/// How a game comes by its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Deployment {
    /// They start in the chess array, with castling and the double step.
    ChessArray,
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
    pub(super) deployment: Deployment,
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
    pub(super) const fn chess_only(shape: Shape, deployment: Deployment) -> Self {
        Self {
            shape,
            deployment,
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
    pub(super) const fn has_chess_array(&self) -> bool {
        matches!(self.deployment, Deployment::ChessArray)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn knows_dead_material(&self) -> bool {
        !self.has_checkers && !self.is_multi_seat
    }

    pub(super) const fn shape_with(&self, gap: bool) -> Shape {
        if gap { Self::GAPPED } else { self.shape }
    }

    /// The largest board that a position can have. A cell has the same index on it as on any other.
    pub(super) const fn largest_shape(&self) -> Shape {
        self.shape_with(self.gap.is_some())
    }

    /// Whether a position may hold a piece of `role`. Only Yalta is limited to chess pieces.
    pub(super) const fn allows(&self, role: Role) -> bool {
        role.is_chess() || self.has_checkers || !self.is_multi_seat
    }

    pub(super) fn promotions(&self) -> &'static [Role] {
        &Role::PROMOTIONS[..4 + usize::from(self.has_checkers)]
    }
}
