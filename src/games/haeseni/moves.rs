//! A move, and its text.

use core::fmt;

use crate::{
    engine::die,
    rulebook::MoveCode,
    text::{ParseError, Scanner, from_text},
};

/// A throw of the die, or what a seat does with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        if let Some(throw) = die::read_roll(scanner)? {
            Ok(Self::Roll(throw))
        } else if scanner.eat("move") {
            scanner.expect(":", "`:`")?;
            scanner.number(0..=u8::MAX, "a piece's progress, from 0 to 43").map(Self::Advance)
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
            Self::Roll(throw) => die::write_roll(f, *throw),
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
