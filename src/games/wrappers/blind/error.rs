//! Why a move is not an attempt.

use core::{error::Error, fmt};

/// Why a move is not among the attempts. It never depends on a piece that the mover cannot see.
///
/// An attempt that the umpire refuses is no error: it is played, and the same seat tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalAttempt<E> {
    /// The game has ended.
    GameOver,
    /// The umpire has refused this attempt since the last move.
    AlreadyRefused,
    /// The mover's own pieces show that the move cannot be legal.
    Impossible,
    /// A seat is setting up or chance is to move, and the open game refuses the move for this reason.
    Open(E),
}

impl<E: fmt::Display> fmt::Display for IllegalAttempt<E> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::AlreadyRefused => f.write_str("the umpire has already refused that attempt"),
            Self::Impossible => {
                f.write_str("your own pieces cannot make that move, wherever the others stand")
            }
            Self::Open(why) => why.fmt(f),
        }
    }
}

impl<E: Error> Error for IllegalAttempt<E> {}
