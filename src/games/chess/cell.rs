//! The 64 squares.

use crate::board::grid_cell;

grid_cell! {
    /// A square of the chess board, from `a1` to `h8`.
    ///
    /// ```
    /// use ludorum::chess::Cell;
    ///
    /// assert_eq!("e4".parse(), Ok(Cell::E4));
    /// assert_eq!((Cell::E4.file(), Cell::E4.rank(), Cell::E4.index()), (4, 3, 28));
    /// ```
    #[doc(alias = "Square")]
    Cell { bits: u64, stride: 8, board: u64::MAX }
}

/// A bitboard: a set of squares of the chess board.
///
/// ```
/// use ludorum::chess::CellSet;
///
/// const CENTRE: CellSet = CellSet::from_u64(0x18_1800_0000);
/// const AHEAD: CellSet = CENTRE.shifted(0, 1);
/// assert_eq!((CENTRE & AHEAD).len(), 2);
/// ```
#[doc(alias("Bitboard", "SquareSet"))]
pub type CellSet = crate::CellSet<Cell>;

macro_rules! named_cells {
    ($($name:ident)*) => {
        #[allow(clippy::upper_case_acronyms)]
        enum Index { $($name),* }

        impl Cell {$(
            #[doc = concat!("The cell ", stringify!($name), ".")]
            pub const $name: Self = Self(Index::$name as u8);
        )*}
    };
}

named_cells! {
    A1 B1 C1 D1 E1 F1 G1 H1 A2 B2 C2 D2 E2 F2 G2 H2 A3 B3 C3 D3 E3 F3 G3 H3 A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5 A6 B6 C6 D6 E6 F6 G6 H6 A7 B7 C7 D7 E7 F7 G7 H7 A8 B8 C8 D8 E8 F8 G8 H8
}

impl Cell {
    /// The square's number, for indexing a table of 64: `a1` is 0, `b1` is 1 and `h8` is 63.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn index(self) -> usize {
        self.0 as usize % 64
    }

    /// The square with this [`index`](Self::index), if it is below 64.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// The same square as the other side sees it: `e2` for `e7`.
    #[must_use]
    #[inline]
    pub const fn flip_rank(self) -> Self {
        Self(self.0 ^ 56)
    }

    /// The square whose index is `index` modulo 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn wrapping(index: u32) -> Self {
        Self(index as u8 % 64)
    }

    /// The square of the lowest set bit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn lowest(bits: u64) -> Self {
        Self::wrapping(bits.trailing_zeros())
    }

    /// The square `step` further on in the order of indices, counting modulo 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn plus(self, step: u32) -> Self {
        Self::wrapping((self.0 as u32).wrapping_add(step))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn minus(self, step: u32) -> Self {
        self.plus(step.wrapping_neg())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn is_in(self, bits: u64) -> bool {
        bits >> self.index() & 1 == 1
    }
}

impl CellSet {
    /// The bitboard in which each square is the bit of its [`index`](Cell::index).
    #[doc(alias = "from_bits")]
    #[inline]
    pub const fn from_u64(bits: u64) -> Self {
        Self::from_bits(bits)
    }

    /// The bits that [`from_u64`](Self::from_u64) takes.
    #[doc(alias = "bits")]
    #[inline]
    pub const fn to_u64(self) -> u64 {
        self.bits()
    }

    /// Each square moved by `files` toward the h-file and by `ranks` toward rank 8. Those that leave
    /// the board are dropped, so nothing wraps round an edge.
    #[must_use]
    #[inline]
    pub const fn shifted(self, files: i32, ranks: i32) -> Self {
        if files.unsigned_abs() > 7 || ranks.unsigned_abs() > 7 {
            return Self::EMPTY;
        }
        let staying = if files < 0 { 0xff_u8 << -files } else { 0xff >> files };
        let (bits, by) = (self.bits() & (FILE_A * staying as u64), 8 * ranks + files);
        Self::from_bits(if by < 0 { bits >> -by } else { bits << by })
    }

    /// The squares of a file, counted from 0. There are none past the board's edge.
    #[inline]
    pub const fn file(file: u8) -> Self {
        Self::from_bits(if file < 8 { FILE_A << file } else { 0 })
    }

    /// The squares of a rank, counted from 0. There are none past the board's edge.
    #[inline]
    pub const fn rank(rank: u8) -> Self {
        Self::from_bits(if rank < 8 { 0xff << (8 * rank) } else { 0 })
    }
}

/// Each square is the bit of its [`index`](Cell::index).
impl From<u64> for CellSet {
    #[inline]
    fn from(bits: u64) -> Self {
        Self::from_bits(bits)
    }
}

/// Each square is the bit of its [`index`](Cell::index).
impl From<CellSet> for u64 {
    #[inline]
    fn from(cells: CellSet) -> Self {
        cells.bits()
    }
}

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(super) const FILE_H: u64 = FILE_A << 7;
pub(super) const RANK_1: u64 = 0xff;
/// Ranks 1 and 8.
pub(super) const END_RANKS: u64 = 0xff00_0000_0000_00ff;
pub(super) const DARK_CELLS: u64 = 0xaa55_aa55_aa55_aa55;

/// The squares of a raw bitboard, rising.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn cells(bits: u64) -> crate::CellIter<Cell> {
    CellSet::from_bits(bits).iter()
}
