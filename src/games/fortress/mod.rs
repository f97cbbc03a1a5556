//! What the fortress games, Chessers and the games for three and four have in common.
//!
//! Each game has a module of its own, whose `Position` is a [`Position`] of that module's `Rules`:
//! [`fortress_chess`](crate::fortress_chess), [`double_fortress_chess`](crate::double_fortress_chess),
//! [`chessers`](crate::chessers), [`fortress_chessers`](crate::fortress_chessers),
//! [`yalta`](crate::yalta) and [`grand_fortress_chessers`](crate::grand_fortress_chessers).
//! They share their cells, pieces and moves, so one front end can serve them all:
//!
//! ```
//! use ludorum::{chessers, fortress::{Position, Variant}, yalta};
//!
//! fn count_pieces<V: Variant>(position: &Position<V>) -> usize {
//!     position.outlines().filter(|outline| position.piece_at(outline.cell()).is_some()).count()
//! }
//!
//! assert_eq!(count_pieces(&chessers::Position::default()), 48);
//! assert_eq!(count_pieces(&yalta::Position::default()), 48);
//! ```

mod army;
mod cell;
mod diagram;
mod engine;
mod error;
mod geometry;
mod grid;
mod layout;
mod moves;
mod piece;
mod position;
mod queries;
mod rulebook;
mod rules;
mod setup;
mod state;
mod text;
mod validate;
mod variant;
pub(super) mod variants;
mod view;
mod wrapping;

pub use cell::{Cell, CellSet};
pub use error::{IllegalMove, LayoutError, SetupError};
pub use geometry::Outline;
pub use layout::Layout;
pub use moves::{Action, Move};
pub use piece::{Piece, Role};
pub use position::Position;
pub use rules::{First, Gap, Mode};
pub use setup::{Chain, Setup, Stage};
pub use variant::Variant;
pub use view::View;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/games/fortress.md")]
#[doc = include_str!("../../../docs/games/multi-seat.md")]
struct Manual;
