//! A move, and the text of moves and positions.

use core::fmt;

use super::{Cell, Position, Setup};
use crate::{
    Color, ParseError,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    rulebook::MoveCode,
    text::{Scanner, from_text, list_or_dash},
};

/// A stone put on a point (`d4`), or a pass (`pass`).
///
/// ```
/// use ludorum::go::{Cell, Move};
///
/// let point: Cell = "q16".parse()?;
/// assert_eq!(Move::place(point).to(), Some(point));
/// assert_eq!("PASS".parse(), Ok(Move::PASS));
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

impl Move {
    /// The move that puts no stone down.
    pub const PASS: Self = Self(u16::MAX);

    /// The move that puts a stone on `cell`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn place(cell: Cell) -> Self {
        Self(cell.0)
    }

    /// Where the stone goes, or `None` for a pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn to(self) -> Option<Cell> {
        if self.is_pass() { None } else { Some(Cell(self.0)) }
    }

    /// Whether this is [`PASS`](Self::PASS).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_pass(self) -> bool {
        self.0 == Self::PASS.0
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        if scanner.eat("pass") {
            return Ok(Self::PASS);
        }
        let expected = "`pass` or a point such as `d4` (the files skip `i`)";
        Cell::read(scanner).map(Self::place).map_err(|_| scanner.error(expected))
    }
}

impl From<Cell> for Move {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::place(cell)
    }
}

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        self.0.into()
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        Self(code as u16)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to() {
            Some(cell) => cell.fmt(f),
            None => f.write_str("pass"),
        }
    }
}

from_text!(Move, Debug);

#[inline]
pub(super) fn read_setup(scanner: &mut Scanner<'_>, size: u8) -> Result<Setup, ParseError> {
    let mut setup = Setup::empty();
    read_board(scanner, (size, size), Cell::new, |cell, letter| {
        let stone = Color::from_letter(letter.to_ascii_lowercase());
        stone.map(|stone| setup.put(cell, stone)).is_some()
    })?;
    setup.side = Color::read(scanner)?;
    setup.ko = scanner.or_dash("the ko point, or `-`", Cell::read)?;
    let black = scanner.number(0..=u32::MAX, "the number of Black's prisoners")?;
    let white = scanner.number(0..=u32::MAX, "the number of White's prisoners")?;
    setup.prisoners = [white, black];
    setup.passes = scanner.number(0..=u8::MAX, "the number of passes in a row")?;
    setup.stones_to_place = scanner.number(0..=u8::MAX, "the number of stones to place")?;
    Ok(setup)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        write_board(f, (size, size), Cell::new, |cell| self.piece_at(cell).map(Color::letter))?;
        write!(f, " {} {}", self.side.letter(), list_or_dash(self.ko()))?;
        write!(f, " {} {}", self.prisoners(Color::Black), self.prisoners(Color::White))?;
        write!(f, " {} {}", self.passes, self.stones_to_place)
    }
}
