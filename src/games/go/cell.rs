//! The points of the board, and sets of them.

use core::fmt;

use crate::{
    ParseError,
    board::{
        bits::{Bits, Wide},
        cell_bit,
    },
    text::{Scanner, from_text},
};

pub(super) const MAX_SIZE: u8 = 19;
/// One more than the widest rank, so that a step off either side lands on no point.
pub(super) const STRIDE: u16 = 20;
pub(super) const FILE_LETTERS: &str = "abcdefghjklmnopqrst";

/// A set of points, as a bitboard. `CellSet::ALL` and `!` mean the largest board: see [`Position::cells`](super::Position::cells).
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;

/// A point of a board of any size. Its text is as in GTP, where the files skip `i`.
///
/// ```
/// use ludorum::go::Cell;
///
/// assert_eq!("J1".parse().ok(), Cell::new(8, 0));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "point", alias = "vertex", alias = "intersection")]
pub struct Cell(pub(super) u16);

impl Cell {
    /// Stands for no point, where an `Option` would cost a second comparison.
    pub(super) const NOWHERE: Self = Self(u16::MAX);

    /// The point on this file and rank, both counted from 0, if the largest board has one there.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        let exists = file < MAX_SIZE && rank < MAX_SIZE;
        if exists { Some(Self(rank as u16 * STRIDE + file as u16)) } else { None }
    }

    /// The file, counted from 0 at the left.
    #[inline]
    pub const fn file(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    /// The rank, counted from 0 at the bottom.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 / STRIDE) as u8
    }

    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        scanner.cell(|letter, rank| {
            Self::new(FILE_LETTERS.find(char::from(b'a' + letter))? as u8, rank)
        })
    }
}

cell_bit!(Cell: Wide<6> = square(MAX_SIZE).bits());

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = usize::from(self.file());
        write!(f, "{}{}", &FILE_LETTERS[file..=file], self.rank() + 1)
    }
}

from_text!(Cell, Debug);

#[cfg(feature = "sgf")]
impl Cell {
    /// The points of the rectangle that has this point and `other` at opposite corners.
    pub(crate) fn rectangle_to(self, other: Self) -> CellSet {
        let between = |a: u8, b: u8| usize::from(a.min(b))..usize::from(a.max(b)) + 1;
        let files = between(self.file(), other.file());
        let row = (1_u128 << files.end) - (1 << files.start);
        let mut words = [0; 7];
        for rank in between(self.rank(), other.rank()) {
            let start = rank * usize::from(STRIDE);
            let bits = row << (start % 64);
            words[start / 64] |= bits as u64;
            words[start / 64 + 1] |= (bits >> 64) as u64;
        }
        CellSet::from_bits(Wide(core::array::from_fn(|index| words[index])))
    }
}

/// The points of a board of `size`, which is at most [`MAX_SIZE`].
pub(super) const fn square(size: u8) -> CellSet {
    let (size, mut words, mut count) = (size as usize, [0; 6], 0);
    while count < size * size {
        let index = count / size * STRIDE as usize + count % size;
        words[index / 64] |= 1 << (index % 64);
        count += 1;
    }
    CellSet::from_bits(Wide(words))
}

/// The points of `cells` on `rank` and the two above it, as bits with no gap between ranks of this `size`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn three_ranks(cells: &CellSet, rank: usize, size: usize) -> u64 {
    let (words, stride) = (cells.bits().0, usize::from(STRIDE));
    let (index, shift) = (rank * stride / 64, rank * stride % 64);
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    let bits = ((word(index) | word(index + 1) << 64) >> shift) as u64;
    let files = |nth: usize| (bits >> (nth * stride) & ((1 << stride) - 1)) << (nth * size);
    files(0) | files(1) | files(2)
}

/// The points of `among` that are next to one of `cells`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn touching(cells: CellSet, among: CellSet) -> CellSet {
    let (bits, rank) = (cells.bits(), i32::from(STRIDE));
    let around = bits.shifted(1) | bits.shifted(-1) | bits.shifted(rank) | bits.shifted(-rank);
    CellSet::from_bits(around & among.bits())
}

/// The largest joined sets of points in `among` that hold one of `seeds`, each once.
pub(super) fn components(mut seeds: CellSet, among: CellSet) -> impl Iterator<Item = CellSet> {
    core::iter::from_fn(move || {
        let component = flood((seeds & among).iter().next()?.into(), among);
        seeds -= component;
        Some(component)
    })
}

/// The points of `among` that are joined to one of `seeds` by a path within `among`.
pub(super) fn flood(seeds: CellSet, among: CellSet) -> CellSet {
    let mut reached = seeds & among;
    loop {
        let frontier = touching(reached, among - reached);
        if frontier.is_empty() {
            return reached;
        }
        reached |= frontier;
    }
}
