//! Tablut: on 9×9 squares, a king and eight guards try to reach the edge past sixteen attackers.
//!
//! ```
//! use ludorum::{prelude::*, tablut};
//!
//! let mut position: tablut::Position = "9/7t1/9/9/4K4/9/9/9/9 d".parse()?;
//! position.apply("e5a5".parse()?)?;
//! assert_eq!(position.outcome(), Some(Outcome::win(tablut::seat(tablut::Side::Defenders), Reason::Escape)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::tafl::{Blocked, King, Piece, Side, Throne, seat, side};
use crate::{
    board::grid_cell,
    tafl::{self, Tablut, rules::Preset},
};

grid_cell! {
    /// A square of the board, from `a1` to `i9`.
    #[doc(alias = "square")]
    Cell { bits: u128, stride: 10, board: Tablut::GRID.squares_u128() }
}

/// A set of squares, as a bitboard.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;
/// A position of Tablut.
///
/// ```
/// use ludorum::tablut::{Position, Side};
///
/// let position = Position::default();
/// assert_eq!(position.king(), Some("e5".parse()?));
/// assert_eq!(position.pieces(Side::Attackers).len(), 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = tafl::Position<Tablut>;
/// A move of Tablut.
pub type Move = tafl::Move<Tablut>;
/// The options of Tablut.
pub type Rules = tafl::Rules<Tablut>;
/// An unchecked arrangement of pieces.
pub type Setup = tafl::Setup<Tablut>;
/// Why a move was refused.
pub type IllegalMove = tafl::IllegalMove<Tablut>;
/// Why a [`Setup`] was refused.
pub type SetupError = tafl::SetupError<Tablut>;
