//! Deuces Chinese poker, or Big Two: be the first to play out a hand, in singles, pairs, triples and
//! poker hands. Two to sixteen seats play with one to eight decks.
//!
//! Ranks rise from the three to the two, and suits rise diamonds, clubs, hearts, spades. A
//! [`Position`] holds every hand, and a [`View`] only what one observer may know. Both have the
//! [`Table`], which is what everyone sees. [`Play`] ranks hands without any position.
//!
//! ```
//! use ludorum::{deuces, prelude::*};
//!
//! let mut rng = SeededRng::new(7);
//! let mut position = deuces::Position::new("players=3,decks=2".parse()?)?;
//! position.deal(&mut rng);
//! while let Some(seat) = position.turn().seat().filter(|_| !position.is_over()) {
//!     let view = position.view(seat); // all that a bot is given
//!     position.apply(view.legal_moves()[0])?;
//! }
//! assert!(position.table().score(position.outcome().and_then(Outcome::winner).unwrap()) > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagram;
mod error;
mod listing;
mod movegen;
mod moves;
mod play;
mod position;
mod ranking;
mod rulebook;
mod rules;
mod sample;
mod setup;
mod state;
mod table;
mod text;
mod view;

pub use error::{IllegalMove, SetupError};
pub use moves::{Move, SeenMove};
pub use play::Play;
pub use position::Position;
pub use ranking::{Kind, Strength};
pub use rules::{Lead, Opening, Rules, Straights};
pub use setup::Setup;
pub use table::Table;
pub use view::View;

use super::cards::{Card, Rank, Suit};

const MAX_SEATS: usize = 16;
/// The lowest card, which decides the first lead.
const THREE: Card = Card::new(Rank::Three, Suit::Diamonds);
