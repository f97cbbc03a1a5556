//! The 32 dark squares, where they lie in a bitboard, and the pieces.
//!
//! One bit is skipped after every eighth square. A diagonal neighbour is then always 4 or 5 bits
//! away, and a step off the side of the board lands on a skipped bit.

use core::fmt;

use crate::{
    CellIter, CellSet, Color, ParseError,
    board::cell_bit,
    text::{Scanner, from_text},
};

pub(super) const BOARD: u64 = 0xff | 0xff << 9 | 0xff << 18 | 0xff << 27;

/// The row on which the men of `color` are crowned.
pub(super) const fn far_row(color: Color) -> u64 {
    match color {
        Color::White => 0xf,
        Color::Black => 0xf << 31,
    }
}

/// A dark square, numbered from 1 on Black's home row to 32 on White's.
///
/// ```
/// use ludorum::checkers::Cell;
///
/// let corner = Cell::from_number(29).unwrap();
/// assert_eq!(Cell::new(0, 0), Some(corner));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "square")]
pub struct Cell(u8);

impl Cell {
    /// The square on this file and rank, if it is a dark one. Both count from 0 at White's left hand.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 && file % 2 == rank % 2 {
            Some(Self::from_ordinal((7 - rank) * 4 + file / 2))
        } else {
            None
        }
    }

    /// The square with this number, if that is 1 to 32.
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        if matches!(number, 1..=32) { Some(Self::from_ordinal(number - 1)) } else { None }
    }

    /// The square's number, 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.ordinal() + 1
    }

    /// The file, counted from 0 at White's left hand.
    pub const fn file(self) -> u8 {
        self.ordinal() % 4 * 2 + self.rank() % 2
    }

    /// The rank, counted from 0 at White's home row.
    pub const fn rank(self) -> u8 {
        7 - self.ordinal() / 4
    }

    /// Every square of the board.
    pub fn all() -> CellIter<Self> {
        CellSet::ALL.iter()
    }

    /// The number less one, which fits five bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn ordinal(self) -> u8 {
        self.0 - self.0 / 9
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn from_ordinal(ordinal: u8) -> Self {
        Self(ordinal + ordinal / 8)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn bit(self) -> u64 {
        1u64.wrapping_shl(self.0 as u32)
    }

    /// The lowest square of a bitboard that is not empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn of_bit(bits: u64) -> Self {
        Self(bits.trailing_zeros() as u8)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn touches(self, other: Self) -> bool {
        matches!(self.0.abs_diff(other.0), 4 | 5)
    }

    /// The square that a hop from here to `to` passes over, if that is a hop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn hopped_toward(self, to: Self) -> Option<Self> {
        let over = Self((self.0 + to.0) / 2);
        let straight = matches!(self.0.abs_diff(to.0), 8 | 10);
        if straight && over.bit() & BOARD != 0 { Some(over) } else { None }
    }

    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        scanner.number(1..=32, "a cell from 1 to 32").map(|number| Self::from_ordinal(number - 1))
    }
}

cell_bit!(Cell: u64 = BOARD);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

from_text!(Cell, Debug);

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    color: Color,
    king: bool,
}

impl Piece {
    /// The men of each of [`Color::ALL`], and then the kings.
    pub(super) const ALL: [Self; 4] = [
        Self::man(Color::White),
        Self::man(Color::Black),
        Self::king(Color::White),
        Self::king(Color::Black),
    ];

    /// An uncrowned piece, which goes only forward.
    pub const fn man(color: Color) -> Self {
        Self { color, king: false }
    }

    /// A crowned piece, which goes both ways.
    pub const fn king(color: Color) -> Self {
        Self { color, king: true }
    }

    /// Whose piece this is.
    pub const fn color(self) -> Color {
        self.color
    }

    /// Whether the piece is crowned.
    pub const fn is_king(self) -> bool {
        self.king
    }
}
