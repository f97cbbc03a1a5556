//! Why a move or a position is refused.

use core::{error::Error, fmt};

use super::board::Cell;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// No piece stands on this square.
    NoPiece(Cell),
    /// The piece on this square is the opponent's.
    NotYourPiece(Cell),
    /// No step or hop of this move can lead from the one square to the other.
    Unreachable {
        /// Where the piece stands.
        from: Cell,
        /// Where it cannot go.
        to: Cell,
    },
    /// A man would move or capture backward.
    Backward,
    /// The piece would land on this square, which is not empty.
    Occupied(Cell),
    /// A hop passes over this square, which holds no enemy piece or one that was hopped already.
    NothingToHop(Cell),
    /// A step was tried, and the piece on this square can hop.
    MustCapture(Cell),
    /// The chain stops on this square, from which the piece can hop again.
    Unfinished(Cell),
    /// Only these ends were given, and several chains have them.
    Ambiguous(Cell, Cell),
    /// [`find_move`](super::Position::find_move) was given too few squares for a move, or too many.
    NoRoute,
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoPiece(cell) => write!(f, "there is no piece on {cell}"),
            Self::NotYourPiece(cell) => write!(f, "the piece on {cell} is the opponent's"),
            Self::Unreachable { from, to } => write!(f, "the piece cannot go from {from} to {to}"),
            Self::Backward => f.write_str("only a king may move or capture backward"),
            Self::Occupied(cell) => write!(f, "cell {cell} is occupied"),
            Self::NothingToHop(cell) => write!(f, "there is no enemy piece to hop on {cell}"),
            Self::MustCapture(cell) => {
                write!(f, "capturing is compulsory, and the piece on {cell} can hop")
            }
            Self::Unfinished(cell) => {
                write!(f, "a chain must be finished, and the piece can hop on from {cell}")
            }
            Self::Ambiguous(from, to) => {
                write!(f, "several chains lead from {from} to {to}, so give every landing cell")
            }
            Self::NoRoute => f.write_str("a move has 2 to 10 cells"),
        }
    }
}

impl Error for IllegalMove {}

/// What a position may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// The man on this square stands on its far row, where it would have been crowned.
    Uncrowned(Cell),
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Uncrowned(cell) => {
                write!(f, "the man on {cell} is on its far row, so it must be a king")
            }
        }
    }
}

impl Error for SetupError {}
