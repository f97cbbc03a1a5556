//! FEN, read and written.

use core::fmt;

use super::{CastlingRights, Cell, Piece, Setup};
use crate::{
    Color, ParseError,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    text::{Scanner, from_text, list_or_dash},
};

impl Setup {
    /// Reads the first three fields: the board, the side on turn and the castling rights.
    pub(crate) fn read_to_castling(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut setup = Self::empty();
        read_board(scanner, (8, 8), Cell::new, |cell, letter| {
            Piece::from_letter(letter).map(|piece| setup.put(cell, piece)).is_some()
        })?;
        setup.set_side_to_move(Color::read(scanner)?);
        setup.set_castling_rights(CastlingRights::read(scanner)?);
        Ok(setup)
    }

    /// Writes the first three fields, with no space after them.
    pub(crate) fn write_to_castling(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, (8, 8), Cell::new, |cell| self.piece_at(cell).map(Piece::letter))?;
        write!(f, " {} {}", self.side_to_move().letter(), self.castling_rights())
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut setup = Self::read_to_castling(scanner)?;
        setup.set_en_passant(scanner.or_dash("the en passant cell, or `-`", Cell::read)?);
        if !scanner.at_gap() {
            return Err(scanner.error("a space before the clocks"));
        }
        if !scanner.at_end() {
            setup.set_halfmove_clock(scanner.number(0..=u32::MAX, "the halfmove clock")?);
            setup.set_fullmove_number(scanner.number(0..=u32::MAX, "the move number")?);
        }
        Ok(setup)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to_castling(f)?;
        let en_passant = list_or_dash(self.en_passant());
        write!(f, " {en_passant} {} {}", self.halfmove_clock(), self.fullmove_number())
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setup({self})")
    }
}

from_text!(Setup);
