//! The game as a [`Rulebook`], and what the catalog says of it.

use alloc::vec::Vec;

use super::{Progressive, Serial};
use crate::{
    PositionError, Rng, Rulebook, RulesError,
    engine::rulebook::{About, Listed, position_impls},
};

impl<P: Serial> Rulebook for Progressive<P> {
    type Rules = P::Rules;
    type SetupError = P::SetupError;

    fn new(rules: P::Rules) -> Result<Self, RulesError> {
        P::new(rules).map(Self::from)
    }

    fn parse(text: &str, rules: P::Rules) -> Result<Self, PositionError<P::SetupError>> {
        P::parse_in(text, rules).map(|(position, more, series)| Self { position, more, series })
    }

    fn rules(&self) -> P::Rules {
        self.position.rules()
    }
}

impl<P: Serial> Listed for Progressive<P> {
    const ABOUT: &'static About = P::ABOUT;

    fn switches() -> Vec<&'static str> {
        ["progressive"].into()
    }

    fn has_chance(&self) -> bool {
        self.position.has_chance()
    }

    fn setup_moves(&self, layout: Option<&str>, rng: &mut dyn Rng) -> Option<Vec<P::Move>> {
        self.position.setup_moves(layout, rng)
    }
}

position_impls!([P: Serial] Progressive<P>);
