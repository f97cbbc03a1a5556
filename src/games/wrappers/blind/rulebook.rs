//! The game as a [`Rulebook`], and what the catalog says of it.

use alloc::vec::Vec;

use super::{
    Blind, Rules, Umpired,
    notes::{self, Notes},
};
use crate::{
    GameState, PositionError, Rng, Rulebook, RulesError,
    engine::rulebook::{About, Listed, position_impls},
};

impl<P: Umpired> Rulebook for Blind<P> {
    type Rules = Rules<P::Rules>;
    type SetupError = P::SetupError;

    fn new(rules: Self::Rules) -> Result<Self, RulesError> {
        Ok(Self::with_umpire(P::new(rules.game)?, rules.umpire))
    }

    fn parse(text: &str, rules: Self::Rules) -> Result<Self, PositionError<P::SetupError>> {
        let mut blind =
            Self::with_umpire(P::parse(notes::open_part(text), rules.game)?, rules.umpire);
        let mut notes = Notes::new(rules.umpire);
        let would_refuse = |m| blind.is_legal(m) && !blind.position.is_legal(m);
        notes.read(text, &|cell| blind.position.has_cell(cell), &would_refuse)?;
        blind.notes = notes;
        Ok(blind)
    }

    fn rules(&self) -> Self::Rules {
        Rules { game: self.position.rules(), umpire: self.notes.umpire }
    }
}

impl<P: Umpired> Listed for Blind<P> {
    const ABOUT: &'static About = P::ABOUT;
    const HAS_SECRETS: bool = true;

    fn switches() -> Vec<&'static str> {
        let mut switches = P::switches();
        switches.push("blind");
        switches
    }

    fn has_chance(&self) -> bool {
        self.position.has_chance()
    }

    fn setup_moves(&self, layout: Option<&str>, rng: &mut dyn Rng) -> Option<Vec<P::Move>> {
        self.position.setup_moves(layout, rng)
    }
}

position_impls!([P: Umpired] Blind<P>);
