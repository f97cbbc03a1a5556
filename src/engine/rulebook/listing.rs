//! What a game tells the catalog.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::engine::{GameState, MoveList, Reason, Rng};

/// What the catalog says of a game.
#[derive(Debug)]
pub(crate) struct About {
    pub(crate) name: &'static str,
    /// Other names, each with the options that it sets.
    pub(crate) aliases: &'static [(&'static str, &'static str)],
    /// One line, with no full stop.
    pub(crate) summary: &'static str,
    /// The game's page in `docs/games/`, without `.md`.
    pub(crate) family: &'static str,
    pub(crate) seats: RangeInclusive<u8>,
    /// What players call each seat. Seats past its end go by their number.
    pub(crate) seat_names: &'static [&'static str],
    /// Every reason that a position's own outcome can give, under some options.
    pub(crate) reasons: &'static [Reason],
    /// Whether chance moves, under the default options.
    pub(crate) chance: bool,
    /// Whether views hide anything, under the default options.
    pub(crate) secrets: bool,
    /// Whether the seats arrange their own pieces before play.
    pub(crate) setup: bool,
    /// Whether `quiet` and `repetition` are options.
    pub(crate) repeats: bool,
    /// The names that [`Listed::setup_moves`] knows.
    pub(crate) layouts: &'static [&'static str],
}

impl About {
    /// What most games share: two seats, no chance and no secrets.
    pub(crate) const BOARD_GAME: Self = Self {
        name: "",
        aliases: &[],
        summary: "",
        family: "",
        seats: 2..=2,
        seat_names: &[],
        reasons: &[],
        chance: false,
        secrets: false,
        setup: false,
        repeats: true,
        layouts: &[],
    };
}

/// The side of [`Rulebook`] that only the library sees.
///
/// ```compile_fail,E0624
/// fn switches<P: ludorum::Rulebook>() {
///     P::switches();
/// }
/// ```
pub(crate) trait Listed: GameState {
    const ABOUT: &'static About;
    /// Whether views hide anything, which a wrapper can change.
    const HAS_SECRETS: bool = Self::ABOUT.secrets;

    /// The options that this type stands for being `on`, as a wrapper does.
    fn switches() -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether chance moves under this position's options.
    fn has_chance(&self) -> bool {
        Self::ABOUT.chance
    }

    /// The image of each legal move, in their order. A game may write them straight into the list.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        MoveList::mapped(&self.legal_moves(), convert)
    }

    /// The moves that finish the set-up of the seat on turn, by a named layout or else at random.
    /// `None` if it is not setting up, or the layout is unknown or does not fit.
    fn setup_moves(&self, _layout: Option<&str>, _rng: &mut dyn Rng) -> Option<Vec<Self::Move>> {
        None
    }
}

/// A move as a number of at most 56 bits, for the catalog's handles.
pub(crate) trait MoveCode: Sized {
    fn code(self) -> u64;
    /// Only ever given what [`code`](Self::code) returned for a move of this type.
    fn from_code(code: u64) -> Self;
}
