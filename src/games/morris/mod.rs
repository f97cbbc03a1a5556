//! Morris: lining up three pieces to take one of the enemy's.

mod board;
mod error;
mod movegen;
mod notation;
mod position;
mod rules;
mod scene;
mod targets;

use nine_mens_morris::{Position, Rules, Setup, SetupError};

use crate::{
    PositionError, Reason,
    engine::generator::generated,
    rulebook::{About, Definition, game},
};

pub mod nine_mens_morris {
    //! Nine men's morris: each side places nine pieces and then moves them, and a row of three takes
    //! an enemy piece.
    //!
    //! ```
    //! use ludorum::{nine_mens_morris::Position, prelude::*};
    //!
    //! let mut position = Position::default();
    //! for text in ["d1", "a7", "d3", "g7", "d2xa7"] {
    //!     position.apply(text.parse()?)?;
    //! }
    //! assert_eq!(position.to_string(), "2b/3/3/6/1w1/1w1/1w1 b 6 7");
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use super::{
        board::Cell,
        error::{IllegalMove, SetupError},
        notation::Move,
        position::{Phase, Position, Setup, seat, side},
        rules::{Mills, Rules, Taking},
    };
    pub use crate::Color;

    /// A set of points, as a bitboard.
    pub type CellSet = crate::CellSet<Cell>;
    /// A piece, which has nothing to it but its colour.
    pub type Piece = Color;
}

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "nine-mens-morris",
        aliases: &[("morris", "")],
        summary: "Place nine pieces, then move them: three in a row take an enemy piece",
        family: "morris",
        seat_names: &["White", "Black"],
        reasons: &[Reason::TwoLeft, Reason::Blocked],
        ..About::BOARD_GAME
    };

    generated!(Definition);

    fn start_position(rules: Rules) -> Self {
        Self::from_valid_setup(&Setup::start(), rules)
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
