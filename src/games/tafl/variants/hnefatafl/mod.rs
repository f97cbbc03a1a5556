//! Hnefatafl under the Copenhagen or Fetlar rules, on 11×11, 13×13 or 15×15 squares.
//!
//! The king escapes by a corner or builds an exit fort, and falls only to attackers on all four sides.
//!
//! ```
//! use ludorum::{hnefatafl::Position, prelude::*};
//!
//! let mut position: Position = "11/11/11/11/11/5K5/11/11/5t5/3tt6/2tTT6 a".parse()?;
//! let m = "f3f1".parse()?;
//! assert_eq!(position.captures(m).len(), 2); // a shieldwall
//! position.apply(m)?;
//! assert_eq!(position.to_string(), "11/11/11/11/11/5K5/11/11/11/3tt6/2t2t5 d");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc(alias("copenhagen", "fetlar", "viking chess"))]

mod fills;
mod position;
mod rules;
mod scene;

pub use position::Position;
pub use rules::{Perpetual, Rules, Size};

use super::{FAMILY, Hnefatafl};
pub use crate::tafl::{Piece, Side, seat, side};
use crate::{
    PositionError, Reason,
    board::grid_cell,
    engine::generator::generated,
    rulebook::{About, Definition, game},
    tafl::{self, bitboard::Widest, board::Layout},
};

grid_cell! {
    /// A square of the largest board, from `a1` to `o15`. The smaller boards are its lower left part.
    #[doc(alias = "square")]
    Cell { bits: Widest, stride: 16, board: Hnefatafl::LARGEST.squares, has: |file, rank| file < 15 && rank < 15 }
}

/// A set of squares, as a bitboard.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;
/// A move of hnefatafl.
pub type Move = tafl::Move<Hnefatafl>;
/// An unchecked arrangement of pieces.
pub type Setup = tafl::Setup<Hnefatafl>;
/// Why a move was refused.
pub type IllegalMove = tafl::IllegalMove<Hnefatafl>;
/// Why a [`Setup`] was refused.
pub type SetupError = tafl::SetupError<Hnefatafl>;

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "hnefatafl",
        aliases: &[
            ("copenhagen", ""),
            ("fetlar", "shieldwall=off,forts=off,perpetual=off,repetition=3"),
        ],
        summary: "Copenhagen tafl on 11, 13 or 15 ranks, with shieldwalls and exit forts",
        family: "hnefatafl",
        reasons: &[
            Reason::Escape,
            Reason::KingCaptured,
            Reason::ExitFort,
            Reason::Encircled,
            Reason::Blocked,
        ],
        ..FAMILY
    };

    generated!(Definition);

    #[inline]
    fn start_position(rules: Rules) -> Self {
        Self::from_valid_setup(&Setup::start(rules.size.grid()), rules)
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&text.parse()?, rules)
    }

    #[inline]
    fn rules_in_force(&self) -> Rules {
        self.rules
    }
}

game!(Position, Rules, SetupError);
