//! Go, on every size from 2 to 19, with handicaps, ranks and scoring.
//!
//! A bare [`Position`] knows only simple ko. Under a superko rule ([`Ko`]), play through a
//! [`Game`](crate::Game), which has the history.
//!
//! ```
//! use ludorum::{go, prelude::*};
//!
//! let mut game = Game::new(go::Position::new("size=9,ko=positional".parse()?)?);
//! for text in ["e5", "pass", "pass"] {
//!     game.apply_text(text)?;
//! }
//! assert!(game.is_over());
//! assert_eq!(game.position().score().to_string(), "B+73.5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod dead_stones;
mod error;
mod handicap;
mod movegen;
mod notation;
mod position;
mod rank;
mod recorded;
mod rules;
mod sampling;
mod scene;
mod score;
mod setup;
mod superko;

pub use cell::{Cell, CellSet};
pub use error::{IllegalMove, NoStone, SetupError};
pub use handicap::handicap_for_margin;
pub use notation::Move;
pub use position::{Group, Position};
pub use rank::Rank;
pub use recorded::Recorded;
pub use rules::{Compensation, Ko, Placement, Rules, Scoring, Seki};
pub use score::Score;
pub use setup::Setup;

pub use crate::Color;
use crate::{
    PositionError, Reason, RulesError,
    rulebook::{About, Definition, game},
    text::Scanner,
};

/// A stone, which has nothing but its colour.
pub type Piece = Color;

crate::engine::two_sides!(Color: Black, White);

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "go",
        aliases: &[("weiqi", ""), ("baduk", ""), ("igo", "")],
        summary: "Surround territory and enemy stones, on a board of 2 to 19 lines",
        family: "go",
        seat_names: &["Black", "White"],
        reasons: &[Reason::Score],
        repeats: false,
        ..About::BOARD_GAME
    };

    fn check_rules(rules: Rules) -> Result<(), RulesError> {
        handicap::check(rules)
    }

    fn start_position(rules: Rules) -> Self {
        Self::from_valid_setup(&handicap::start(rules), rules)
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let (ranks, size) = (text.split('/').count(), rules.size);
        if ranks > 1 && ranks != size.into() {
            return Err(PositionError::Invalid(SetupError::WrongSize { ranks, size }));
        }
        let setup = Scanner::whole(text, |scanner| notation::read_setup(scanner, size))?;
        Self::from_setup(&setup, rules)
    }

    #[inline]
    fn rules_in_force(&self) -> Rules {
        self.rules
    }
}

game!(Position, Rules, SetupError);
