//! Brandubh: on 7×7 squares, a king and four guards try to reach a corner past eight attackers.
//!
//! ```
//! use ludorum::{brandubh, prelude::*};
//!
//! let mut position: brandubh::Position = "7/7/4K2/7/7/1tT4/3t3 a".parse()?;
//! let m = position.parse_move("d1d2")?;
//! assert!(position.captures(m).contains("c2".parse()?));
//! position.apply(m)?;
//! assert_eq!(position.to_string(), "7/7/4K2/7/7/1t1t3/7 d");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::tafl::{Blocked, King, Piece, Side, Throne, seat, side};
use crate::{
    board::grid_cell,
    tafl::{self, Brandubh, rules::Preset},
};

grid_cell! {
    /// A square of the board, from `a1` to `g7`.
    #[doc(alias = "square")]
    Cell { bits: u64, stride: 8, board: Brandubh::GRID.squares_u128() as u64 }
}

/// A set of squares, as a bitboard.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;
/// A position of Brandubh.
///
/// ```
/// use ludorum::brandubh::{Position, Side};
///
/// let position = Position::default();
/// assert_eq!(position.king(), Some("d4".parse()?));
/// assert_eq!(position.pieces(Side::Attackers).len(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = tafl::Position<Brandubh>;
/// A move of Brandubh.
pub type Move = tafl::Move<Brandubh>;
/// The options of Brandubh.
pub type Rules = tafl::Rules<Brandubh>;
/// An unchecked arrangement of pieces.
pub type Setup = tafl::Setup<Brandubh>;
/// Why a move was refused.
pub type IllegalMove = tafl::IllegalMove<Brandubh>;
/// Why a [`Setup`] was refused.
pub type SetupError = tafl::SetupError<Brandubh>;

impl Rules {
    /// The rules of tournament play: `blocked=loss,throne=hostile,king-returns=on,king=enthroned`.
    pub const TOURNAMENT: Self = Self::of(Blocked::Loss, Throne::Hostile, true, King::Enthroned);
}
