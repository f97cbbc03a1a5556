//! Glic, a card game like Poch: trumps win the pools of a board, the seats bet on their hands, and then
//! they play their cards up to 31.
//!
//! The rules follow a modern account, and not a period text. A [`Position`] holds every secret, and a
//! [`View`] only what one observer may know. [`Strength`] ranks hands without any position.
//!
//! ```
//! use ludorum::{glic::{Move, Pool, Position}, prelude::*};
//!
//! let mut rng = SeededRng::new(7);
//! let mut game = Game::new(Position::new("players=2".parse()?)?);
//! game.apply(Move::Ante(Pool::Ace))?;
//! game.apply(Move::Ante(Pool::Marriage))?;
//! game.play_chance(&mut rng); // the deal
//!
//! let view = game.view(Seat::FIRST); // safe to send to seat 0
//! assert_eq!(view.hand().len(), 4);
//! assert!(view.legal_moves().contains(&Move::Bet(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod movegen;
mod notation;
mod pool;
mod position;
mod ranking;
mod scene;
mod setup;

pub use notation::Move;
pub use pool::Pool;
pub use position::{Phase, Position, View};
pub use ranking::{HandKind, Strength};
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

/// The sum that the countdown may not pass.
const LIMIT: u8 = 31;

rules! {
    /// The options of Glic.
    pub struct Rules {
        players: u8 = 4, in 2..=6 => "how many seats play",
        rounds: u32 = 8, in 1..=1000 => "how many rounds a match has",
        purse: u32 = 60, in 1..=1000 => "how many counters each seat starts with",
    }
}

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "glic",
        summary: "A card game like Poch: win pools with trumps, bet on four cards, then count to 31",
        family: "stakes",
        seats: 2..=6,
        reasons: &[Reason::Score],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    fn start_position(rules: Rules) -> Self {
        Self::at_ante(Table::new(rules.players, rules.rounds, rules.purse), [0; 7])
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let position = Self::start_position(rules).read(text, false)?;
        let checked = position.check_open().and_then(|()| position.check_secrets());
        checked.map(|()| position).map_err(PositionError::Invalid)
    }

    fn rules_in_force(&self) -> Rules {
        let Table { players, rounds, first_purse: purse, .. } = self.table;
        Rules { players, rounds, purse }
    }
}

game!(Position, Rules, SetupError, view: View);
