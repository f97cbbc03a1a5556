//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{Position, Rules, Setup, SetupError};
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

    fn new(_: Rules) -> Result<Self, RulesError> {
        Ok(Self::START)
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&text.parse::<Setup>()?, rules)
    }

    fn rules(&self) -> Rules {
        Rules {}
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "checkers",
        aliases: &[("draughts", "")],
        summary: "English draughts: men and kings on 32 dark cells, with compulsory capture",
        family: "checkers",
        seat_names: &["Black", "White"],
        reasons: &[Reason::NoPieces, Reason::Blocked],
        ..About::BOARD_GAME
    };

    generated!(Listed);
}

position_impls!(Position);
no_secrets!(Position);
