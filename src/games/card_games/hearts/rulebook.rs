//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{
    super::{pile::TextOf, sheet::shown_as_sheet},
    MAX_SEATS, Position, Rules, SetupError, Table, View,
    text::Sheet,
};
use crate::{
    MoveList, PositionError, Reason, Rulebook, RulesError,
    engine::{
        options::check_ranges,
        rulebook::{About, Listed, position_impls},
    },
};

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        check_ranges(rules)?;
        Ok(Self::undealt(Table::new(rules, [0; MAX_SEATS], rules.cycle()[0])))
    }

    #[inline]
    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check_ranges(rules)?;
        Self::from_setup(&Sheet::read(text, TextOf::Position, rules.players)?.to_setup(), rules)
    }

    fn rules(&self) -> Rules {
        self.table.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "hearts",
        summary: "The trick-taking game of avoiding hearts, with a kitty, for three or four seats",
        family: "cards",
        seats: 3..=4,
        reasons: &[Reason::Score],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        self.table.moves_as(self.source(), convert)
    }
}

position_impls!(Position);
shown_as_sheet!(Position, View);
