//! Why a move, a set-up or a list of dead groups was refused.

use core::{error::Error, fmt};

use super::Cell;

/// Why a move of Go was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Two passes have ended the game.
    GameOver,
    /// This board is too small to have the point.
    NoSuchCell(Cell),
    /// The point has a stone.
    Occupied(Cell),
    /// The stone's own group would have no liberty.
    Suicide(Cell),
    /// The point is a ko, which may not be retaken at once.
    Ko(Cell),
    /// The stone would bring back an earlier board. Only a [`Game`](crate::Game) gives this.
    Superko(Cell),
    /// Black may not pass with handicap stones still to place.
    MustPlace,
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoSuchCell(cell) => write!(f, "{cell} is off the board"),
            Self::Occupied(cell) => write!(f, "{cell} is occupied"),
            Self::Suicide(cell) => write!(f, "{cell} is suicide: the stone would have no liberty"),
            Self::Ko(cell) => write!(f, "{cell} is a ko, and may not be retaken at once"),
            Self::Superko(cell) => {
                write!(f, "{cell} would bring back an earlier board, which superko forbids")
            }
            Self::MustPlace => {
                f.write_str("Black may not pass with handicap stones still to place")
            }
        }
    }
}

impl Error for IllegalMove {}

/// What a position of Go may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// The text's board is not of the rules' size.
    #[non_exhaustive]
    WrongSize {
        /// The ranks in the text.
        ranks: usize,
        /// The size that the rules give.
        size: u8,
    },
    /// A stone or the ko lies outside a board of the rules' size.
    NoSuchCell(Cell),
    /// The group on this point has no liberty.
    NoLiberty(Cell),
    /// The ko point has a stone.
    KoOccupied(Cell),
    /// There are more than two passes in a row.
    TooManyPasses,
    /// Handicap stones remain to place with White to move, a white stone, a ko or a pass.
    PlacingAfterStart,
    /// Black's stones and those still to place would fill over half the points.
    TooManyToPlace,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongSize { ranks, size } => {
                write!(f, "the board has {ranks} ranks, but option `size` is {size}")
            }
            Self::NoSuchCell(cell) => write!(f, "{cell} is off the board"),
            Self::NoLiberty(cell) => write!(f, "the group at {cell} has no liberty"),
            Self::KoOccupied(cell) => write!(f, "the ko point {cell} is occupied"),
            Self::TooManyPasses => f.write_str("a game ends at two passes, so there are no more"),
            Self::PlacingAfterStart => f.write_str(
                "handicap stones are placed with Black to move, before any white stone, ko or pass",
            ),
            Self::TooManyToPlace => f.write_str("the handicap would fill over half the points"),
        }
    }
}

impl Error for SetupError {}

/// A point that was named as part of a dead group has no stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NoStone(pub(super) Cell);

impl NoStone {
    /// The point.
    pub const fn cell(self) -> Cell {
        self.0
    }
}

impl fmt::Display for NoStone {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no stone, so it names no dead group", self.0)
    }
}

impl Error for NoStone {}
