//! A position of alquerque.

use core::fmt;

use super::{Cell, CellSet, Color, Move, Piece, Rules};
use crate::{
    diagram::{Diagram, Draw, Figure},
    games::lined::{board::Lined, diagram::draw},
};

/// A position of alquerque. Its text is `board seat chain marks`.
///
/// ```
/// let start = ludorum::alquerque::Position::default();
/// assert_eq!(start.to_string(), "bbbbb/bbbbb/bb1ww/wwwww/wwwww w - -");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side on turn.
    pub(super) ours: u64,
    pub(super) theirs: u64,
    /// One of `ours`, or none.
    pub(super) chain: u64,
    /// Some of `theirs`.
    pub(super) marks: u64,
    pub(super) side: Color,
    pub(super) rules: Rules,
}

impl Position {
    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The points of one side's pieces.
    #[inline]
    pub fn pieces(&self, side: Color) -> CellSet {
        CellSet::from_bits(if side == self.side { self.ours } else { self.theirs })
    }

    /// The point of the piece in mid-chain.
    #[inline]
    pub fn chain(&self) -> Option<Cell> {
        (self.chain != 0).then(|| Cell::of_bit(self.chain))
    }

    /// The points of the pieces that the side on turn may huff.
    #[inline]
    pub const fn marks(&self) -> CellSet {
        CellSet::from_bits(self.marks)
    }

    /// The point of the piece that `m` would hop or huff: none for other moves, or if it is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        CellSet::from_bits(self.judge(m).unwrap_or(0))
    }
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

impl Draw for Position {
    #[inline]
    fn diagram(&self) -> Diagram {
        draw(&self.to_setup(), |color: Color| (Figure::Disc, color.into()))
    }
}
