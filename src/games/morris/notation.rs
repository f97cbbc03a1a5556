//! A move, and the text of moves and positions.

use core::fmt;

use super::{
    board::{Cell, SIZE},
    position::{Position, Setup},
};
use crate::{
    Color, ParseError,
    board::{
        CellBit, TwoSided,
        text::{read_board, write_board},
    },
    rulebook::MoveCode,
    text::{Scanner, from_text},
};

/// Stands for no point. It is a spare bit of the board, so no set of points has it.
pub(super) const NOWHERE: u8 = 3;

/// A placement, `d2`, or a move of a piece, `d2d3`, with the piece that its mill takes: `d2d3xa7`.
///
/// ```
/// use ludorum::nine_mens_morris::Move;
///
/// let m = Move::place("d2".parse()?).with_capture("a7".parse()?);
/// assert_eq!(m.to_string(), "d2xa7");
/// assert_eq!(m.from(), None);
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))]
pub struct Move {
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) taken: u8,
}

impl Move {
    /// Puts a piece from the hand on `to`.
    #[inline]
    pub fn place(to: Cell) -> Self {
        Self { from: NOWHERE, to: to.bit_index() as u8, taken: NOWHERE }
    }

    /// Slides or flies a piece from one point to another.
    #[inline]
    pub fn new(from: Cell, to: Cell) -> Self {
        Self { from: from.bit_index() as u8, ..Self::place(to) }
    }

    /// This move, taking the piece on `cell`.
    #[must_use]
    #[inline]
    pub fn with_capture(self, cell: Cell) -> Self {
        Self { taken: cell.bit_index() as u8, ..self }
    }

    /// Where the piece starts, or `None` if it comes from the hand.
    #[inline]
    pub fn from(self) -> Option<Cell> {
        point(self.from)
    }

    /// Where the piece stops.
    #[inline]
    pub fn to(self) -> Cell {
        Cell::from_bit_index(self.to.into())
    }

    /// The point of the piece that the move takes, if it takes one.
    #[inline]
    pub fn capture(self) -> Option<Cell> {
        point(self.taken)
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let first = scanner.cell(Cell::new)?;
        let m = if matches!(scanner.peek(), None | Some('x' | 'X')) {
            Self::place(first)
        } else {
            scanner.eat("-");
            Self::new(first, scanner.cell(Cell::new)?)
        };
        Ok(if scanner.eat("x") { m.with_capture(scanner.cell(Cell::new)?) } else { m })
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn point(index: u8) -> Option<Cell> {
    (index != NOWHERE).then(|| Cell::from_bit_index(index.into()))
}

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        u32::from_le_bytes([self.from, self.to, self.taken, 0]).into()
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        let [from, to, taken, ..] = code.to_le_bytes();
        Self { from, to, taken }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::from(*self) {
            Some(from) => write!(f, "{from}{}", self.to())?,
            None => write!(f, "{}", self.to())?,
        }
        self.capture().map_or(Ok(()), |taken| write!(f, "x{taken}"))
    }
}

from_text!(Move, Debug);

impl Setup {
    /// Reads the board, the side to move, and White's and Black's hands.
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut setup = Self::empty();
        read_board(scanner, (SIZE, SIZE), Cell::new, |cell, letter| {
            Color::from_letter(letter).map(|color| setup.put(cell, color)).is_some()
        })?;
        setup.set_side_to_move(Color::read(scanner)?);
        let hands =
            ["the number of pieces in White's hand", "the number of pieces in Black's hand"];
        for (color, expected) in Color::ALL.into_iter().zip(hands) {
            setup.set_in_hand(color, scanner.number(0..=u8::MAX, expected)?);
        }
        Ok(setup)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, (SIZE, SIZE), Cell::new, |cell| self.piece_at(cell).map(Color::letter))?;
        let [white, black] = Color::ALL.map(|color| self.in_hand(color));
        write!(f, " {} {white} {black}", self.side_to_move().letter())
    }
}

from_text!(Setup);

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}
