//! The pieces, and the boards as bitboard masks.
//!
//! Where there is room, a rank takes more bits than it has squares. A spare bit is never empty and
//! never a piece, so nothing slides or captures round the edge. Tawlbwrdd has none, since that fits
//! its board into 128 bits, and so its shifts along a rank take one more mask.

use core::{fmt::Debug, hash::Hash, str::FromStr};

use super::bitboard::{Bitboard, Widest};
use crate::{
    BoardCell, ParseError,
    board::{
        CellBit,
        bits::{Bits, Wide},
        side_enum,
    },
};

side_enum! {
    /// The attackers or the defenders.
    Side {
        /// Seat 0, which moves first and hunts the king.
        Attackers = 'a',
        /// Seat 1: the king and his guards.
        Defenders = 'd',
    }
}

crate::engine::two_sides!(Side: Attackers, Defenders);

/// A tafl piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Piece {
    /// One of the attackers, `t`.
    Attacker,
    /// One of the king's guards, `T`.
    Guard,
    /// The king, `K`.
    King,
}

impl Piece {
    /// Every kind of piece.
    pub const ALL: [Self; 3] = [Self::Attacker, Self::Guard, Self::King];

    /// Whose piece this is.
    #[inline]
    pub const fn side(self) -> Side {
        match self {
            Self::Attacker => Side::Attackers,
            Self::Guard | Self::King => Side::Defenders,
        }
    }

    /// The piece's letter in position text.
    pub const fn letter(self) -> char {
        ['t', 'T', 'K'][self as usize]
    }
}

/// The board of a tafl game: that of any [`Variant`](super::Variant), or those of
/// [`Hnefatafl`](super::Hnefatafl). Moves, set-ups and errors are generic over it. This trait is sealed.
pub trait Geometry: Layout {
    /// A square of the board.
    type Cell: BoardCell<Bits: Bitboard> + FromStr<Err = ParseError> + Ord + Send + Sync + 'static;
}

/// The side of [`Geometry`] that only the library sees.
pub(crate) trait Layout: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// Each size of board that the game has, rising. All have one stride.
    const GRIDS: &'static [Grid];

    const LARGEST: &'static Grid = &Self::GRIDS[Self::GRIDS.len() - 1];
    const STRIDE: u8 = Self::LARGEST.stride;
    /// The first file, if a step to the right from the last would land on it.
    const WRAPS: Widest =
        if Self::LARGEST.size == Self::STRIDE { Self::LARGEST.first_file } else { Bits::EMPTY };
}

/// A game's bitboard.
pub(super) type Mask<G> = <<G as Geometry>::Cell as CellBit>::Bits;

/// Where the king has to get to.
#[derive(Clone, Copy)]
pub(super) enum Escape {
    /// A corner. The corners are then his alone, and help to capture.
    Corner,
    Edge,
}

/// One board and its start. [`mask`] narrows each set to the game's own width.
pub(crate) struct Grid {
    /// How many files there are, and how many ranks.
    pub(super) size: u8,
    /// How many bits a rank takes.
    pub(super) stride: u8,
    pub(super) squares: Widest,
    pub(super) first_file: Widest,
    pub(super) edge: Widest,
    pub(super) throne: Widest,
    /// The rank and the file of the throne.
    pub(super) cross: Widest,
    /// The corners, where they are not ordinary squares.
    pub(super) refuges: Widest,
    /// The squares on which only the king may stand.
    pub(super) restricted: Widest,
    pub(super) escapes: Widest,
    pub(super) attackers: Widest,
    pub(super) guards: Widest,
}

