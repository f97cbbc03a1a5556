//! Alquerque, the ancestor of checkers: twelve pieces a side on a lined 5×5 board.
//!
//! White is seat 0 and moves first. Each hop is a move. A side that passes up a capture may have a
//! piece huffed, unless the [`Rules`] force it to capture.
//!
//! ```
//! use ludorum::{alquerque, prelude::*};
//!
//! let mut position: alquerque::Position = "5/3b1/2w2/5/w4 w - -".parse()?;
//! position.apply("c3b3".parse()?)?; // it could have hopped
//! assert!(position.marks().contains("b3".parse()?));
//!
//! position.apply("huff:b3".parse()?)?;
//! assert_eq!(position.side_to_move(), alquerque::Color::Black);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod movegen;
mod position;
mod rules;
mod scene;

pub use position::Position;
pub use rules::{Captures, Rules};

pub use crate::Color;
use crate::{
    PositionError, Reason,
    engine::generator::generated,
    lined,
    rulebook::{About, Definition, game},
};

/// A point of the board, `a1` to `e5`.
pub type Cell = lined::SquarePoint;
/// A set of points, as a bitboard.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;
/// A piece, which has only a colour.
pub type Piece = Color;
/// A step, a hop, a `stop` or a huff.
pub type Move = lined::Move<Cell>;
/// A position that has not been checked, and can be edited.
pub type Setup = lined::Setup<Cell, Color>;
/// Why a move was refused.
pub type IllegalMove = lined::IllegalMove<Cell>;
/// What a position may not be.
pub type SetupError = lined::SetupError<Cell>;

crate::engine::two_sides!(Color: White, Black);

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "alquerque",
        aliases: &[("alquerques", "")],
        summary: "The ancestor of checkers: twelve pieces a side on a lined board, with huffing",
        family: "alquerque-and-hunts",
        seat_names: &["White", "Black"],
        reasons: &[Reason::NoPieces, Reason::Blocked],
        ..About::BOARD_GAME
    };

    generated!(Definition);

    #[inline]
    fn start_position(rules: Rules) -> Self {
        let (ours, theirs) = (0b11000_11111_11111, 0b11111_11111_00011 << 10);
        Self { ours, theirs, chain: 0, marks: 0, side: Color::White, rules }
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
