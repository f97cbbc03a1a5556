//! Tawlbwrdd, the Welsh tafl: the rules of Tablut on 11×11 squares, with twelve guards and 24 attackers.
//!
//! ```
//! use ludorum::{prelude::*, tawlbwrdd};
//!
//! let mut position: tawlbwrdd::Position = "11/7t3/11/11/11/5K5/11/11/11/11/11 d".parse()?;
//! position.apply("f6f11".parse()?)?;
//! assert_eq!(position.outcome().map(Outcome::reason), Some(Reason::Escape));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::tafl::{Blocked, King, Piece, Side, Throne, seat, side};
use crate::{
    board::grid_cell,
    tafl::{self, Tawlbwrdd, rules::Preset},
};

grid_cell! {
    /// A square of the board, from `a1` to `k11`.
    #[doc(alias = "square")]
    Cell { bits: u128, stride: 11, board: Tawlbwrdd::GRID.squares_u128() }
}

/// A set of squares, as a bitboard.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;
/// A position of Tawlbwrdd.
///
/// ```
/// use ludorum::tawlbwrdd::{Position, Side};
///
/// let position = Position::default();
/// assert_eq!(position.king(), Some("f6".parse()?));
/// assert_eq!(position.pieces(Side::Attackers).len(), 24);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = tafl::Position<Tawlbwrdd>;
/// A move of Tawlbwrdd.
pub type Move = tafl::Move<Tawlbwrdd>;
/// The options of Tawlbwrdd.
pub type Rules = tafl::Rules<Tawlbwrdd>;
/// An unchecked arrangement of pieces.
pub type Setup = tafl::Setup<Tawlbwrdd>;
/// Why a move was refused.
pub type IllegalMove = tafl::IllegalMove<Tawlbwrdd>;
/// Why a [`Setup`] was refused.
pub type SetupError = tafl::SetupError<Tawlbwrdd>;
