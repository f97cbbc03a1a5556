//! The places on which pieces stand and cards lie.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use crate::{
    board::{CellBit, bits::Bits},
    engine::Seat,
};

/// A board, one sector of a three-way board, or a card table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Zone {
    /// A name that no other zone of the game has.
    pub name: String,
    /// How its places look.
    pub style: ZoneStyle,
    /// The letter of each file. It is empty if places do not go by file and rank.
    pub file_letters: String,
    /// Lines that introduce it where zones are shown apart, as they are in text.
    pub captions: Vec<String>,
}

impl Zone {
    /// A zone whose files, if its style has any, are lettered from `a`.
    pub fn new(name: impl Display, style: ZoneStyle) -> Self {
        let has_files = !matches!(style, ZoneStyle::Track | ZoneStyle::Table);
        let letters = if has_files { "abcdefghijklmnopqrstuvwxyz" } else { "" };
        Self { name: name.to_string(), style, file_letters: letters.into(), captions: Vec::new() }
    }

    /// This zone with other letters for its files, or with none.
    #[must_use]
    pub fn with_file_letters(self, letters: &str) -> Self {
        Self { file_letters: letters.into(), ..self }
    }

    /// This zone with one more caption.
    #[must_use]
    pub fn with_caption(mut self, caption: impl Display) -> Self {
        self.captions.push(caption.to_string());
        self
    }
}

/// How the places of a [`Zone`] look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum ZoneStyle {
    /// Pieces stand within the outlines of squares.
    Squares,
    /// Pieces stand on points, which lines join.
    Lines,
    /// Stones stand on the crossings of a full grid of lines.
    Goban,
    /// Pieces stand on round fields, which lines may join.
    Track,
    /// Cards or dice lie in rows, several to a place, and stay upright when the scene is turned.
    Table,
}

/// A square, point, field, hand or pile.
///
/// All the places of a game share one plane. Its unit is the width of a square, and y grows upward.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[doc(alias("square", "point"))]
pub struct Place {
    /// Its name, which is how moves name it if they do: `e4`, `hand0`.
    pub name: String,
    /// What people call it, where that is not its name: `kitty`, `hand`.
    pub label: Option<String>,
    /// The name of its [`Zone`].
    pub zone: String,
    /// What it is for.
    pub role: PlaceRole,
    /// The seat that it belongs to, as a hand or a home field does.
    pub seat: Option<Seat>,
    /// Its shade.
    pub tint: Tint,
    /// Its file and rank within its zone, from 0, if the zone is a grid. Turning a scene leaves them.
    pub grid: Option<[u8; 2]>,
    /// Where a piece on it stands, as x and y.
    pub centre: [f32; 2],
    /// The corners of the area that belongs to it, in order.
    pub outline: Vec<[f32; 2]>,
}

impl Place {
    /// A square, point or field of a grid, with its centre at its file and rank.
    pub fn cell(name: impl Display, file: u8, rank: u8) -> Self {
        let place = Self::area(name, PlaceRole::Cell, [file.into(), rank.into()], [1.0, 1.0]);
        Self { grid: Some([file, rank]), ..place }
    }

    /// A rectangle of this width and height that is on no grid.
    pub fn area(name: impl Display, role: PlaceRole, centre: [f32; 2], size: [f32; 2]) -> Self {
        Self::rectangle(name.to_string(), role, centre, size)
    }

    fn rectangle(name: String, role: PlaceRole, centre: [f32; 2], size: [f32; 2]) -> Self {
        let ([x, y], dx, dy) = (centre, size[0] / 2.0, size[1] / 2.0);
        Self {
            name,
            label: None,
            zone: String::new(),
            role,
            seat: None,
            tint: Tint::Plain,
            grid: None,
            centre,
            outline: [[x - dx, y - dy], [x + dx, y - dy], [x + dx, y + dy], [x - dx, y + dy]]
                .into(),
        }
    }

    /// This place with a label.
    #[must_use]
    pub fn with_label(self, label: impl Display) -> Self {
        Self { label: Some(label.to_string()), ..self }
    }

    /// This place as a seat's own.
    #[must_use]
    pub fn with_seat(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// This place in another shade.
    #[must_use]
    pub fn with_tint(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// This place, dark if it has the colour of `a1` on a chessboard.
    #[must_use]
    pub fn chequered(self) -> Self {
        let is_dark = self.grid.is_some_and(|[file, rank]| file % 2 == rank % 2);
        self.with_tint(if is_dark { Tint::Dark } else { Tint::Plain })
    }

    /// This place with another outline, and its centre in the middle of that.
    #[must_use]
    #[inline]
    pub fn with_outline(self, corners: &[[f32; 2]]) -> Self {
        let count = corners.len().max(1) as f32;
        let mean = |axis: usize| corners.iter().map(|corner| corner[axis]).sum::<f32>() / count;
        Self { centre: [mean(0), mean(1)], outline: corners.into(), ..self }
    }
}

/// What a [`Place`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum PlaceRole {
    /// A square, point or field, which holds one piece at most.
    Cell,
    /// The cards that a seat holds.
    Hand,
    /// Cards that are in no hand and not in play: a stock, a kitty, tricks that were won.
    Pile,
    /// What is in play in the middle of the table: a trick, the play to beat, the dice thrown.
    Play,
}

/// The shade of a [`Place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Tint {
    /// The colour of the board, or that of the place's seat if it has one.
    Plain,
    /// A dark square.
    Dark,
    /// A throne, a corner refuge or a star point.
    Special,
}

/// The index of a cell's place, on a board whose places are listed in the order of `CellSet::ALL`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn place_of<C: CellBit>(cell: C) -> usize {
    C::BOARD.count_below(cell.bit_index()) as usize
}
