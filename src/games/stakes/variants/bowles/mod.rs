//! Bowles, or bocce: it is played on grass with real balls, and the library keeps the score.
//!
//! The side to move is the one that must bowl next, and its move reports how the balls then lie. The
//! moves are reports and not choices, so a bot has nothing to offer here.
//!
//! ```
//! use ludorum::{bowles::Position, prelude::*};
//!
//! let mut game = Game::new(Position::default());
//! for _ in 0..8 {
//!     game.apply_text("nearest:0")?; // side 1 never gets inside the first ball
//! }
//! game.apply_text("score:3")?;
//! assert_eq!((game.position().score(Seat::FIRST), game.position().frame()), (3, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod notation;
mod position;
mod scene;

pub use error::{IllegalMove, SetupError};
pub use notation::Move;
pub use position::{Position, Setup};

use crate::{
    PositionError, Reason,
    engine::options::rules,
    rulebook::{About, Definition, game},
};

/// How many balls each side has.
const BALLS: u8 = 4;

rules! {
    /// The options of bowles.
    pub struct Rules {
        target: u32 = 16, in 1..=100 => "the points that win the match",
        rounds: u32 = 50, in 1..=1000 => "the most frames that a match has",
    }
}

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "bowles",
        aliases: &[("bocce", "")],
        summary: "Keeps the score of bocce, which is played on grass with real balls",
        family: "stakes",
        seat_names: &["Side 0", "Side 1"],
        reasons: &[Reason::Score],
        repeats: false,
        ..About::BOARD_GAME
    };

    fn start_position(rules: Rules) -> Self {
        Self { state: Setup::empty(), rules }
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&notation::read_setup(text)?, rules)
    }

    fn rules_in_force(&self) -> Rules {
        self.rules
    }
}

game!(Position, Rules, SetupError);
