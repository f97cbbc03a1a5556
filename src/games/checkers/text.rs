//! Position text, which is PDN's FEN: `B:W21,22,K30:B1,K9`.

use core::fmt;

use super::{Cell, Color, Piece, Position, Setup};
use crate::{
    ParseError,
    board::TwoSided,
    text::{Scanner, from_text},
};

impl Setup {
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut setup = Self::empty();
        setup.set_side_to_move(Color::read(scanner)?);
        scanner.expect(":", "`:` and one side's pieces")?;
        let first = Color::ALL[scanner.one_of("wb", "`W` or `B`, and that side's pieces")?];
        read_pieces(scanner, first, &mut setup)?;
        scanner.expect(":", "`,` and a cell, or `:` and the other side's pieces")?;
        match !first {
            Color::White => scanner.expect("W", "`W` and White's pieces")?,
            Color::Black => scanner.expect("B", "`B` and Black's pieces")?,
        }
        read_pieces(scanner, !first, &mut setup)?;
        scanner.eat(".");
        Ok(setup)
    }
}

/// Reads cells and ranges in any order: `K9,1-4`.
fn read_pieces(
    scanner: &mut Scanner<'_>,
    color: Color,
    setup: &mut Setup,
) -> Result<(), ParseError> {
    let mut more = !matches!(scanner.peek(), None | Some(':' | '.'));
    while more {
        let before = *scanner;
        let piece = if scanner.eat("K") { Piece::king(color) } else { Piece::man(color) };
        let first = Cell::read(scanner)?.number();
        let is_range = scanner.eat("-");
        let last =
            if is_range { scanner.number(first..=32, "the last cell of a range")? } else { first };
        for cell in (first..=last).filter_map(Cell::from_number) {
            if setup.put(cell, piece).is_some() {
                return Err(before.error("a cell that is not listed already"));
            }
        }
        more = scanner.eat(",");
    }
    Ok(())
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color: Color| color.letter().to_ascii_uppercase();
        write!(f, "{}", letter(self.side_to_move()))?;
        for color in Color::ALL {
            write!(f, ":{}", letter(color))?;
            let mut comma = "";
            for cell in Cell::all() {
                if let Some(piece) = self.piece_at(cell).filter(|piece| piece.color() == color) {
                    write!(f, "{comma}{}{cell}", if piece.is_king() { "K" } else { "" })?;
                    comma = ",";
                }
            }
        }
        Ok(())
    }
}

from_text!(Setup);

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}
