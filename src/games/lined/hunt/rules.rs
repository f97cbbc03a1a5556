//! What sets one hunt apart from another.

use core::{fmt, hash::Hash, str::FromStr};

use super::Side;
use crate::{
    Reason, RulesError,
    engine::{options::Options, rulebook::About},
    games::lined::board::Point,
};

/// The `Rules` of [`hound_and_hare`](crate::hound_and_hare) or [`fox_and_geese`](crate::fox_and_geese).
/// This trait is sealed.
pub trait HuntRules: Variant {
    /// A point of this hunt's board.
    type Cell: Point;
}

/// The side of [`HuntRules`] that only the library sees.
pub(crate) trait Variant:
    Options + Eq + Hash + fmt::Debug + fmt::Display + FromStr<Err = RulesError> + Send + Sync + 'static
{
    const ABOUT: &'static About;

    fn terms(self) -> Terms;
}

/// One hunt's options, in the words that all hunts share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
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
