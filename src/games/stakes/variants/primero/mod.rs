//! Primero, a forebear of poker: the seats bid hands of four cards, and may bluff.
//!
//! The cards, the hands and the form of a bid follow a reading of Cardano, and the rest of the betting
//! is a reconstruction. A [`Position`] holds every secret, and a [`View`] only what one observer may
//! know. [`Hand`] ranks hands without any position.
//!
//! ```
//! use ludorum::{prelude::*, primero::{Hand, Position}};
//!
//! let mut game = Game::new(Position::default());
//! game.play_chance(&mut SeededRng::new(7)); // the deal
//!
//! let view = game.view(Seat::FIRST); // safe to send to seat 0
//! let hand = Hand::of(view.hand()).unwrap();
//! for text in [format!("bid:{}", hand.kind()), format!("points:{}", hand.points()), "bet:2".into()] {
//!     game.apply_text(&text)?;
//! }
//! assert_eq!(game.position().last_bid(), Some((Seat::FIRST, hand)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod movegen;
mod notation;
mod position;
mod ranking;
mod scene;
mod setup;

pub use notation::Move;
pub use position::{Phase, Position, View};
pub use ranking::{Hand, HandKind, PACK};
pub use setup::Setup;

pub use crate::stakes::error::{IllegalMove, SetupError};
use crate::{
    PositionError, Reason,
    engine::options::rules,
    rulebook::{About, Definition, game},
    stakes::Table,
};

/// A move as one observer saw it.
pub type SeenMove = crate::stakes::SeenMove<Move>;

/// How many turns each seat has if nobody bids.
const LAPS: u8 = 2;

rules! {
    /// The options of Primero.
    pub struct Rules {
        players: u8 = 4, in 2..=6 => "how many seats play",
        rounds: u32 = 8, in 1..=1000 => "how many rounds a match has",
        purse: u32 = 60, in 1..=1000 => "how many counters each seat starts with",
    }
}

impl Rules {
    fn table(self) -> Table {
        Table::new(self.players, self.rounds, self.purse)
    }
}

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "primero",
        summary: "A forebear of poker: bid a hand of four cards, or bluff (its betting is a reconstruction)",
        family: "stakes",
        seats: 2..=6,
        reasons: &[Reason::Score],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    fn start_position(rules: Rules) -> Self {
        Self::at_deal(rules.table())
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let position = Self::start_position(rules).read(text, false)?;
        position.check_open().map(|()| position).map_err(PositionError::Invalid)
    }

    fn rules_in_force(&self) -> Rules {
        let Table { players, rounds, first_purse: purse, .. } = self.table;
        Rules { players, rounds, purse }
    }
}

game!(Position, Rules, SetupError, view: View);
