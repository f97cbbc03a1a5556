//! The cells of every board of the family.

use core::fmt;

use crate::{
    ParseError, Seat,
    board::{bits::Wide, cell_bit, text::write_cell},
    text::{Scanner, from_text},
};

/// The files, and the ranks, of the largest flat board.
const SIDE: u16 = 24;
const FLAT_CELLS: u16 = SIDE * SIDE;
const SECTOR_CELLS: u16 = 8 * 12;

/// A cell (a square) of any board of these games: `e4` on a flat board, `Ae4` in a sector of the three-way one.
///
/// A cell is only a name, and a given board need not have it: see [`Position::cells`](super::Position::cells).
///
/// ```
/// use ludorum::{Seat, fortress::Cell};
///
/// assert_eq!("a10".parse().ok(), Cell::new(0, 9));
/// assert_eq!("Be2".parse().ok(), Cell::in_sector(Seat::SECOND, 4, 1));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "square")]
pub struct Cell(u16);

/// A set of cells, as a bitboard. Its `ALL` and `!` range over the cells of every board.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;

impl Cell {
    /// One more than the highest [`code`](Self::code).
    pub(super) const CODES: usize = (FLAT_CELLS + 3 * SECTOR_CELLS) as usize;

    /// The cell of a flat board on this file and rank, both counted from 0 and below 24.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < SIDE as u8 && rank < SIDE as u8 { Some(Self::flat(file, rank)) } else { None }
    }

    /// The cell of the three-way board in `seat`'s sector. File and rank count from 0, as that seat sees them.
    pub const fn in_sector(seat: Seat, file: u8, rank: u8) -> Option<Self> {
        let exists = seat.number() < 3 && file < 8 && rank < 12;
        if exists { Some(Self::sectored(seat.number(), file, rank)) } else { None }
    }

    /// The seat whose sector holds the cell, or `None` on a flat board.
    pub const fn sector(self) -> Option<Seat> {
        match self.0.checked_sub(FLAT_CELLS) {
            Some(offset) => Some(Seat::new((offset / SECTOR_CELLS) as u8)),
            None => None,
        }
    }

    /// The file, counted from 0 at the left.
    pub const fn file(self) -> u8 {
        (if self.0 < FLAT_CELLS { self.0 % SIDE } else { self.0 % 8 }) as u8
    }

    /// The rank, counted from 0 at the bottom, or at a sector's back rank.
    pub const fn rank(self) -> u8 {
        (if self.0 < FLAT_CELLS { self.0 / SIDE } else { self.0 % SECTOR_CELLS / 8 }) as u8
    }

    pub(super) const fn flat(file: u8, rank: u8) -> Self {
        Self(rank as u16 * SIDE + file as u16)
    }

    pub(super) const fn sectored(sector: u8, file: u8, rank: u8) -> Self {
        Self(FLAT_CELLS + sector as u16 * SECTOR_CELLS + rank as u16 * 8 + file as u16)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn code(self) -> u16 {
        self.0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn from_code(code: u16) -> Self {
        Self(code)
    }

    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut ahead = *scanner;
        if let Ok(sector) = ahead.one_of("abc", "")
            && let Ok(cell) =
                ahead.cell(|file, rank| Self::in_sector(Seat::new(sector as u8), file, rank))
        {
            *scanner = ahead;
            return Ok(cell);
        }
        scanner.cell(Self::new)
    }
}

cell_bit!(Cell: Wide<14> = {
    let mut words = [u64::MAX; 14];
    words[13] >>= 14 * 64 - Self::CODES;
    Wide(words)
});

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sector) = self.sector() {
            write!(f, "{}", char::from(b'A' + sector.number()))?;
        }
        write_cell(f, self.file(), self.rank())
    }
}

from_text!(Cell, Debug);
