//! The types behind [`brandubh`](crate::brandubh) and [`tablut`](crate::tablut).
//!
//! Each game's module names these types for its own board. Use them directly to write code that
//! serves both games:
//!
//! ```
//! use ludorum::{brandubh, tablut, tafl};
//!
//! fn attackers<V: tafl::Variant>(position: &tafl::Position<V>) -> usize {
//!     position.pieces(tafl::Side::Attackers).len()
//! }
//!
//! assert_eq!(attackers(&brandubh::Position::default()), 8);
//! assert_eq!(attackers(&tablut::Position::default()), 16);
//! ```

mod capture;
mod check;
mod diagram;
mod error;
mod geometry;
mod movegen;
mod moves;
mod piece;
mod position;
mod rulebook;
mod rules;
mod setup;
mod state;
mod text;
pub(super) mod variants;

pub use error::{IllegalMove, SetupError};
pub use geometry::Variant;
pub use moves::Move;
pub use piece::{Piece, Side, seat, side};
pub use position::Position;
pub use rules::{Blocked, King, Rules, Throne};
pub use setup::Setup;
pub use variants::{Brandubh, Tablut};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/games/tafl.md")]
struct Manual;
