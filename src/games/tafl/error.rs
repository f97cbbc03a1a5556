//! Why a move or a set-up was refused.

use core::{error::Error, fmt};

use super::board::Geometry;

/// Why a tafl move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove<G: Geometry> {
    /// The game has ended.
    GameOver,
    /// The move starts from this empty square.
    NoPiece(G::Cell),
    /// The piece on this square is the other side's.
    NotYourPiece(G::Cell),
    /// The move does not lead to another square of the same rank or file.
    Unreachable {
        /// Where the piece stands.
        from: G::Cell,
        /// Where it cannot go.
        to: G::Cell,
    },
    /// The piece on this square is the first in the way.
    Blocked(G::Cell),
    /// The move ends on this square, which has a piece on it.
    Occupied(G::Cell),
    /// Only the king may stand on this square.
    KingOnly(G::Cell),
    /// The king may not go back to the throne under these rules.
    NoReturn,
    /// This square is only on a larger board.
    OffBoard(G::Cell),
}

impl<G: Geometry> fmt::Display for IllegalMove<G> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoPiece(cell) => write!(f, "there is no piece on {cell}"),
            Self::NotYourPiece(cell) => write!(f, "the piece on {cell} is the other side's"),
            Self::Unreachable { .. } => {
                f.write_str("a piece moves to another cell of its rank or file")
            }
            Self::Blocked(cell) => write!(f, "the piece on {cell} is in the way"),
            Self::Occupied(cell) => write!(f, "there is already a piece on {cell}"),
            Self::KingOnly(cell) => write!(f, "only the king may stand on {cell}"),
            Self::NoReturn => f.write_str("the king may not go back to the throne"),
            Self::OffBoard(cell) => write!(f, "{cell} is not on the board"),
        }
    }
}

impl<G: Geometry> Error for IllegalMove<G> {}

/// What a tafl position may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError<G: Geometry> {
    /// There is more than one king.
    TooManyKings,
    /// Another piece stands on this square, which is kept for the king.
    KingOnly(G::Cell),
    /// A piece stands on this square, which is only on a larger board.
    OffBoard(G::Cell),
    /// The board is not of the size that the rules give.
    WrongSize {
        /// How many squares wide the board is.
        board: u8,
        /// How many the rules ask for.
        rules: u8,
    },
}

impl<G: Geometry> fmt::Display for SetupError<G> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooManyKings => f.write_str("there is more than one king"),
            Self::KingOnly(cell) => IllegalMove::<G>::KingOnly(cell).fmt(f),
            Self::OffBoard(cell) => IllegalMove::<G>::OffBoard(cell).fmt(f),
            Self::WrongSize { board, rules } => {
                write!(f, "the board has {board} ranks, but the rules have `size={rules}`")
            }
        }
    }
}

impl<G: Geometry> Error for SetupError<G> {}
