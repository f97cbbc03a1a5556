//! Checkers, also called English draughts.
//!
//! Black is seat 0 and moves first. Text follows PDN: the dark cells are numbered 1 to 32, and a
//! whole chain of hops is one [`Move`].
//!
//! ```
//! use ludorum::{checkers, prelude::*};
//!
//! let mut position = checkers::Position::default();
//! position.apply("11-15".parse()?)?;
//! position.apply("22-18".parse()?)?;
//!
//! let moves = position.legal_moves();
//! assert_eq!(moves[..], ["15x22".parse()?]); // capturing is compulsory
//! assert!(position.captures(moves[0]).contains("18".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod check;
mod diagram;
mod error;
mod movegen;
mod moves;
mod piece;
mod position;
mod rulebook;
mod rules;
mod setup;
mod state;
mod text;

pub use cell::Cell;
pub use error::{IllegalMove, SetupError};
pub use moves::Move;
pub use piece::Piece;
pub use position::Position;
pub use rules::Rules;
pub use setup::Setup;

pub use crate::Color;

/// A set of the board's dark cells.
pub type CellSet = crate::CellSet<Cell>;

crate::engine::two_sides!(Color: Black, White);

#[cfg(doctest)]
#[doc = include_str!("../../../docs/games/checkers.md")]
struct Manual;
