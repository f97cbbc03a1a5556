//! A position of checkers.

use super::{Cell, CellSet, Color, Move, Piece};

/// A position of checkers.
///
/// Its text is PDN's FEN. Reading also takes the cells and the sides in any order, ranges, and a
/// final full stop.
///
/// ```
/// use ludorum::checkers::Position;
///
/// assert_eq!("B:B1-12:W21-32.".parse(), Ok(Position::default()));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side on turn.
    pub(super) ours: u64,
    pub(super) theirs: u64,
    pub(super) kings: u64,
    pub(super) side: Color,
}

impl Position {
    pub(super) const START: Self = Self {
        ours: 0xff | 0xf << 9,
        theirs: 0xf << 22 | 0xff << 27,
        kings: 0,
        side: Color::Black,
    };

    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The cells of one side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Color) -> CellSet {
        CellSet::from_bits(if side == self.side { self.ours } else { self.theirs })
    }

    /// The cells of both sides' kings.
    #[inline]
    pub const fn kings(&self) -> CellSet {
        CellSet::from_bits(self.kings)
    }

    /// The cells of the pieces that `m` would take: none if it is a step, or is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        CellSet::from_bits(self.judge(m).unwrap_or(0))
    }
}
