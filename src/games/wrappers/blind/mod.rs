//! Blind play: each seat sees only its own pieces, and an umpire sees all.
//!
//! [`Blind`] fits chess, every game of the [`fortress`](crate::fortress) family, and any of them in
//! [`Progressive`](crate::Progressive) play.
//!
//! ```
//! use ludorum::{Blind, blind::Announcement, chessers, prelude::*};
//!
//! let mut game = Game::new(Blind::<chessers::Position>::default());
//! game.apply_text("first:0")?;
//! game.apply_text("a3a5")?; // a hop over an empty cell: White must try again
//! assert_eq!(game.turn(), Turn::Seat(Seat::FIRST));
//! assert_eq!(game.view(Seat::SECOND).announcements(), [Announcement::Illegal]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod notes;
mod position;
mod rulebook;
mod rules;
mod state;
mod told;
mod view;
mod words;

use alloc::vec::Vec;
use core::fmt;

pub use error::IllegalAttempt;
pub use position::Blind;
pub use rules::{Rules, Umpire};
pub use view::View;
pub use words::{Announcement, CheckLine, SeenMove};

use super::ChessLike;
use crate::{MoveList, PositionError, Seat, diagram::Draw};

/// A game that [`Blind`] fits: any [`ChessLike`] that is not blind already. This trait is sealed.
pub trait Umpired: ChessLike + UmpiredHooks {}

impl<P: UmpiredHooks> Umpired for P {}

/// The side of [`Umpired`] that only the library sees.
pub(crate) trait UmpiredHooks: ChessLike {
    /// One observer's own pieces, and whatever else of the position is open to it.
    type Sight: Clone + Eq + fmt::Debug + fmt::Display + Draw + Send + Sync;

    /// Lists the attempts, or the legal moves where the game is not `is_blindfold`. Neither they nor
    /// their order may depend on what the mover cannot see.
    fn push_attempts(&self, list: &mut MoveList<Self::Move>);

    /// Whether the next move is an attempt, as a set-up's or chance's is not.
    fn is_blindfold(&self) -> bool {
        true
    }

    /// The cell of the piece that a legal move takes, and whose it is.
    fn victim(&self, m: Self::Move) -> Option<(Self::Cell, Seat)>;

    fn has_cell(&self, _: Self::Cell) -> bool {
        true
    }

    /// For each attack on a king, whose king it is and along what line.
    fn checks(&self) -> Vec<(Seat, CheckLine)>;

    fn is_under_compulsion(&self) -> bool {
        false
    }

    fn sight(&self, observer: Option<Seat>) -> Self::Sight;

    /// As `push_attempts`, for an observer that is on turn.
    fn push_attempts_from(sight: &Self::Sight, list: &mut MoveList<Self::Move>);

    fn own_part(sight: &Self::Sight) -> &Self::Setup;

    fn parse_sight(
        text: &str,
        rules: Self::Rules,
        observer: Option<Seat>,
    ) -> Result<Self::Sight, PositionError<Self::SetupError>>;
}
