//! Haeseni chess, a race of the Ludo family.

mod error;
mod movegen;
mod moves;
mod position;
mod rules;
mod scene;

use haeseni_chess::{Position, Rules, SetupError};

use crate::{
    PositionError, Reason,
    engine::generator::generated,
    rulebook::{About, Definition, game},
};

/// Haeseni chess: two to four seats race four pieces each round a circle and into a home row.
///
/// A piece is known by its *progress*: 0 on its own start field, 39 on the last field of the circle,
/// and 40 to 43 in its home row. Throws of the die are moves, made while [`Turn::Chance`](crate::Turn) is to move.
///
/// ```
/// use ludorum::{haeseni_chess::{Move, Position}, prelude::*};
///
/// let mut position = Position::default();
/// position.apply(Move::Roll(6))?; // a real die
/// position.apply(Move::Enter)?;
/// let throw = position.roll(&mut SeededRng::new(1)); // or a generator
/// assert_eq!(throw, position.rolled());
/// assert_eq!(position.legal_moves()[..], [Move::Advance(0)]);
/// # Ok::<(), ludorum::haeseni_chess::IllegalMove>(())
/// ```
#[doc(alias("ludo", "pachisi"))]
pub mod haeseni_chess {
    pub use super::{
        error::{IllegalMove, SetupError},
        moves::Move,
        position::{Position, Setup},
        rules::{Rules, Tries},
    };
}

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "haeseni-chess",
        summary: "A dice race of the Ludo family, for two to four seats",
        seat_names: &scene::SEAT_NAMES,
        family: "haeseni",
        seats: 2..=4,
        reasons: &[Reason::Home],
        chance: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    generated!(Definition);

    #[inline]
    fn start_position(rules: Rules) -> Self {
        Self { pieces: [0; 4], rules, quarter: 0, throw: 0, passes: 0 }
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&position::read_setup(text, rules.players)?, rules)
    }

    #[inline]
    fn rules_in_force(&self) -> Rules {
        self.rules
    }
}

game!(Position, Rules, SetupError);
