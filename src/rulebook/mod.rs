//! What the library's own games have beyond [`GameState`]: a name, rules, text and a diagram.

mod definition;
#[cfg(feature = "catalog")]
mod layout;
#[cfg(feature = "serde")]
pub(crate) mod stored;
mod views;

use alloc::{string::String, vec::Vec};
use core::{error::Error, fmt, hash::Hash, str::FromStr};

pub(crate) use definition::{About, Definition, Described, Encoded, MoveCode, game, order_by_code};
#[cfg(feature = "catalog")]
pub(crate) use layout::LayoutBuilder;
pub(crate) use views::ViewText;

use crate::{
    diagram::Draw,
    engine::{
        Game, GameState, PositionError, RulesError, Secrets,
        options::{self, Options},
        spec,
    },
};

/// A game of this library: it has a name, `Rules`, position text (`Display`) and a diagram.
///
/// `Default` is the start under the default rules, and `FromStr` reads text under them. This trait is sealed.
/// Generic code that wants scenes or action numbers too asks for `P: Rulebook + Encode`: see [`Encode`](crate::encoding::Encode).
///
/// ```
/// use ludorum::{go, prelude::*};
///
/// let position = go::Position::new("size=9".parse()?)?;
/// assert_eq!(position.spec(), "go:size=9");
/// assert_eq!(go::Position::parse(&position.to_string(), position.rules())?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Rulebook:
    Secrets<
        View: Draw + Described<<Self as GameState>::Move> + ViewText<Of = Self> + 'static,
        Move: MoveCode,
    > + Draw
    + fmt::Display
    + Default
    + FromStr<Err = PositionError<<Self as Rulebook>::SetupError>>
    + Definition<<Self as Rulebook>::Rules, <Self as Rulebook>::SetupError>
    + Described<<Self as GameState>::Move>
    + Encoded<<Self as GameState>::Move>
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

/// Refuses rules that a spec could not give, or that do not go together.
pub(crate) fn check_rules<P: Rulebook>(rules: P::Rules) -> Result<(), RulesError> {
    options::check_ranges(rules)?;
    P::check_rules(rules)
}
