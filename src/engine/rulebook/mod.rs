//! What the library's own games have beyond [`GameState`]: a name, rules, text and a diagram.

mod listing;
mod views;

use alloc::{string::String, vec::Vec};
use core::{error::Error, fmt, hash::Hash, str::FromStr};

pub(crate) use listing::{About, Listed, MoveCode};
pub(crate) use views::{ViewText, no_secrets, view_impls};

use crate::{
    diagram::Draw,
    engine::{
        Game, PositionError, RulesError, Secrets,
        options::{self, Options},
        spec,
    },
};

/// A game of this library: it has a name, `Rules`, position text (`Display`) and a diagram.
///
/// `Default` is the start under the default rules, and `FromStr` reads text under them. This trait is sealed.
pub trait Rulebook:
    Secrets<View: Draw + ViewText<Of = Self> + 'static, Move: MoveCode>
    + Draw
    + fmt::Display
    + Default
    + FromStr<Err = PositionError<<Self as Rulebook>::SetupError>>
    + Listed
    + 'static
{
    /// The game's options. Start from `Rules::default()` and set its fields, or parse `size=9,komi=5.5`.
    type Rules: Options
        + Copy
        + Default
        + Eq
        + Hash
        + fmt::Debug
        + fmt::Display
        + FromStr<Err = RulesError>
        + Send
        + Sync;
    /// What a position of this game may not be.
    type SetupError: Error + Send + Sync + 'static;

    /// The start of a game under `rules`.
    ///
    /// # Errors
    /// If an option is out of range, or does not go with another.
    fn new(rules: Self::Rules) -> Result<Self, RulesError>;

    /// Reads position text under `rules`.
    ///
    /// # Errors
    /// If the rules are not valid, the text is malformed, or the position breaks a limit of the game.
    fn parse(text: &str, rules: Self::Rules) -> Result<Self, PositionError<Self::SetupError>>;

    /// The rules that this position is played under.
    fn rules(&self) -> Self::Rules;

    /// The game's name and the options that differ from its defaults: `go:size=9`.
    fn spec(&self) -> String {
        spec_of::<Self>(self.rules())
    }
}

pub(crate) fn spec_of<P: Rulebook>(rules: P::Rules) -> String {
    #[inline(never)]
    fn write(
        name: &str,
        mut options: Vec<(&'static str, String)>,
        switches: &[&'static str],
    ) -> String {
        options.extend(switches.iter().map(|&switch| (switch, "on".into())));
        spec::extended(name.into(), &options)
    }
    write(P::ABOUT.name, options::changed(rules, P::Rules::default()), &P::switches())
}

impl<P: Rulebook> Game<P> {
    /// The position's [`spec`](Rulebook::spec), with the limits that differ from the game's defaults.
    pub fn spec(&self) -> String {
        spec::with_limits(
            self.start().spec(),
            self.limits(),
            self.start().default_limits(),
            P::ABOUT.repeats,
        )
    }
}

/// Gives a position type what follows from [`Rulebook`]: `Default`, `FromStr`, `Debug` and serde.
macro_rules! position_impls {
    ($([$($generics:tt)*])? $position:path) => {
        impl<$($($generics)*)?> Default for $position {
            fn default() -> Self {
                <Self as $crate::Rulebook>::new(Default::default()).expect("the default rules are valid")
            }
        }

        impl<$($($generics)*)?> core::str::FromStr for $position {
            type Err = $crate::PositionError<<Self as $crate::Rulebook>::SetupError>;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::Rulebook>::parse(text, Default::default())
            }
        }

        impl<$($($generics)*)?> core::fmt::Debug for $position {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "Position({}, {self})", $crate::Rulebook::spec(self))
            }
        }

        $crate::text::serde_with!(
            [$($($generics)*)?] $position,
            $crate::engine::stored::serialize_position,
            $crate::engine::stored::deserialize_position
        );
    };
}
pub(crate) use position_impls;
