//! The game as a [`Rulebook`], and what the catalog says of it.

use alloc::vec::Vec;

use super::{Layout, Move, Position, SetupError, Variant, engine::Core, variant::config_of};
use crate::{
    PositionError, Rng, Rulebook, RulesError,
    engine::rulebook::{About, Listed, position_impls},
};

impl<V: Variant> Rulebook for Position<V> {
    type Rules = V;
    type SetupError = SetupError;

    fn new(rules: V) -> Result<Self, RulesError> {
        Ok(Self { core: Core::start(config_of(rules)?), rules })
    }

    fn parse(text: &str, rules: V) -> Result<Self, PositionError<SetupError>> {
        Self::read(text, rules, None)
    }

    fn rules(&self) -> V {
        self.rules
    }
}

impl<V: Variant> Listed for Position<V> {
    const ABOUT: &'static About = V::ABOUT;

    fn has_chance(&self) -> bool {
        self.core.has_chance()
    }

    fn setup_moves(&self, name: Option<&str>, rng: &mut dyn Rng) -> Option<Vec<Move>> {
        match name {
            Some(name) => self.layout_moves(&Layout::named(name)?).ok(),
            None => self.core.random_layout_moves(rng),
        }
    }
}

position_impls!([V: Variant] Position<V>);
