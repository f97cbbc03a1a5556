//! Position text.

use core::fmt;

use super::{Cell, Position, Setup};
use crate::{
    Color, ParseError,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    text::{Scanner, list_or_dash},
};

pub(super) fn read(scanner: &mut Scanner<'_>, size: u8) -> Result<Setup, ParseError> {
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
