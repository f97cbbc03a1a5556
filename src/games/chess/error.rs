//! Why a move or a set-up is refused.

use core::{error::Error, fmt};

use super::{Cell, Role, Wing};
use crate::Color;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The square that the move starts from is empty.
    NoPiece(Cell),
    /// The piece on this square is the other side's.
    NotYourPiece(Cell),
    /// Such a piece never moves that way.
    Unreachable {
        /// The piece.
        role: Role,
        /// Where it stands.
        from: Cell,
        /// Where it was to go.
        to: Cell,
    },
    /// The piece on this square is in the way.
    Blocked(Cell),
    /// The move ends on this square, which holds one of the mover's own pieces.
    OwnPiece(Cell),
    /// A pawn would move diagonally to this square, and take nothing.
    NothingToTake(Cell),
    /// A pawn reaches the last rank, and the move names no piece for it to become.
    MustPromote,
    /// The move names a piece to become, and no pawn reaches the last rank.
    NotAPromotion,
    /// A pawn may not become this.
    CannotPromoteTo(Role),
    /// The move would open a line to the mover's king.
    Pinned {
        /// The piece that was to move.
        cell: Cell,
        /// The piece that would give check.
        by: Cell,
    },
    /// The move does not answer a check.
    StillInCheck {
        /// The piece that gives check.
        by: Cell,
    },
    /// The king would stand on an attacked square.
    IntoCheck {
        /// That square.
        to: Cell,
        /// A piece that attacks it.
        by: Cell,
    },
    /// The side has no right to castle that way.
    NoCastlingRight,
    /// A king that is in check cannot castle.
    CastlingOutOfCheck,
    /// The castling king would cross this attacked square.
    CastlingThroughCheck(Cell),
    /// In medieval chess, a bared king that can take the last enemy piece has no other move.
    MustTakeLastPiece,
    /// In Chess960, castling is the king's move to the square of his rook, which is this one.
    CastlingNamesTheRook(Cell),
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoPiece(cell) => write!(f, "there is no piece on {cell}"),
            Self::NotYourPiece(cell) => write!(f, "the piece on {cell} is the other side's"),
            Self::Unreachable { role, from, to } => {
                write!(f, "a {role} cannot move from {from} to {to}")
            }
            Self::Blocked(cell) => write!(f, "the piece on {cell} is in the way"),
            Self::OwnPiece(cell) => write!(f, "your own piece stands on {cell}"),
            Self::NothingToTake(cell) => {
                write!(f, "a pawn moves diagonally only to take, and there is nothing on {cell}")
            }
            Self::MustPromote => f.write_str("the move must name the piece that the pawn becomes"),
            Self::NotAPromotion => f.write_str("only a pawn that reaches the last rank promotes"),
            Self::CannotPromoteTo(role) => write!(f, "a pawn cannot become a {role}"),
            Self::Pinned { cell, by } => {
                write!(f, "the piece on {cell} is pinned to its king by the piece on {by}")
            }
            Self::StillInCheck { by } => write!(f, "the king would still be in check from {by}"),
            Self::IntoCheck { to, by } => {
                write!(f, "the king would be in check on {to}, from the piece on {by}")
            }
            Self::NoCastlingRight => f.write_str("there is no right to castle on that side"),
            Self::CastlingOutOfCheck => f.write_str("a king that is in check cannot castle"),
            Self::CastlingThroughCheck(cell) => {
                write!(f, "the king would cross {cell}, which is attacked")
            }
            Self::MustTakeLastPiece => f.write_str("the bared king must take the last piece"),
            Self::CastlingNamesTheRook(rook) => {
                write!(f, "to castle, move the king onto his rook on {rook}")
            }
        }
    }
}

impl Error for IllegalMove {}

/// Why a [`Setup`](super::Setup) is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// This side has no king.
    NoKing(Color),
    /// This side has more than one king.
    TooManyKings(Color),
    /// A pawn stands on this square of rank 1 or 8.
    PawnOnEndRank(Cell),
    /// This side is in check, and it is not that side's turn.
    CheckOutOfTurn(Color),
    /// The king or the rook of this castling right is not at home.
    CastlingRight(Color, Wing),
    /// There is a castling right, and the rules have no castling.
    CastlingIsOff,
    /// This en passant square is not an empty one that an enemy pawn's double step has passed.
    EnPassant(Cell),
    /// There is an en passant square, and the game has no double step.
    NoDoubleStep,
    /// A castling right names the rook on this square by its file, which only Chess960 allows.
    CastlingByFile(Cell),
    /// In Chess960, this side has a castling right, and its king is not on its first rank.
    CastlingKingAway(Color),
    /// In Chess960, this side's first rank has no rook of its own on this side of its king.
    NoRookOnWing(Color, Wing),
    /// In Chess960, a castling right names this square, which is not that of a rook on its own first rank.
    NoCastlingRook(Cell),
    /// In Chess960, this side has two castling rights on one side of its king.
    TwoCastlingRights(Color, Wing),
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |wing: Wing| ["h-side", "a-side"][wing as usize];
        match *self {
            Self::NoKing(color) => write!(f, "{color} has no king"),
            Self::TooManyKings(color) => write!(f, "{color} has more than one king"),
            Self::PawnOnEndRank(cell) => write!(f, "a pawn cannot stand on {cell}"),
            Self::CheckOutOfTurn(color) => {
                write!(f, "{color} is in check, and it is not that side's turn")
            }
            Self::CastlingRight(color, wing) => write!(
                f,
                "{color}'s right to castle needs its king on {} and a rook on {}",
                super::castling::king_home(color),
                wing.rook_from(color)
            ),
            Self::CastlingIsOff => f.write_str("a castling right needs the option `castling=on`"),
            Self::EnPassant(cell) => write!(
                f,
                "the en passant cell {cell} must be empty, and behind an enemy pawn's double step"
            ),
            Self::NoDoubleStep => f.write_str("this game has no double step, and so no en passant"),
            Self::CastlingByFile(rook) => {
                write!(f, "only Chess960 names a castling rook, as that on {rook}, by its file")
            }
            Self::CastlingKingAway(color) => {
                write!(f, "{color}'s right to castle needs its king on its first rank")
            }
            Self::NoRookOnWing(color, wing) => {
                write!(
                    f,
                    "{color}'s right to castle needs a rook on the {} of its king",
                    side(wing)
                )
            }
            Self::NoCastlingRook(cell) => {
                write!(
                    f,
                    "a castling right names {cell}, where that side has no rook to castle with"
                )
            }
            Self::TwoCastlingRights(color, wing) => {
                write!(f, "{color} has two rights to castle on the {}", side(wing))
            }
        }
    }
}

impl Error for SetupError {}
