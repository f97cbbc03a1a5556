//! What the catalog knows of one game.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::{
    any::TypeId,
    fmt,
    hash::{Hash, Hasher},
    ops::RangeInclusive,
};

use super::{
    Traits,
    erased::{Maker, Rules},
};
use crate::{
    GameState, Reason, Rulebook, RulesError, Seat, Values,
    engine::{
        options::{Field, Options},
        spec::{GameLimits, Spec},
    },
    rulebook::{About, MoveCode},
};

/// One option of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOption {
    name: &'static str,
    help: &'static str,
    values: Values,
    default: String,
}

impl GameOption {
    /// The option's name in a spec.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// One line on what it does.
    pub const fn help(&self) -> &'static str {
        self.help
    }

    /// The values that it takes. Some may not go with the values of other options.
    pub const fn values(&self) -> &Values {
        &self.values
    }

    /// Its value where a spec does not give it.
    pub fn default_value(&self) -> &str {
        &self.default
    }
}

type VisitFields = fn(&mut Spec, &mut dyn FnMut(Field<'_>));

/// One game of the catalog.
pub struct Entry {
    pub(super) about: &'static About,
    /// The game that this one is some options of, or else its own name.
    pub(super) base: &'static str,
    /// The options that the game's name sets.
    pub(super) preset: &'static str,
    /// Visits the game's options, with the values that a spec gives them.
    pub(super) fields: VisitFields,
    pub(super) open: fn(&mut Spec) -> Result<Box<dyn Maker>, RulesError>,
    pub(super) write_move: fn(u64, &mut fmt::Formatter<'_>) -> fmt::Result,
    pub(super) move_type: fn() -> TypeId,
}

/// Visits the options of an `O`, with the values that `spec` gives them.
pub(super) fn visit_fields<O: Options>(spec: &mut Spec, visit: &mut dyn FnMut(Field<'_>)) {
    spec.take(O::default()).unwrap_or_default().fields(visit);
}

/// Settles on `P`, with the rules that `spec` gives it.
pub(super) fn open_as<P: Rulebook>(spec: &mut Spec) -> Result<Box<dyn Maker>, RulesError> {
    Ok(Box::new(Rules::<P>(spec.take(P::Rules::default())?)))
}

impl Entry {
    pub(super) const fn of<P: Rulebook>() -> Self {
        Self {
            about: P::ABOUT,
            base: P::ABOUT.name,
            preset: "",
            fields: visit_fields::<P::Rules>,
            open: open_as::<P>,
            write_move: |code, f| fmt::Display::fmt(&P::Move::from_code(code), f),
            move_type: TypeId::of::<P::Move>,
        }
    }

    /// The game's name in a spec.
    pub const fn name(&self) -> &'static str {
        self.about.name
    }

    /// Its other names. Some also set options.
    pub fn aliases(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.about.aliases.iter().map(|&(alias, _)| alias)
    }

    /// One line on what the game is.
    pub const fn summary(&self) -> &'static str {
        self.about.summary
    }

    /// The family that the game belongs to, to group a menu by. It names the game's page in the
    /// manual's `docs/games/`, and may change with the manual.
    pub const fn family(&self) -> &'static str {
        self.about.family
    }

    /// How many seats can play, under any options.
    pub fn seat_counts(&self) -> RangeInclusive<u8> {
        self.about.seats.clone()
    }

    /// What players call a seat, if it has a name: `White`, `Attackers`.
    pub fn seat_name(&self, seat: Seat) -> Option<&'static str> {
        self.about.seat_names.get(seat.index()).copied()
    }

    /// What a front end must be ready for, under the default options. For a game under other
    /// options, ask [`AnyPosition::traits`](super::AnyPosition::traits).
    pub fn traits(&self) -> Traits {
        Traits::new(self.about.chance, self.about.secrets, self.about.setup)
    }

    /// The reasons that a position's own outcome can give, under any options.
    pub const fn reasons(&self) -> &'static [Reason] {
        self.about.reasons
    }

    /// The ready-made set-ups that [`AnyPosition::setup_moves`](super::AnyPosition::setup_moves) knows.
    pub const fn layouts(&self) -> &'static [&'static str] {
        self.about.layouts
    }

    /// The game's options, its [`Limits`](crate::Limits) last.
    pub fn options(&self) -> Vec<GameOption> {
        let limits = super::start(self.name())
            .map(|game| game.position().default_limits())
            .unwrap_or_default();
        let mut options = Vec::new();
        self.visit_options(limits, &mut |field| {
            let default = field.text().unwrap_or_else(|| field.usual.into());
            options.push(GameOption {
                name: field.name,
                help: field.help,
                values: field.values,
                default,
            });
        });
        options
    }

    /// The last entry that is this game with options that `spec` has, or else this one.
    pub(super) fn under(&'static self, spec: &str) -> &'static Self {
        let has = |preset| spec.split([':', ',']).any(|option| option == preset);
        let fits = |entry: &&Self| entry.base == self.base && has(entry.preset);
        super::games().iter().rfind(fits).unwrap_or(self)
    }

    pub(super) fn option_names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        self.visit_options(crate::Limits::NONE, &mut |field| names.push(field.name));
        names
    }

    fn visit_options(&self, limits: crate::Limits, visit: &mut dyn FnMut(Field<'_>)) {
        let mut spec = Spec::default();
        spec.preset(self.preset);
        (self.fields)(&mut spec, visit);
        GameLimits { limits, repeats: self.about.repeats }.fields(visit);
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Entry {}

impl Hash for Entry {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name().hash(hasher);
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry").field("name", &self.name()).finish_non_exhaustive()
    }
}
