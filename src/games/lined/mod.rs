//! The types that [`alquerque`](crate::alquerque), [`hound_and_hare`](crate::hound_and_hare) and
//! [`fox_and_geese`](crate::fox_and_geese) share.
//!
//! Each game's module names these types for its own board. Use them directly to write code that
//! serves several of the games:
//!
//! ```
//! use ludorum::{fox_and_geese, hound_and_hare, lined};
//!
//! fn prey<R: lined::HuntRules>(position: &lined::Hunt<R>) -> usize {
//!     position.pieces(lined::Side::Prey).len()
//! }
//!
//! assert_eq!(prey(&hound_and_hare::Position::default()), 12);
//! assert_eq!(prey(&fox_and_geese::Position::default()), 13);
//! ```

mod actions;
mod board;
mod error;
mod hunt;
mod moves;
mod scene;
mod setup;
pub(super) mod variants;

pub use board::{CrossPoint, Point, SquarePoint};
pub use error::{IllegalMove, SetupError};
pub use hunt::{Hunt, HuntRules};
pub use moves::Move;
pub use setup::{Setup, Side, Team, seat, side};
