//! Kriegspiel: chess in [`blind`](crate::blind) play.
//!
//! Start from [`Position`], which has an example.

pub use crate::chess::{
    CastlingRights, Cell, CellSet, Color, Move, Piece, Role, Setup, SetupError, Wing, seat, side,
};
use crate::{blind, chess};

/// A position of Kriegspiel, as the umpire sees it.
///
/// ```
/// use ludorum::{blind::{Announcement, CheckLine, Umpire}, kriegspiel::{Position, Rules}, prelude::*};
///
/// let mut rules = Rules::default();
/// rules.umpire = Umpire::Berkeley;
/// let mut game = Game::new(Position::new(rules)?);
/// for text in ["e2e4", "f7f6", "d1h5"] {
///     game.apply_text(text)?;
/// }
/// let check = Announcement::Check(Seat::SECOND, Some(CheckLine::ShortDiagonal));
/// assert_eq!(game.view(Seat::SECOND).announcements(), [check]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = blind::Blind<chess::Position>;
/// The options of Kriegspiel.
pub type Rules = blind::Rules<chess::Rules>;
/// What one observer may know of a position.
pub type View = blind::View<chess::Position>;
/// A move as one observer saw it.
pub type SeenMove = blind::SeenMove<Move, Cell>;
/// Why a move is not among the attempts.
pub type IllegalMove = blind::IllegalAttempt<chess::IllegalMove>;
