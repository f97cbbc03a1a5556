//! Checkers, also called English draughts.
//!
//! Black is seat 0 and moves first. Text follows PDN: the dark squares are numbered 1 to 32, and a
//! whole chain of hops is one [`Move`].
//!
//! ```
//! use ludorum::{checkers, prelude::*};
//!
//! let mut position = checkers::Position::default();
//! position.apply("11-15".parse()?)?;
//! position.apply("22-18".parse()?)?;
//!
//! let moves = position.legal_moves();
//! assert_eq!(moves[..], ["15x22".parse()?]); // capturing is compulsory
//! assert!(position.captures(moves[0]).contains("18".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc(alias = "draughts")]

mod actions;
mod board;
mod diagonals;
mod error;
mod movegen;
mod moves;
mod position;
mod rules;
mod scene;

pub use board::{Cell, Piece};
pub use error::{IllegalMove, SetupError};
pub use moves::Move;
pub use position::{CellSet, Position, Setup, seat, side};
pub use rules::Rules;

pub use crate::Color;
use crate::{
    PositionError, Reason,
    engine::generator::generated,
    rulebook::{About, Definition, game},
};

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "checkers",
        aliases: &[("draughts", "")],
        summary: "English draughts: men and kings on 32 dark squares, with compulsory capture",
        family: "checkers",
        seat_names: &["Black", "White"],
        reasons: &[Reason::NoPieces, Reason::Blocked],
        ..About::BOARD_GAME
    };

    generated!(Definition);

    #[inline]
    fn start_position(_: Rules) -> Self {
        Self::START
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&text.parse()?, rules)
    }

    #[inline]
    fn rules_in_force(&self) -> Rules {
        Rules {}
    }
}

game!(Position, Rules, SetupError);
