//! Progressive play: the first turn is a series of one play, the second of two, and so on.
//!
//! [`Progressive`] fits chess and every game of the [`fortress`](crate::fortress) family.
//!
//! ```
//! use ludorum::{Progressive, prelude::*, yalta};
//!
//! let mut game = Game::new(Progressive::<yalta::Position>::default());
//! for text in ["Ae2Ae4", "Be2Be3", "Bd2Bd3"] {
//!     game.apply_text(text)?;
//! }
//! assert_eq!(game.turn(), Turn::Seat(Seat::new(2)));
//! assert_eq!(game.position().plays_left(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod position;
mod rulebook;
mod serial;
mod sight;
mod state;
mod view;

pub use position::Progressive;
pub use serial::Serial;
pub(crate) use serial::SerialHooks;
pub use view::View;
