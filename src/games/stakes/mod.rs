//! What the games for stakes share: a [`Table`] of purses round a pot, and one way of [`Betting`].
//!
//! The games are [`in_and_in`](crate::in_and_in), [`thirty_one`](crate::thirty_one) and
//! [`three_throws`](crate::three_throws), which are played with dice, and [`glic`](crate::glic) and
//! [`primero`](crate::primero), which are played with cards. A match is a series of rounds, and the
//! fullest purse wins it.
//!
//! ```
//! use ludorum::{prelude::*, primero};
//!
//! let mut position = primero::Position::new("players=3,rounds=6".parse()?)?;
//! position.playout(&mut SeededRng::new(7), Limits::NONE);
//! let table = position.table();
//! let counters: u32 = (0..3).map(|seat| table.purse(Seat::new(seat))).sum();
//! assert_eq!(counters + table.pot(), 3 * 60);
//! # Ok::<(), ludorum::RulesError>(())
//! ```

mod betting;
pub(super) mod dice;
mod error;
mod hands;
mod narration;
mod notation;
mod scene;
mod seats;
mod setup;
mod table;
pub(super) mod variants;
mod view;

pub use betting::Betting;
pub use dice::{DiceGame, DiceMove, DicePosition, DiceRules, DiceSetup};
pub use error::{IllegalMove, SetupError};
pub use table::Table;
pub use view::SeenMove;
