//! Chess960, or Fischer's random chess: the first rank is shuffled, and castling is wider.
//!
//! Squares, pieces, moves, set-ups and SAN are those of [`chess`](crate::chess). Castling is the king's
//! move onto his rook, as in UCI's `UCI_Chess960`, and `parse_move` also reads `e1g1`.
//!
//! ```
//! use ludorum::{chess960::{Position, Rules}, prelude::*};
//!
//! let mut rules = Rules::default();
//! rules.start = 3;
//! let mut position = Position::new(rules)?;
//! assert_eq!(position.to_string(), "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1");
//! let castling = position.parse_move("f1g1")?;
//! assert_eq!(position.san(castling)?.to_string(), "O-O");
//! position.apply(castling)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc(alias("Fischer random", "FRC", "freestyle"))]

pub use super::chess::{
    CastlingRights, Cell, CellSet, Color, IllegalMove, Move, Piece, Role, San, SanError, Setup,
    SetupError, Wing, seat, side,
    variants::chess960::{Position, Rules},
};
