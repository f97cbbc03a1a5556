//! What makes one game of the family.

use core::{
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use super::{Cell, Piece, Role, Setup, Stage, engine::Core, geometry::Width, rules::Config};
use crate::{
    Limits, Reason, RulesError, Seat, SeededRng,
    engine::options::{self, Options},
    rulebook::About,
};

/// The `Rules` of one of these games. The type names the game, as in `Position<yalta::Rules>`.
///
/// This trait is sealed.
pub trait Variant: FortressRules {}

impl<V: FortressRules> Variant for V {}

/// What one game has that the others do not.
pub(crate) trait FortressRules:
    Options + Eq + Hash + Debug + Display + FromStr<Err = RulesError> + Send + Sync + 'static
{
    /// Wide enough for the game's largest board.
    type Bits: Width;
    const ABOUT: &'static About;
    const LIMITS: Limits = Limits::new(150, 5);

    /// Refuses options that are each in range, but do not go together.
    fn check(self) -> Result<(), RulesError> {
        Ok(())
    }

    /// The engine's form of valid rules.
    fn config(self) -> Config;

    /// Plays random moves, and returns how many and the draw that stands if the game has no outcome of its own.
    #[inline]
    fn playout(core: &mut Core<Self::Bits>, rng: SeededRng, limits: Limits) -> (u32, Reason) {
        core.playout(rng, limits)
    }
}

/// The engine's form of rules that a user gives, which may not be valid.
pub(super) fn config_of(rules: impl FortressRules) -> Result<Config, RulesError> {
    options::check_ranges(rules)?;
    rules.check()?;
    Ok(rules.config())
}

pub(super) const SEAT_NAMES: &[&str] = &["White", "Black", "Red", "Blue"];

pub(super) const TWO_SEATS: About = About {
    family: "fortress",
    seat_names: SEAT_NAMES.split_at(2).0,
    reasons: &[Reason::Checkmate, Reason::Stalemate],
    secrets: true,
    setup: true,
    ..About::BOARD_GAME
};

#[inline]
pub(super) fn start(config: &Config) -> Setup {
    use Role::*;
    let mut setup = Setup::empty();
    if !config.has_chess_array() {
        setup.stage = Stage::SettingUp;
        return setup;
    }
    for seat in 0..config.seats() {
        for (file, officer) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
        {
            let cell = |rank| -> Cell { config.shape.lettered(seat, file, rank) };
            let ranks = 2 + u8::from(config.has_checkers);
            for (rank, role) in (0..ranks).zip([officer, Pawn, Checker]) {
                setup.put(cell(rank), Piece::new(role, Seat::new(seat)));
            }
            setup.castling.extend((officer == Rook).then(|| cell(0)));
        }
    }
    match config.first {
        super::First::Seat(seat) => setup.seat = seat,
        super::First::Toss => setup.stage = Stage::Toss,
    }
    setup
}

/// Gives a game's module the names that every game has.
macro_rules! game_types {
    ($(#[$example:meta])* $game:literal $(, $layout:ident)?) => {
        pub use $crate::games::fortress::{
            Action, Cell, CellSet, IllegalMove, Move, Piece, Role, Setup, SetupError, Stage,
        };

        #[doc = concat!("A position of ", $game, ".")]
        #[doc = ""]
        $(#[$example])*
        pub type Position = $crate::games::fortress::Position<Rules>;
        #[doc = concat!("What one observer may know of a position of ", $game, ".")]
        pub type View = $crate::games::fortress::View<Rules>;
        $(
            #[doc = concat!("One seat's set-up in ", $game, ".")]
            pub type $layout = $crate::games::fortress::Layout<Rules>;
        )?
    };
}
pub(super) use game_types;
