//! FEN, read and written, with the castling fields of X-FEN and Shredder-FEN.

use core::fmt::{self, Write};

use super::{CastlingRights, Cell, Piece, Setup};
use crate::{
    Color, ParseError,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    text::{Scanner, from_text, list_or_dash},
};

/// What the castling field may hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CastlingField {
    /// Only `KQkq`.
    Standard,
    /// Also the files of rooks, for Chess960.
    WithFiles,
}

/// The square that a file's letter names in the castling field, where capitals are White's.
#[inline]
fn rook_named(letter: char) -> Option<Cell> {
    let file = u8::try_from(letter.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
    Cell::new(file, if letter.is_ascii_uppercase() { 0 } else { 7 })
}

impl Setup {
    /// Reads the first three fields: the board, the side to move and the castling rights.
    #[inline]
    pub(crate) fn read_to_castling(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        Self::read_three_fields(scanner, CastlingField::Standard)
    }

    #[inline]
    fn read_three_fields(
        scanner: &mut Scanner<'_>,
        field: CastlingField,
    ) -> Result<Self, ParseError> {
        let mut setup = Self::empty();
        read_board(scanner, (8, 8), Cell::new, |cell, letter| {
            Piece::from_letter(letter).map(|piece| setup.put(cell, piece)).is_some()
        })?;
        setup.set_side_to_move(Color::read(scanner)?);
        match field {
            CastlingField::Standard => setup.set_castling_rights(CastlingRights::read(scanner)?),
            CastlingField::WithFiles if scanner.eat("-") => {}
            CastlingField::WithFiles => loop {
                let expected = "castling rights such as `KQkq` or `HAha`, or `-`";
                let added = scanner.letter(|letter| setup.add_castling_letter(letter));
                added.ok_or_else(|| scanner.error(expected))?;
                if scanner.at_gap() {
                    break;
                }
            },
        }
        Ok(setup)
    }

    /// Gives `None` if the letter names no right, or has been read before.
    #[inline]
    fn add_castling_letter(&mut self, letter: char) -> Option<()> {
        let (rights, rooks) = (self.castling_rights(), self.castling_rooks());
        if let Some((color, wing)) = CastlingRights::named(letter) {
            self.set_castling_rights(rights.with(color, wing));
            return (!rights.has(color, wing)).then_some(());
        }
        let rook = rook_named(letter)?;
        self.set_castling_rooks(rooks.with(rook));
        (!rooks.contains(rook)).then_some(())
    }

    /// Reads the four fields that EPD shares with FEN.
    #[inline]
    pub(super) fn read_four_fields(
        scanner: &mut Scanner<'_>,
        field: CastlingField,
    ) -> Result<Self, ParseError> {
        let mut setup = Self::read_three_fields(scanner, field)?;
        setup.set_en_passant(scanner.or_dash("the en passant cell, or `-`", Cell::read)?);
        Ok(setup)
    }

    #[inline]
    pub(super) fn read_fen(
        scanner: &mut Scanner<'_>,
        field: CastlingField,
    ) -> Result<Self, ParseError> {
        let mut setup = Self::read_four_fields(scanner, field)?;
        if !scanner.at_gap() {
            return Err(scanner.error("a space before the clocks"));
        }
        if !scanner.at_end() {
            setup.set_halfmove_clock(scanner.number(0..=u32::MAX, "the halfmove clock")?);
            setup.set_fullmove_number(scanner.number(0..=u32::MAX, "the move number")?);
        }
        Ok(setup)
    }

    #[inline]
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        Self::read_fen(scanner, CastlingField::WithFiles)
    }

    /// Writes the first three fields, with no space after them.
    #[inline]
    pub(crate) fn write_to_castling(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, (8, 8), Cell::new, |cell| self.piece_at(cell).map(Piece::letter))?;
        write!(f, " {} ", self.side_to_move().letter())?;
        let (rights, rooks) = (self.castling_rights(), self.castling_rooks());
        if rooks.is_empty() {
            return write!(f, "{rights}");
        }
        // X-FEN lists each side's rights from the h-file to the a-file.
        for letter in "KHGFEDCBAQkhgfedcbaq".chars() {
            let is_held = match CastlingRights::named(letter) {
                Some((color, wing)) => rights.has(color, wing),
                None => rook_named(letter).is_some_and(|rook| rooks.contains(rook)),
            };
            if is_held {
                f.write_char(letter)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn write_four_fields(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to_castling(f)?;
        write!(f, " {}", list_or_dash(self.en_passant()))
    }
}

impl fmt::Display for Setup {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_four_fields(f)?;
        write!(f, " {} {}", self.halfmove_clock(), self.fullmove_number())
    }
}

impl fmt::Debug for Setup {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setup({self})")
    }
}

from_text!(Setup);