impl Grid {
    /// `attackers` and `guards` are the files and ranks of a quarter of the pieces.
    pub(super) const fn new(
        size: u8,
        stride: u8,
        escape: Escape,
        attackers: &[(u8, u8)],
        guards: &[(u8, u8)],
    ) -> Self {
        let (shape, middle) = ((size, stride), size / 2);
        let (mut squares, mut first_file) = (Widest::EMPTY, Widest::EMPTY);
        let (mut edge, mut cross, mut rank) = (Widest::EMPTY, Widest::EMPTY, 0);
        while rank < size {
            first_file = with(first_file, rank * stride);
            edge = fourfold(edge, shape, &[(0, rank)]);
            cross = fourfold(cross, shape, &[(middle, rank)]);
            let mut file = 0;
            while file < size {
                squares = with(squares, rank * stride + file);
                file += 1;
            }
            rank += 1;
        }
        let corners = fourfold(Widest::EMPTY, shape, &[(0, 0)]);
        let (refuges, escapes) = match escape {
            Escape::Corner => (corners, corners),
            Escape::Edge => (Widest::EMPTY, edge),
        };
        Self {
            size,
            stride,
            squares,
            first_file,
            edge,
            throne: with(Widest::EMPTY, middle * stride + middle),
            cross,
            refuges,
            restricted: with(refuges, middle * stride + middle),
            escapes,
            attackers: fourfold(Widest::EMPTY, shape, attackers),
            guards: fourfold(Widest::EMPTY, shape, guards),
        }
    }

    /// The squares of a board that fits one integer.
    pub(super) const fn squares_u128(&self) -> u128 {
        self.squares.0[0] as u128 | (self.squares.0[1] as u128) << 64
    }
}

const fn with(Wide(mut words): Widest, index: u8) -> Widest {
    words[index as usize / 64] |= 1 << (index % 64);
    Wide(words)
}

/// `set` with each file and rank of `squares`, and with where quarter turns of the board take those.
const fn fourfold(mut set: Widest, (size, stride): (u8, u8), squares: &[(u8, u8)]) -> Widest {
    let [(file, rank), rest @ ..] = squares else { return set };
    let (mut file, mut rank, mut turns) = (*file, *rank, 0);
    while turns < 4 {
        set = with(set, rank * stride + file);
        (file, rank, turns) = (rank, size - 1 - file, turns + 1);
    }
    fourfold(set, (size, stride), rest)
}

/// One of a [`Grid`]'s sets, at the width of the game's bitboard.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn mask<G: Geometry>(wide: Widest) -> Mask<G> {
    Bitboard::narrowed(wide)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bit<G: Geometry>(cell: G::Cell) -> Mask<G> {
    Bits::bit(cell.bit_index())
}

/// The square on this file and rank of the game's largest board.
pub(super) fn cell_at<G: Geometry>(file: u8, rank: u8) -> Option<G::Cell> {
    (file.max(rank) < G::LARGEST.size)
        .then(|| CellBit::from_bit_index((rank * G::STRIDE + file).into()))
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn file_and_rank<G: Geometry>(cell: G::Cell) -> (u8, u8) {
    let index = cell.bit_index() as u8;
    (index % G::STRIDE, index / G::STRIDE)
}

/// The squares one step to the right of `squares`, above, to the left and below, and perhaps some spare bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn steps<G: Geometry>(squares: Mask<G>) -> [Mask<G>; 4] {
    let (inner, up) = (!mask::<G>(G::WRAPS), G::STRIDE.into());
    [
        squares.along_rank(1) & inner,
        squares.along_file(up),
        (squares & inner).along_rank(-1),
        squares.along_file(-up),
    ]
}

/// Every square that is next to one of `squares`, and perhaps some spare bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn neighbours<G: Geometry>(squares: Mask<G>) -> Mask<G> {
    let [right, up, left, down] = steps::<G>(squares);
    right | up | left | down
}

/// The squares that have one of `hammers` on one side and one of `anvils` on the other: custodial capture.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn flanked<G: Geometry>(hammers: Mask<G>, anvils: Mask<G>) -> Mask<G> {
    let ([right, up, left, down], behind) = (steps::<G>(hammers), steps::<G>(anvils));
    right & behind[2] | left & behind[0] | up & behind[3] | down & behind[1]
}
