//! Chess by the FIDE laws, with FEN, UCI, SAN, EPD and Polyglot keys.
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
//!
//! [`Position`] has chess's own queries, and the manual's page on chess shows how to write a search.
//! [`chess960`](crate::chess960) and [`medieval_chess`](crate::medieval_chess) share these types.

// The rules are in `movegen` and `play`, and `variants` has what differs between the games. `simd`
// only finds the same answers faster.
mod actions;
pub mod attacks;
mod board;
pub(crate) mod castling;
mod cell;
mod definition;
mod epd;
mod error;
mod fen;
mod mating_material;
mod movegen;
mod moves;
mod piece;
mod play;
mod polyglot;
mod position;
mod san;
mod scene;
mod setup;
mod simd;
mod state;
mod tables;
pub(super) mod variants;

pub(crate) use board::{ALL_PROMOTIONS, cannot_mate};
pub use castling::{CastlingRights, Wing};
// Rustdoc 1.95 drops the aliases of a type from a private module, so the most wanted are repeated on these exports.
#[doc(alias = "Square")]
pub use cell::Cell;
#[doc(alias = "Bitboard")]
pub use cell::CellSet;
pub use epd::Epd;
pub use error::{IllegalMove, SetupError};
pub use movegen::{MoveFilter, PieceMoves, PieceMovesIter};
#[doc(alias = "UCI")]
pub use moves::Move;
pub use piece::{Piece, Role};
pub use position::VariantPosition;
pub use san::{San, SanError};
pub use setup::Setup;
#[doc(alias = "FEN")]
pub use variants::standard::Position;
pub use variants::{ChessRules, standard::Rules};

pub use crate::Color;

crate::engine::two_sides!(Color: White, Black);
