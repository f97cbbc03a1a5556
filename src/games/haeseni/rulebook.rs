//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{error::SetupError, position::Position, rules::Rules, text};
use crate::{
    PositionError, Reason, Rulebook, RulesError,
    engine::{
        generator::generated,
        options::check_ranges,
        rulebook::{About, Listed, no_secrets, position_impls},
    },
};

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        check_ranges(rules)?;
        Ok(Self { pieces: [0; 4], rules, quarter: 0, throw: 0, passes: 0 })
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check_ranges(rules)?;
        Self::from_setup(&text::read_setup(text, rules.players)?, rules)
    }

    fn rules(&self) -> Rules {
        self.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "haeseni-chess",
        summary: "A dice race of the Ludo family, for two to four seats",
        seat_names: &["Red", "Blue", "Green", "Yellow"],
        family: "haeseni",
        seats: 2..=4,
        reasons: &[Reason::Home],
        chance: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    generated!(Listed);
}

position_impls!(Position);
no_secrets!(Position);
