//! A move, and its text.

use core::fmt;

use super::board::{Geometry, cell_at};
use crate::{
    ParseError,
    board::CellBit,
    rulebook::MoveCode,
    text::{Scanner, from_text},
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

crate::rulebook::order_by_code!([G: Geometry] Move<G>);

impl<G: Geometry> fmt::Display for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

from_text!([G: Geometry] Move<G>, Debug);
