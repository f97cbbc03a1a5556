//! What sets one tafl board apart from another, and the masks that follow from it.
//!
//! A rank takes one bit more than it has cells. That spare bit is never empty and never a piece,
//! so nothing slides or captures round the edge of the board.

use core::{fmt::Debug, hash::Hash, str::FromStr};

use super::{Blocked, King, Throne};
use crate::{
    BoardCell, ParseError, Reason,
    board::{CellBit, bits::Bits},
    engine::rulebook::About,
};

/// One of the tafl games: [`Brandubh`](super::Brandubh) or [`Tablut`](super::Tablut). This trait is sealed.
pub trait Variant: Geometry {
    /// A cell of the game's board.
    type Cell: BoardCell<Bits: Word> + FromStr<Err = ParseError> + Ord + Send + Sync + 'static;
}

/// The bitboard of a variant.
pub(super) type Mask<V> = <<V as Variant>::Cell as CellBit>::Bits;

/// What the catalog says of every tafl game.
pub(super) const FAMILY: About = About {
    family: "tafl",
    seat_names: &["Attackers", "Defenders"],
    reasons: &[Reason::Escape, Reason::KingCaptured, Reason::Blocked],
    ..About::BOARD_GAME
};

/// A variant's board, start and defaults. Masks are as wide as the widest board needs.
pub(crate) trait Geometry: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// How many files there are, and how many ranks.
    const SIZE: u8;
    /// Whether the king escapes by the corners, which are then his alone and capture, or by the edge.
    const CORNER_ESCAPE: bool;
    const ATTACKERS: u128;
    const GUARDS: u128;
    const DEFAULT_BLOCKED: Blocked;
    const DEFAULT_THRONE: Throne;
    const DEFAULT_KING: King;

    const STRIDE: u8 = Self::SIZE + 1;
    const BOARD: u128 = rectangle(Self::SIZE, Self::SIZE, Self::SIZE);
    const FIRST_FILE: u128 = rectangle(Self::SIZE, 1, Self::SIZE);
    const FIRST_RANK: u128 = rectangle(Self::SIZE, Self::SIZE, 1);
    const EDGE: u128 = Self::BOARD
        & !(rectangle(Self::SIZE, Self::SIZE - 2, Self::SIZE - 2) << (Self::STRIDE + 1));
    const THRONE: u128 = 1 << (Self::SIZE / 2 * (Self::STRIDE + 1));
    /// The rank and the file of the throne.
    const CROSS: u128 =
        Self::FIRST_FILE << (Self::SIZE / 2) | Self::FIRST_RANK << (Self::SIZE / 2 * Self::STRIDE);
    /// The corners, where they are not ordinary cells.
    const REFUGES: u128 = if Self::CORNER_ESCAPE { fourfold(Self::SIZE, &[(0, 0)]) } else { 0 };
    /// The cells on which only the king may stand.
    const ROYAL: u128 = Self::THRONE | Self::REFUGES;
    const ESCAPES: u128 = if Self::CORNER_ESCAPE { Self::REFUGES } else { Self::EDGE };
}

/// The block of `files` by `ranks` cells at the bottom left of a board of `size`.
const fn rectangle(size: u8, files: u8, ranks: u8) -> u128 {
    match ranks {
        0 => 0,
        _ => rectangle(size, files, ranks - 1) << (size + 1) | ((1 << files) - 1),
    }
}

/// Each `(file, rank)` of a board of `size`, and its images under quarter turns.
pub(super) const fn fourfold(size: u8, cells: &[(u8, u8)]) -> u128 {
    let [(file, rank), rest @ ..] = cells else { return 0 };
    let (mut file, mut rank, mut mask, mut turns) = (*file, *rank, 0, 0);
    while turns < 4 {
        mask |= 1 << (rank * (size + 1) + file);
        (file, rank, turns) = (rank, size - 1 - file, turns + 1);
    }
    mask | fourfold(size, rest)
}

/// One of a variant's constant masks, at the width of its bitboard.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn mask<V: Variant>(wide: u128) -> Mask<V> {
    Word::narrowed(wide)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bit<V: Variant>(cell: V::Cell) -> Mask<V> {
    Bits::bit(cell.bit_index())
}

pub(super) fn cell_at<V: Variant>(file: u8, rank: u8) -> Option<V::Cell> {
    (file < V::SIZE && rank < V::SIZE)
        .then(|| CellBit::from_bit_index((rank * V::STRIDE + file).into()))
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn file_and_rank<V: Variant>(cell: V::Cell) -> (u8, u8) {
    let index = cell.bit_index() as u8;
    (index % V::STRIDE, index / V::STRIDE)
}

/// Every cell that is next to one of `cells`, and perhaps some spare bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn neighbours<V: Variant>(cells: Mask<V>) -> Mask<V> {
    let up = V::STRIDE.into();
    cells.shifted(1) | cells.shifted(-1) | cells.shifted(up) | cells.shifted(-up)
}

/// A bitboard that is one integer, so that a carry can run along a rank.
pub(crate) trait Word: Bits + Into<u128> {
    fn narrowed(wide: u128) -> Self;
    fn plus(self, other: Self) -> Self;
    /// Every bit under `index`.
    fn below(index: u32) -> Self;
    /// The index of the highest set bit. There is one.
    fn highest(self) -> u32;
}

macro_rules! words {
    ($($integer:ty),*) => {$(
        impl Word for $integer {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn narrowed(wide: u128) -> Self {
                wide as Self
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn below(index: u32) -> Self {
                Self::bit(index) - 1
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn highest(self) -> u32 {
                self.leading_zeros() ^ (Self::BITS - 1)
            }
        }
    )*};
}

words!(u64, u128);
