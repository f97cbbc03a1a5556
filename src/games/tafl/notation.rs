//! A move, and the text of moves and positions. A position is its board, and `a` or `d` for the side to move.

use core::{fmt, str::FromStr};

use super::{
    board::{Geometry, Piece, Side, cell_at},
    setup::Setup,
};
use crate::{
    ParseError,
    board::{
        CellBit, TwoSided,
        text::{read_board, write_board},
    },
    rulebook::MoveCode,
    text::{Scanner, from_text, serde_as_text},
};

/// A piece's slide from one square to another, written `d2e2`.
///
/// ```
/// use ludorum::brandubh::{Cell, Move};
///
/// let m = Move::new(Cell::new(3, 1).unwrap(), Cell::new(4, 1).unwrap());
/// assert_eq!("D2-E2".parse(), Ok(m));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move<G: Geometry> {
    from: G::Cell,
    to: G::Cell,
}

impl<G: Geometry> Move<G> {
    /// The move between two squares, legal or not.
    #[inline]
    pub const fn new(from: G::Cell, to: G::Cell) -> Self {
        Self { from, to }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> G::Cell {
        self.from
    }

    /// Where the piece stops.
    #[inline]
    pub const fn to(self) -> G::Cell {
        self.to
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn from_indices(from: u32, to: u32) -> Self {
        Self::new(CellBit::from_bit_index(from), CellBit::from_bit_index(to))
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let from = scanner.cell(cell_at::<G>)?;
        scanner.skip_move_mark();
        Ok(Self::new(from, scanner.cell(cell_at::<G>)?))
    }
}

impl<G: Geometry> MoveCode for Move<G> {
    #[inline]
    fn code(self) -> u64 {
        (self.from.bit_index() | self.to.bit_index() << 8).into()
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        Self::from_indices(code as u32 & 0xff, code as u32 >> 8)
    }
}

impl<G: Geometry> fmt::Display for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

from_text!([G: Geometry] Move<G>, Debug);

impl<G: Geometry> FromStr for Setup<G> {
    type Err = ParseError;

    /// Where the game has several boards, the number of ranks says which this is.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let ranks = text.split('/').count();
        let fitting = G::GRIDS.iter().find(|grid| usize::from(grid.size) >= ranks);
        let mut setup = Self::empty();
        setup.size = fitting.unwrap_or(G::LARGEST).size;
        Scanner::whole(text, |scanner| {
            read_board(scanner, (setup.size, setup.size), cell_at::<G>, |cell, letter| {
                let piece = Piece::ALL.into_iter().find(|piece| piece.letter() == letter);
                piece.map(|piece| setup.put(cell, piece)).is_some()
            })?;
            setup.set_side_to_move(Side::read(scanner)?);
            Ok(setup)
        })
    }
}

impl<G: Geometry> fmt::Display for Setup<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter_at = |cell| self.piece_at(cell).map(Piece::letter);
        write_board(f, (self.size, self.size), cell_at::<G>, letter_at)?;
        write!(f, " {}", self.side_to_move().letter())
    }
}

serde_as_text!([G: Geometry] Setup<G>);
