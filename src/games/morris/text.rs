//! Position text: the board, the side on turn, and White's and Black's hands.

use core::fmt;

use super::{
    cell::{Cell, SIZE},
    position::Position,
    setup::Setup,
};
use crate::{
    Color, ParseError,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    text::{Scanner, from_text},
};

impl Setup {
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
