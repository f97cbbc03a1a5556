//! A typed set of one board's cells.

use core::hash::Hash;

use super::{
    BoardCell,
    bits::{Bits, Ones},
    set_algebra,
};

/// A set of cells, kept as a bitboard. `&`, `|`, `^`, `-` and `!` are the set operations.
#[doc(alias("bitboard"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet<C: BoardCell>(C::Bits);

impl<C: BoardCell> CellSet<C> {
    /// No cell.
    pub const EMPTY: Self = Self(C::Bits::EMPTY);
    /// Every cell.
    pub const ALL: Self = Self(C::BOARD);

    /// `bits` holds only cells of the board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn from_bits(bits: C::Bits) -> Self {
        Self(bits)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn bits(self) -> C::Bits {
        self.0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(self, cell: C) -> bool {
        self.0.has(cell.bit_index())
    }

    /// This set and `cell`.
    #[must_use]
    #[inline]
    pub fn with(self, cell: C) -> Self {
        self | cell.into()
    }

    /// This set less `cell`.
    #[must_use]
    #[inline]
    pub fn without(self, cell: C) -> Self {
        self - cell.into()
    }

    /// How many cells are in the set.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count() as usize
    }

    /// Whether the set holds no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        !self.0.any()
    }

    /// The cells, in an unspecified order.
    #[inline]
    pub fn iter(self) -> CellIter<C> {
        CellIter(self.0.ones())
    }
}

impl<C: BoardCell> Default for CellSet<C> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<C: BoardCell> From<C> for CellSet<C> {
    #[inline]
    fn from(cell: C) -> Self {
        Self(C::Bits::bit(cell.bit_index()))
    }
}

set_algebra!([C: BoardCell] CellSet<C>, C, CellIter<C>);

/// The cells of a [`CellSet`].
#[derive(Clone, Debug)]
pub struct CellIter<C: BoardCell>(Ones<C::Bits>);

impl<C: BoardCell> Iterator for CellIter<C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        self.0.next().map(C::from_bit_index)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.0.count() as usize;
        (left, Some(left))
    }

    #[inline]
    fn fold<T, F: FnMut(T, C) -> T>(self, first: T, mut fold: F) -> T {
        self.0.0.fold_ones(first, |folded, index| fold(folded, C::from_bit_index(index)))
    }
}
