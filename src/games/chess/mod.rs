//! Chess by the FIDE laws, with FEN, UCI and SAN.
//!
//! ```
//! use ludorum::{chess, prelude::*};
//!
//! let mut position = chess::Position::default();
//! assert_eq!(position.legal_moves().len(), 20);
//! for san in ["f3", "e5", "g4", "Qh4#"] {
//!     position.apply(position.parse_san(san)?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::win(Seat::SECOND, Reason::Checkmate)));
//! assert_eq!(position.to_string(), "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod attacks;
mod board;
pub(crate) mod castling;
mod cell;
mod children;
mod diagram;
mod draw;
mod error;
mod fen;
mod lanes;
mod legality;
mod list;
mod mating_material;
pub(super) mod medieval;
mod movegen;
mod moves;
mod piece;
mod play;
mod position;
mod queries;
mod rulebook;
mod rules;
mod san;
mod setup;
mod spread;
mod standard;
mod star;
mod state;
mod tables;
mod threats;

pub(crate) use board::cannot_mate;
pub use castling::{CastlingRights, Wing};
pub use cell::{Cell, CellSet};
pub use error::{IllegalMove, SetupError};
pub use moves::Move;
pub use piece::{Piece, Role};
pub(crate) use rules::ALL_PROMOTIONS;
pub use rules::Rules;
pub use san::{San, SanError};
pub use setup::Setup;
pub use standard::Position;

pub use crate::Color;
use crate::engine::rulebook::About;

crate::engine::two_sides!(Color: White, Black);

const FAMILY: About =
    About { family: "chess", seat_names: &["White", "Black"], ..About::BOARD_GAME };

#[cfg(doctest)]
#[doc = include_str!("../../../docs/games/chess.md")]
struct Manual;
