//! Why a move or a set-up was refused.

use core::{error::Error, fmt};

use super::board::Cell;
use crate::Color;

/// Why a morris move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// A piece was moved while the side still has one in hand.
    MustPlace,
    /// A piece was placed, but the side has none in hand.
    NothingToPlace,
    /// The move starts from this empty point.
    NoPiece(Cell),
    /// The piece on this point is the other side's.
    NotYourPiece(Cell),
    /// The move ends on this point, which has a piece on it.
    Occupied(Cell),
    /// No line joins the two points directly, and the side is not flying.
    Unreachable {
        /// Where the piece stands.
        from: Cell,
        /// Where it cannot go.
        to: Cell,
    },
    /// The move makes a mill, and so has to name a piece to take.
    MustTake,
    /// The move names a piece to take, but makes no mill.
    NoMill,
    /// This point has no enemy piece to take.
    NothingToTake(Cell),
    /// The piece on this point is safe in a mill.
    InMill(Cell),
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::MustPlace => f.write_str("every piece in hand must be placed before one moves"),
            Self::NothingToPlace => f.write_str("there is no piece left in hand to place"),
            Self::NoPiece(cell) => write!(f, "there is no piece on {cell}"),
            Self::NotYourPiece(cell) => write!(f, "the piece on {cell} is the other side's"),
            Self::Occupied(cell) => write!(f, "there is already a piece on {cell}"),
            Self::Unreachable { .. } => f.write_str("a piece moves along a line to the next point"),
            Self::MustTake => {
                f.write_str("this makes a mill, so it must take a piece: add `x` and its point")
            }
            Self::NoMill => f.write_str("only a move that makes a mill takes a piece"),
            Self::NothingToTake(cell) => write!(f, "there is no enemy piece on {cell} to take"),
            Self::InMill(cell) => write!(f, "the piece on {cell} is safe in a mill"),
        }
    }
}

impl Error for IllegalMove {}

/// What a morris position may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// This side has more than nine pieces, counting its hand.
    TooManyPieces(Color),
    /// Each side has fewer than three pieces, counting its hand.
    BothBeaten,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyPieces(color) => {
                write!(f, "{color} has more than nine pieces, counting those in hand")
            }
            Self::BothBeaten => f.write_str("both sides have fewer than three pieces"),
        }
    }
}

impl Error for SetupError {}
