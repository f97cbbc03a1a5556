//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{Position, Rules, Setup, SetupError, Variant};
use crate::{
    PositionError, Rulebook, RulesError,
    engine::{
        generator::generated,
        rulebook::{About, Listed, no_secrets, position_impls},
    },
};

impl<V: Variant> Rulebook for Position<V> {
    type Rules = Rules<V>;
    type SetupError = SetupError<V>;

    fn new(rules: Rules<V>) -> Result<Self, RulesError> {
        Ok(Self::from_valid_setup(&Setup::start(), rules))
    }

    fn parse(text: &str, rules: Rules<V>) -> Result<Self, PositionError<SetupError<V>>> {
        Self::from_setup(&text.parse()?, rules)
    }

    #[inline]
    fn rules(&self) -> Rules<V> {
        self.rules
    }
}

impl<V: Variant> Listed for Position<V> {
    const ABOUT: &'static About = V::ABOUT;

    generated!(Listed);
}

position_impls!([V: Variant] Position<V>);
no_secrets!([V: Variant] Position<V>);
