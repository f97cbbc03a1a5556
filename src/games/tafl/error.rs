//! Why a move or a set-up was refused.

use core::{error::Error, fmt};

use super::Variant;

/// Why a tafl move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove<V: Variant> {
    /// The game has ended.
    GameOver,
    /// The move starts from this empty cell.
    NoPiece(V::Cell),
    /// The piece on this cell is the other side's.
    NotYourPiece(V::Cell),
    /// The move does not lead to another cell of the same rank or file.
    Unreachable {
        /// Where the piece stands.
        from: V::Cell,
        /// Where it cannot go.
        to: V::Cell,
    },
    /// The piece on this cell is the first in the way.
    Blocked(V::Cell),
    /// The move ends on this cell, which has a piece on it.
    Occupied(V::Cell),
    /// Only the king may stand on this cell.
    KingOnly(V::Cell),
    /// The king may not go back to the throne under these rules.
    NoReturn,
}

impl<V: Variant> fmt::Display for IllegalMove<V> {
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
        }
    }
}

impl<V: Variant> Error for IllegalMove<V> {}

/// What a tafl position may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError<V: Variant> {
    /// There is more than one king.
    TooManyKings,
    /// Another piece stands on this cell, which is kept for the king.
    KingOnly(V::Cell),
}

impl<V: Variant> fmt::Display for SetupError<V> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooManyKings => f.write_str("there is more than one king"),
            Self::KingOnly(cell) => IllegalMove::<V>::KingOnly(cell).fmt(f),
        }
    }
}

impl<V: Variant> Error for SetupError<V> {}
