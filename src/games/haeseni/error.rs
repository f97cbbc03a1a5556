//! Why Haeseni chess refuses a move or a position.

use core::{error::Error, fmt};

use crate::Seat;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A seat has won.
    GameOver,
    /// The die has not been thrown yet.
    MustRoll,
    /// The die has been thrown already.
    AlreadyRolled,
    /// A die has no such face.
    NoSuchRoll(u8),
    /// Only a six enters a piece.
    NeedsSix,
    /// The seat has no piece left to enter.
    NoPieceOut,
    /// The six must be used to enter a piece.
    MustEnter,
    /// The piece on the start field must move, since others are waiting.
    MustClearStart,
    /// The seat has no piece with this progress.
    NoPiece(u8),
    /// The piece would land on one of its own.
    OwnPiece,
    /// The throw goes past the last home field, and the piece cannot settle short of it.
    PastHome,
    /// A seat passes only when no piece can move.
    MustMove,
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::MustRoll => "the die must be thrown first",
            Self::AlreadyRolled => "the die has been thrown already",
            Self::NoSuchRoll(throw) => return write!(f, "a die shows 1 to 6, not {throw}"),
            Self::NeedsSix => "only a six enters a piece",
            Self::NoPieceOut => "no piece is out",
            Self::MustEnter => "the six must enter a piece",
            Self::MustClearStart => "the piece on the start field must move while others are out",
            Self::NoPiece(progress) => {
                return write!(f, "you have no piece at {progress}");
            }
            Self::OwnPiece => "a piece cannot land on one of its own",
            Self::PastHome => "the throw is too high for that piece",
            Self::MustMove => "you can move, so you may not pass",
        })
    }
}

impl Error for IllegalMove {}

/// What a position of Haeseni chess may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// This seat is not at the table, and yet has pieces in play or is to move.
    NoSuchSeat(Seat),
    /// A piece's progress is above 43.
    NoSuchProgress(u8),
    /// A die has no such face.
    NoSuchRoll(u8),
    /// This seat's piece with this progress stands on a field that another piece has.
    SharedField(Seat, u8),
    /// The count of passes has reached the number of tries.
    TooManyPasses,
    /// Passes are counted for a seat that has a piece on the circle.
    PassesOnCircle,
    /// More than one home row is full.
    SeveralWinners,
    /// A home row is full, but its seat is not the one named, or there is a throw or a pass.
    UnfinishedWin,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchSeat(seat) => return write!(f, "seat {seat} is not at the table"),
            Self::NoSuchProgress(progress) => {
                return write!(f, "progress ends at 43, so no piece is at {progress}");
            }
            Self::NoSuchRoll(throw) => return write!(f, "a die shows 1 to 6, not {throw}"),
            Self::SharedField(seat, progress) => {
                return write!(
                    f,
                    "seat {seat}'s piece at {progress} shares its field with another"
                );
            }
            Self::TooManyPasses => "the passes must be fewer than the tries",
            Self::PassesOnCircle => "passes count only for a seat with no piece on the circle",
            Self::SeveralWinners => "only one seat can fill its home row",
            Self::UnfinishedWin => "a finished game names its winner, with no throw and no passes",
        })
    }
}

impl Error for SetupError {}
