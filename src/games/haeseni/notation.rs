//! A move, and the text of moves and positions. A position is `pieces seat throw passes`.

use alloc::vec::Vec;
use core::fmt;

use super::{
    position::{Position, Setup},
    rules::PIECES,
};
use crate::{
    Seat,
    rulebook::MoveCode,
    text::{ParseError, Scanner, from_text, joined, list_or_dash},
};

/// A throw of the die, or what a seat does with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Chance throws this number, 1 to 6: `roll:4`.
    Roll(u8),
    /// A piece that is out goes onto the start field: `enter`.
    Enter,
    /// The piece with this progress goes forward by the throw: `move:17`.
    Advance(u8),
    /// No piece can move: `pass`.
    Pass,
}

impl Move {
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let number = |scanner: &mut Scanner<'_>, expected| {
            scanner.expect(":", "`:`")?;
            scanner.number(0..=u8::MAX, expected)
        };
        if scanner.eat("roll") {
            number(scanner, "a throw from 1 to 6").map(Self::Roll)
        } else if scanner.eat("move") {
            number(scanner, "a piece's progress, from 0 to 43").map(Self::Advance)
        } else if scanner.eat("enter") {
            Ok(Self::Enter)
        } else {
            scanner.expect("pass", "`roll:`, `enter`, `move:` or `pass`").map(|()| Self::Pass)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(throw) => write!(f, "roll:{throw}"),
            Self::Enter => f.write_str("enter"),
            Self::Advance(progress) => write!(f, "move:{progress}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

from_text!(Move);

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        let (kind, number) = match self {
            Self::Roll(throw) => (0, throw),
            Self::Enter => (1, 0),
            Self::Advance(progress) => (2, progress),
            Self::Pass => (3, 0),
        };
        kind << 8 | u64::from(number)
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        match code >> 8 {
            0 => Self::Roll(code as u8),
            1 => Self::Enter,
            2 => Self::Advance(code as u8),
            _ => Self::Pass,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats =
            self.seats().map(|seat| joined(self.pieces(seat).into_iter().map(list_or_dash), ","));
        let throw = list_or_dash(self.rolled());
        write!(f, "{} {} {throw} {}", joined(seats, "/"), self.side_to_move(), self.passes)
    }
}

#[inline]
pub(super) fn read_setup(text: &str, players: u8) -> Result<Setup, ParseError> {
    Scanner::whole(text, |scanner| {
        Ok(Setup {
            pieces: scanner.several(players, "/", "`/` and the next seat's pieces", read_pieces)?,
            side_to_move: Seat::new(scanner.number(0..=u8::MAX, "the seat to move")?),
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
