//! Deuces Chinese poker, or Big Two: be the first to play out a hand, in singles, pairs, triples and
//! poker hands. Two to sixteen seats play with one to eight decks.
//!
//! Ranks rise from the three to the two, and suits rise diamonds, clubs, hearts, spades. A
//! [`Position`] holds every hand, and a [`View`] only what one observer may know. Both have the
//! [`Table`], which is what everyone sees. [`Play`] ranks hands without any position.
//!
//! ```
//! use ludorum::{deuces, prelude::*};
//!
//! let mut rng = SeededRng::new(7);
//! let mut position = deuces::Position::new("players=3,decks=2".parse()?)?;
//! position.deal(&mut rng);
//! while let Some(seat) = position.turn().seat().filter(|_| !position.is_over()) {
//!     let view = position.view(seat); // all that a bot is given
//!     position.apply(view.legal_moves()[0])?;
//! }
//! assert!(position.table().score(position.outcome().and_then(Outcome::winner).unwrap()) > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actions;
mod determinize;
mod error;
mod layers;
mod listing;
mod movegen;
mod notation;
mod play;
mod position;
mod random_move;
mod ranking;
mod rules;
mod scene;
mod setup;
mod table;
mod view;

pub use error::{IllegalMove, SetupError};
pub use notation::{Move, SeenMove};
pub use play::Play;
pub use position::Position;
pub use ranking::{Kind, Strength};
pub use rules::{Lead, Opening, Rules, Straights};
pub use setup::Setup;
pub use table::Table;
pub use view::View;

use super::{
    cards::{Card, Rank, Suit},
    pile::TextOf,
};
use crate::{
    GameState, MoveList, PositionError, Reason, RulesError,
    rulebook::{About, Definition, game},
};

const MAX_SEATS: usize = 16;
/// The lowest card, which decides the first lead.
const THREE: Card = Card::new(Rank::Three, Suit::Diamonds);

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "deuces",
        aliases: &[("big-two", "")],
        summary: "Deuces Chinese poker, or Big Two: shed a hand in ever higher plays",
        family: "cards",
        seats: 2..=MAX_SEATS as u8,
        reasons: &[Reason::Out],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    fn start_position(rules: Rules) -> Self {
        Self::undealt(rules)
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let sheet = notation::Sheet::read(text, TextOf::Position, rules.players)?;
        Self::from_setup(&sheet.to_setup(), rules)
    }

    fn rules_in_force(&self) -> Rules {
        self.table.rules
    }

    fn check_rules(rules: Rules) -> Result<(), RulesError> {
        if (rules.lead, rules.opening) == (Lead::Position, Opening::Three) {
            let why = "with `lead=position` the leader may not have the three of diamonds";
            return Err(RulesError::Conflict { option: "opening", why });
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        if self.table.is_dealing() {
            self.deals_as(convert)
        } else {
            MoveList::mapped(&self.legal_moves(), convert)
        }
    }
}

game!(Position, Rules, SetupError, view: View);
