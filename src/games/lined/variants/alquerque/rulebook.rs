//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{Color, Position, Rules, SetupError};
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
        let (ours, theirs) = (0b11000_11111_11111, 0b11111_11111_00011 << 10);
        Ok(Self { ours, theirs, chain: 0, marks: 0, side: Color::White, rules })
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&text.parse()?, rules)
    }

    fn rules(&self) -> Rules {
        self.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "alquerque",
        aliases: &[("alquerques", "")],
        summary: "The ancestor of checkers: twelve pieces a side on a lined board, with huffing",
        family: "alquerque-and-hunts",
        seat_names: &["White", "Black"],
        reasons: &[Reason::NoPieces, Reason::Blocked],
        ..About::BOARD_GAME
    };

    generated!(Listed);
}

position_impls!(Position);
no_secrets!(Position);
