//! The dice games, which share a position and differ in what follows a die.

pub mod in_and_in;
mod notation;
mod position;
mod scene;
pub mod thirty_one;
pub mod three_throws;

use core::{fmt::Debug, hash::Hash};

pub use notation::DiceMove;
pub use position::{DicePosition, DiceSetup};

use super::{error::SetupError, narration::Log, table::Table};
use crate::{
    PositionError, Reason,
    engine::options::rules,
    rulebook::{About, Definition, game},
};
use position::Round;

/// One of the dice games: [`InAndIn`](in_and_in::InAndIn), [`ThirtyOne`](thirty_one::ThirtyOne) or
/// [`ThreeThrows`](three_throws::ThreeThrows). This trait is sealed.
#[allow(private_bounds, reason = "that is what seals it")]
pub trait DiceGame: Throws {}

/// What sets a dice game apart.
pub(crate) trait Throws: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    const ABOUT: &'static About;
    const DEFAULT_PLAYERS: u8 = 4;
    const DEFAULT_ROUNDS: u32 = 8;
    /// How many dice make a throw.
    const DICE: u8;
    /// How many throws make a turn, if that is fixed.
    const THROWS: u8 = 1;
    /// The highest total of a seat, or 0 if pips are not added up.
    const HIGHEST_TOTAL: u8;

    /// Goes on from a throw that is complete.
    fn after_throw(round: &mut Round, log: &mut Log<'_>);

    /// Goes on from a thrower that stands, in a game where it is asked.
    fn stand(_round: &mut Round, _log: &mut Log<'_>) {}

    /// Whether play can go on from these totals. Those of the seats that have yet to throw are 0.
    fn is_valid(round: &Round) -> bool;
}

/// What the catalog says of every dice game.
const FAMILY: About = About {
    family: "stakes",
    seats: 2..=8,
    reasons: &[Reason::Score],
    chance: true,
    repeats: false,
    ..About::BOARD_GAME
};

rules! {
    /// The options of a dice game.
    pub struct DiceRules<G: DiceGame> {
        /// In-and-in has 2 or 3, and 2 by default. The others have 2 to 8, and 4 by default.
        players: u8 = G::DEFAULT_PLAYERS, in 2..=i64::from(*G::ABOUT.seats.end()) => "how many seats play",
        /// By default that is 12 in In-and-in, and 8 in the others.
        rounds: u32 = G::DEFAULT_ROUNDS, in 1..=1000 => "how many rounds a match has",
        purse: u32 = 20, in 1..=1000 => "how many counters each seat starts with",
    }
}

impl<G: DiceGame> DiceRules<G> {
    fn table(self) -> Table {
        Table::new(self.players, self.rounds, self.purse)
    }
}

impl<G: DiceGame> Definition<DiceRules<G>, SetupError> for DicePosition<G> {
    const ABOUT: &'static About = G::ABOUT;

    fn start_position(rules: DiceRules<G>) -> Self {
        Self::of(Round::begun(rules.table()))
    }

    fn read_position(text: &str, rules: DiceRules<G>) -> Result<Self, PositionError<SetupError>> {
        let position = Self::read(text, rules.table())?;
        position.check().map(|()| position).map_err(PositionError::Invalid)
    }

    fn rules_in_force(&self) -> DiceRules<G> {
        let Table { players, rounds, first_purse: purse, .. } = *self.table();
        DiceRules { players, rounds, purse, ..DiceRules::default() }
    }
}

game!([G: DiceGame] DicePosition<G>, DiceRules<G>, SetupError);
