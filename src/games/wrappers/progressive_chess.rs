//! Progressive chess: chess in [`progressive`](crate::progressive) play, by the Scottish rules.
//!
//! Start from [`Position`], which has an example.

pub use crate::chess::{
    CastlingRights, Cell, CellSet, Color, IllegalMove, Move, Piece, Role, Rules, Setup, SetupError,
    Wing, seat, side,
};

/// A position of progressive chess.
///
/// ```
/// use ludorum::{prelude::*, progressive_chess::Position};
///
/// let mut game = Game::new(Position::default());
/// for text in ["e2e4", "e7e5", "a7a6", "f1c4", "d1h5", "h5f7"] {
///     game.apply_text(text)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Checkmate)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = crate::Progressive<crate::chess::Position>;
