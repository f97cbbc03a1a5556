//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{error::SetupError, position::Position, rules::Rules, setup::Setup};
use crate::{
    PositionError, Reason, Rulebook, RulesError,
    engine::{
        generator::generated,
        rulebook::{About, Listed, no_secrets, position_impls},
    },
};

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        Ok(Self::from_valid_setup(&Setup::start(), rules))
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&text.parse()?, rules)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "nine-mens-morris",
        aliases: &[("morris", "")],
        summary: "Place nine pieces, then move them: three in a row take an enemy piece",
        family: "morris",
        seat_names: &["White", "Black"],
        reasons: &[Reason::TwoLeft, Reason::Blocked],
        ..About::BOARD_GAME
    };

    generated!(Listed);
}

position_impls!(Position);
no_secrets!(Position);
