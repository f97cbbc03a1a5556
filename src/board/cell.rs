//! What the cell types of every board share.

use core::{fmt, hash::Hash};

use super::bits::Bits;

/// A square or point of one of the library's boards. This trait is sealed.
#[doc(alias("square", "point"))]
pub trait BoardCell: CellBit + Copy + Eq + Hash + fmt::Debug + fmt::Display {}

impl<C: CellBit + Copy + Eq + Hash + fmt::Debug + fmt::Display> BoardCell for C {}

/// Where a cell lies in its board's bitboard.
pub(crate) trait CellBit {
    type Bits: Bits;
    /// The bit of every cell.
    const BOARD: Self::Bits;

    fn bit_index(self) -> u32;
    /// Only ever given an index that is in [`BOARD`](Self::BOARD).
    fn from_bit_index(index: u32) -> Self;
}

/// Implements [`CellBit`] for a cell that holds only the index of its bit.
macro_rules! cell_bit {
    ($cell:ident: $bits:ty = $board:expr) => {
        impl $crate::board::CellBit for $cell {
            type Bits = $bits;
            const BOARD: $bits = $board;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn bit_index(self) -> u32 {
                self.0.into()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn from_bit_index(index: u32) -> Self {
                Self(index as _)
            }
        }
    };
}
pub(crate) use cell_bit;
