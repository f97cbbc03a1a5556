//! Medieval chess and shatranj: bishops leap two squares, queens step one, and a bare king loses.
//!
//! Squares, pieces, moves, set-ups and SAN are those of [`chess`](crate::chess).
//!
//! ```
//! use ludorum::{medieval_chess::{Position, Rules}, prelude::*};
//!
//! let mut position = Position::new(Rules::SHATRANJ)?;
//! assert_eq!(position.legal_moves().len(), 16);
//! position.apply("c1e3".parse()?)?;
//! assert!(position.apply("e7e5".parse()?).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::chess::{
    CastlingRights, Cell, CellSet, Color, IllegalMove, Move, Piece, Role, San, SanError, Setup,
    SetupError, Wing, seat, side,
    variants::medieval::{Baremate, Position, Promotion, Rules, Stalemate},
};
