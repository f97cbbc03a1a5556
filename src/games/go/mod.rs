//! Go, on every size from 2 to 19, with handicaps, ranks and scoring.
//!
//! A bare [`Position`] knows only simple ko. Under a superko rule ([`Ko`]), play through a
//! [`Game`](crate::Game), which has the history.
//!
//! ```
//! use ludorum::{go, prelude::*};
//!
//! let mut game = Game::new(go::Position::new("size=9,ko=positional".parse()?)?);
//! for text in ["e5", "pass", "pass"] {
//!     game.apply_text(text)?;
//! }
//! assert!(game.is_over());
//! assert_eq!(game.position().score().to_string(), "B+73.5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod around;
mod board;
mod cell;
mod diagram;
mod error;
mod handicap;
mod movegen;
mod moves;
mod position;
mod rank;
mod recorded;
mod rulebook;
mod rules;
mod score;
mod seki;
mod settlement;
mod setup;
mod state;
mod superko;
mod text;

pub use cell::{Cell, CellSet};
pub use error::{IllegalMove, NoStone, SetupError};
pub use handicap::handicap_for_margin;
pub use moves::Move;
pub use position::{Group, Position};
pub use rank::Rank;
pub use recorded::Recorded;
pub use rules::{Compensation, Ko, Placement, Rules, Scoring, Seki};
pub use score::Score;
pub use setup::Setup;

pub use crate::Color;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/games/go.md")]
struct Manual;

/// A stone, which has nothing but its colour.
pub type Piece = Color;

crate::engine::two_sides!(Color: Black, White);
