//! Pieces, and their kinds.

use alloc::string::{String, ToString};
use core::fmt::Display;

use super::Equipment;
use crate::engine::{Seat, Seats};

/// A kind of piece, or one card of the deck. A card that lies face down is of a kind of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Kind {
    /// Its name: `pawn`, `Qs`, `face-down`.
    pub name: String,
    /// What people call it, where that is not its name: `queen of spades`.
    pub label: Option<String>,
    /// How it looks.
    pub figure: Figure,
    /// The ASCII letter that stands for it in text: one for each seat, or one for them all.
    pub letters: String,
    /// Its usual material value, where a pawn or a plain man is 100. A piece whose loss ends the game is 0.
    pub value: i32,
    /// The seats that can have one. Cards and dice are no seat's.
    pub seats: Seats,
}

impl Kind {
    /// A kind that is worth 100, and that each of `seats` can have.
    pub fn new(name: impl Display, figure: Figure, letters: impl Display, seats: Seats) -> Self {
        let (name, letters) = (name.to_string(), letters.to_string());
        Self { name, label: None, figure, letters, value: 100, seats }
    }

    /// This kind with a label.
    #[must_use]
    pub fn with_label(self, label: impl Display) -> Self {
        Self { label: Some(label.to_string()), ..self }
    }

    /// This kind with another material value.
    #[must_use]
    pub fn with_value(self, value: i32) -> Self {
        Self { value, ..self }
    }
}

/// How a [`Kind`] of piece looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "most names say it all")]
pub enum Figure {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
    /// A stone, a man, a checker or a race piece.
    Disc,
    /// A checkers king or a duke.
    CrownedDisc,
    Egg,
    Wyrm,
    Snake,
    Fox,
    Hound,
    TaflKing,
    /// A card face up. Its kind's name is its rank and suit, such as `Qs`.
    Card,
    /// A card face down.
    CardBack,
    /// A die. Its kind's name is the number that it shows.
    Die,
}

/// A piece, card or die on a place. `Id` is `usize` for indices into the [`Equipment`], or `String` for names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Piece<Id = usize> {
    /// Where it is.
    pub place: Id,
    /// What it is.
    pub kind: Id,
    /// The seat that moves it. Cards and dice have none.
    pub seat: Option<Seat>,
    /// The seat that it began with, if another has taken it over.
    pub army: Option<Seat>,
    /// The number by which moves name it, in a game where they do.
    pub number: Option<u8>,
}

impl Piece {
    /// A seat's piece, or with `None` a card or die.
    #[inline]
    pub fn new(place: usize, kind: usize, seat: impl Into<Option<Seat>>) -> Self {
        Self { place, kind, seat: seat.into(), army: None, number: None }
    }

    /// The same piece, by name.
    pub fn named(&self, equipment: &Equipment) -> Piece<String> {
        let Self { place, kind, seat, army, number } = *self;
        Piece {
            place: equipment.place_name(place),
            kind: equipment.kind_name(kind),
            seat,
            army,
            number,
        }
    }
}
