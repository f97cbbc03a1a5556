//! Why bowles refuses a move or a position.

use core::{error::Error, fmt};

use crate::Seat;

/// Why a report was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The match is over.
    GameOver,
    /// There are balls left to bowl, so nobody scores yet.
    BallsLeft,
    /// Every ball has been bowled, and the nearest side must report its points.
    MustScore,
    /// This side has not bowled in this frame, so it cannot be nearest.
    HasNotBowled(Seat),
    /// A frame is worth one to four points, and not this many.
    NoSuchScore(u8),
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the match is over"),
            Self::BallsLeft => f.write_str("nobody scores until all eight balls are bowled"),
            Self::MustScore => f.write_str("every ball is bowled, so the points must be reported"),
            Self::HasNotBowled(side) => write!(f, "side {side} has not bowled in this frame"),
            Self::NoSuchScore(points) => write!(f, "a frame is worth 1 to 4 points, not {points}"),
        }
    }
}

impl Error for IllegalMove {}

/// What a position of bowles may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// The number of the frame is not from 1 to `rounds`, or is not `rounds` when the frames have run out.
    Frame,
    /// This seat is not one of the two sides, and yet has something or is named.
    NoSuchSeat(Seat),
    /// This side has more than four balls.
    TooManyBalls(Seat),
    /// This side has more than a million points.
    TooManyPoints(Seat),
    /// The side to move has no ball left, and the other has.
    NoBallLeft,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Frame => f.write_str(
                "the frame must be from 1 to `rounds`, and the last once the frames have run out",
            ),
            Self::NoSuchSeat(seat) => write!(f, "the sides are 0 and 1, and not {seat}"),
            Self::TooManyBalls(side) => write!(f, "side {side} has more than four balls"),
            Self::TooManyPoints(side) => write!(f, "side {side} has more than a million points"),
            Self::NoBallLeft => f.write_str("the side to move has no ball left, and the other has"),
        }
    }
}

impl Error for SetupError {}
