//! Hearts with a kitty, for three or four seats, played hand after hand to a target score.
//!
//! A [`Position`] holds every secret, and a [`View`] only what one observer may know. Both have the
//! [`Table`], which is what everyone sees.
//!
//! ```
//! use ludorum::{hearts, prelude::*};
//!
//! let mut rng = SeededRng::new(7);
//! let mut position = hearts::Position::default();
//! position.deal(&mut rng);
//!
//! let view = position.view(Seat::FIRST); // safe to send to seat 0
//! assert_eq!(view.hand().len(), 12);
//! position.apply(view.legal_moves()[0])?; // the first card to pass
//!
//! let guess = view.sample(&mut rng).unwrap(); // a deal that seat 0 cannot rule out
//! assert_eq!(guess.view(Seat::FIRST), view);
//! # Ok::<(), hearts::IllegalMove>(())
//! ```

mod determinize;
mod error;
mod movegen;
mod moves;
mod notation;
mod position;
mod rules;
mod scene;
mod secret;
mod setup;
mod table;
mod trick;
mod view;

pub use error::{IllegalMove, SetupError};
pub use moves::{Move, SeenMove};
pub use position::Position;
pub use rules::{Direction, Rules};
pub use setup::Setup;
pub use table::{Phase, Table};
pub use trick::Trick;
pub use view::View;

use super::{
    cards::{Card, CardSet, Rank, Suit},
    pile::TextOf,
};
use crate::{
    MoveList, PositionError, Reason,
    rulebook::{About, Definition, game},
};

const MAX_SEATS: usize = 4;
/// How many cards are dealt, and so how many are played to tricks.
const DEALT: u8 = 48;
/// How many cards the kitty has, and so how many are discarded.
const KITTY: u8 = 4;
/// How many cards each seat passes.
const PASSED: u8 = 3;
/// What a hand is worth.
const ALL_POINTS: u16 = 26;

const CLUBS: CardSet = CardSet::of_suit(Suit::Clubs);
const HEARTS: CardSet = CardSet::of_suit(Suit::Hearts);
const QUEEN: Card = Card::new(Rank::Queen, Suit::Spades);
const POINT_CARDS: CardSet = HEARTS.with(QUEEN);

/// What these cards cost the seat that takes them: 1 for each heart, and 13 for the queen of spades.
///
/// ```
/// assert_eq!(ludorum::hearts::points("2c,2h,Ah,Qs".parse()?), 15);
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[inline]
pub fn points(cards: CardSet) -> u16 {
    (cards & HEARTS).len() as u16 + 13 * u16::from(cards.contains(QUEEN))
}

impl Definition<Rules, SetupError> for Position {
    const ABOUT: &'static About = &About {
        name: "hearts",
        summary: "The trick-taking game of avoiding hearts, with a kitty, for three or four seats",
        family: "cards",
        seats: 3..=4,
        reasons: &[Reason::Score],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    fn start_position(rules: Rules) -> Self {
        Self::undealt(Table::new(rules, [0; MAX_SEATS], rules.cycle()[0]))
    }

    #[inline]
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let sheet = notation::Sheet::read(text, TextOf::Position, rules.players)?;
        Self::from_setup(&sheet.to_setup(), rules)
    }

    fn rules_in_force(&self) -> Rules {
        self.table.rules
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        self.table.moves_as(self.source(), convert)
    }
}

game!(Position, Rules, SetupError, view: View);
