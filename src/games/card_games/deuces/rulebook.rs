//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{
    super::{pile::TextOf, sheet::shown_as_sheet},
    MAX_SEATS, Position, Rules, SetupError, View,
    text::Sheet,
};
use crate::{
    GameState, MoveList, PositionError, Reason, Rulebook, RulesError,
    engine::rulebook::{About, Listed, position_impls},
};

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.check().map(|()| Self::undealt(rules))
    }

    #[inline]
    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        rules.check()?;
        Self::from_setup(&Sheet::read(text, TextOf::Position, rules.players)?.to_setup(), rules)
    }

    fn rules(&self) -> Rules {
        self.table.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "deuces",
        aliases: &[("big-two", "")],
        summary: "Deuces Chinese poker, or Big Two: shed a hand in ever higher plays",
        family: "cards",
        seats: 2..=MAX_SEATS as u8,
        reasons: &[Reason::Out],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        if self.table.is_dealing() {
            self.deals_as(convert)
        } else {
            MoveList::mapped(&self.legal_moves(), convert)
        }
    }
}

position_impls!(Position);
shown_as_sheet!(Position, View);
