//! The reports, and the text of reports and positions.

use core::fmt;

use super::{Position, Setup};
use crate::{
    Seat,
    rulebook::MoveCode,
    stakes::notation::{read_argument, read_word},
    text::{ParseError, Scanner, from_text},
};

/// A report of how things lie once a ball has stopped, or of a frame's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// This side has the ball nearest to the jack, or neither is nearer: `nearest:0`, `nearest:none`.
    Nearest(Option<Seat>),
    /// The jack was knocked off the court, so the frame ends with no score: `void`.
    Void,
    /// The nearest side has so many balls inside the other's best: `score:2`.
    Score(u8),
}

impl Move {
    #[inline]
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        match read_word(scanner, &["void", "score", "nearest"], "`nearest:`, `void` or `score:`")? {
            0 => Ok(Self::Void),
            1 => read_argument(scanner, "points from 1 to 4").map(Self::Score),
            _ => {
                scanner.expect(":", "`:`")?;
                if scanner.eat("none") {
                    return Ok(Self::Nearest(None));
                }
                let side = scanner.number(0..=u8::MAX, "`0`, `1` or `none`")?;
                Ok(Self::Nearest(Some(Seat::new(side))))
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nearest(Some(side)) => write!(f, "nearest:{side}"),
            Self::Nearest(None) => f.write_str("nearest:none"),
            Self::Void => f.write_str("void"),
            Self::Score(points) => write!(f, "score:{points}"),
        }
    }
}

from_text!(Move);

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        match self {
            Self::Nearest(Some(side)) => side.number().into(),
            Self::Score(points) => 256 | u64::from(points),
            Self::Nearest(None) => 2 << 8,
            Self::Void => 3 << 8,
        }
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        match code >> 8 {
            0 => Self::Nearest(Some(Seat::new(code as u8))),
            1 => Self::Score(code as u8),
            2 => Self::Nearest(None),
            _ => Self::Void,
        }
    }
}

/// Reads `frame starter scores balls side`, with `over` before it if the frames have run out.
#[inline]
pub(super) fn read_setup(text: &str) -> Result<Setup, ParseError> {
    let mut setup = Setup::empty();
    Scanner::whole(text, |scanner| {
        setup.out_of_frames = scanner.eat("over");
        setup.frame = scanner.number(0..=u32::MAX, "the number of the frame")?;
        setup.starter = Seat::new(scanner.number(0..=u8::MAX, "the side that starts the frame")?);
        setup.scores[0] = scanner.number(0..=u32::MAX, "the score of side 0")?;
        scanner.expect("/", "`/` and the score of side 1")?;
        setup.scores[1] = scanner.number(0..=u32::MAX, "the score of side 1")?;
        setup.balls[0] = scanner.number(0..=u8::MAX, "the balls that side 0 has left")?;
        scanner.expect("/", "`/` and the balls that side 1 has left")?;
        setup.balls[1] = scanner.number(0..=u8::MAX, "the balls that side 1 has left")?;
        setup.side_to_move = Seat::new(scanner.number(0..=u8::MAX, "the side to move")?);
        Ok(setup)
    })
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { scores: [a, b], balls: [c, d], frame, starter, side_to_move, .. } = self.state;
        let over = if self.state.out_of_frames { "over " } else { "" };
        write!(f, "{over}{frame} {starter} {a}/{b} {c}/{d} {side_to_move}")
    }
}
