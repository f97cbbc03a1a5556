//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{Position, Rules, SetupError, handicap};
use crate::{
    PositionError, Reason, Rulebook, RulesError,
    engine::rulebook::{About, Listed, no_secrets, position_impls},
    text::Scanner,
};

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.check().map(|()| Self::unchecked(&handicap::start(rules), rules))
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        rules.check()?;
        let (ranks, size) = (text.split('/').count(), rules.size);
        if ranks > 1 && ranks != size.into() {
            return Err(PositionError::Invalid(SetupError::WrongSize { ranks, size }));
        }
        Self::from_setup(&Scanner::whole(text, |scanner| super::text::read(scanner, size))?, rules)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "go",
        aliases: &[("weiqi", ""), ("baduk", ""), ("igo", "")],
        summary: "Surround territory and enemy stones, on a board of 2 to 19 lines",
        family: "go",
        seat_names: &["Black", "White"],
        reasons: &[Reason::Score],
        repeats: false,
        ..About::BOARD_GAME
    };
}

position_impls!(Position);
no_secrets!(Position);
