//! Position text: the board, and `a` or `d` for the side on turn.

use core::fmt;

use super::{Piece, Position, Setup, Side, Variant, geometry::cell_at};
use crate::{
    ParseError,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    text::{Scanner, from_text},
};

impl<V: Variant> Setup<V> {
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut setup = Self::empty();
        read_board(scanner, (V::SIZE, V::SIZE), cell_at::<V>, |cell, letter| {
            let piece = Piece::ALL.into_iter().find(|piece| piece.letter() == letter);
            piece.map(|piece| setup.put(cell, piece)).is_some()
        })?;
        setup.set_side_to_move(Side::read(scanner)?);
        Ok(setup)
    }
}

impl<V: Variant> fmt::Display for Setup<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter_at = |cell| self.piece_at(cell).map(Piece::letter);
        write_board(f, (V::SIZE, V::SIZE), cell_at::<V>, letter_at)?;
        write!(f, " {}", self.side_to_move().letter())
    }
}

from_text!([V: Variant] Setup<V>);

impl<V: Variant> fmt::Display for Position<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}
