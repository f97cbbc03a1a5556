//! What sets one hunt apart from another.

use core::{fmt, hash::Hash, str::FromStr};

use crate::{
    Reason, RulesError,
    engine::options::Options,
    games::lined::{board::Point, setup::Side},
    rulebook::About,
    scene::Figure,
};

/// The `Rules` of [`hound_and_hare`](crate::hound_and_hare) or [`fox_and_geese`](crate::fox_and_geese).
/// This trait is sealed.
pub trait HuntRules: HuntVariant {
    /// A point of this hunt's board.
    type Cell: Point;
}

/// The side of [`HuntRules`] that only the library sees.
pub(crate) trait HuntVariant:
    Options + Eq + Hash + fmt::Debug + fmt::Display + FromStr<Err = RulesError> + Send + Sync + 'static
{
    const ABOUT: &'static About;
    /// What the hunter is called, and then one of the prey.
    const PIECE_NAMES: [&'static str; 2];
    const HUNTER_FIGURE: Figure;

    fn options(self) -> HuntOptions;
}

/// One hunt's options, in the words that all hunts share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HuntOptions {
    /// The points on which the prey start.
    pub(crate) prey: u64,
    /// Whether the hunter chooses its start. Otherwise that is the centre.
    pub(crate) free_start: bool,
    pub(crate) first: Side,
    pub(crate) min_prey: u8,
    pub(crate) chains: bool,
    pub(crate) straight_prey: bool,
}

/// What the catalog says of every hunt.
pub(crate) const HUNT: About = About {
    family: "alquerque-and-hunts",
    reasons: &[Reason::Penned, Reason::TooFew, Reason::Blocked],
    ..About::BOARD_GAME
};
