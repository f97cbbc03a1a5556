//! Position text: `pieces seat throw passes`.

use alloc::vec::Vec;
use core::fmt;

use super::{PIECES, position::Position, setup::Setup};
use crate::{
    Seat,
    text::{ParseError, Scanner, joined, list_or_dash},
};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats =
            self.seats().map(|seat| joined(self.pieces(seat).into_iter().map(list_or_dash), ","));
        let throw = list_or_dash(self.rolled());
        write!(f, "{} {} {throw} {}", joined(seats, "/"), self.side_to_move(), self.passes)
    }
}

pub(super) fn read_setup(text: &str, players: u8) -> Result<Setup, ParseError> {
    Scanner::whole(text, |scanner| {
        Ok(Setup {
            pieces: scanner.several(players, "/", "`/` and the next seat's pieces", read_pieces)?,
            side_to_move: Seat::new(scanner.number(0..=u8::MAX, "the seat on turn")?),
            throw: scanner.number_or_dash("the throw or `-`")?,
            passes: scanner.number(0..=u8::MAX, "the count of passes")?,
        })
    })
}

fn read_pieces(scanner: &mut Scanner<'_>) -> Result<[Option<u8>; PIECES], ParseError> {
    let read = |scanner: &mut Scanner<'_>| scanner.number_or_dash("a piece's progress or `-`");
    let pieces: Vec<_> =
        scanner.several(PIECES as u8, ",", "`,` and the next of the seat's four pieces", read)?;
    Ok(core::array::from_fn(|index| pieces[index]))
}
