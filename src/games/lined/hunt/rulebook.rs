//! The game as a [`Rulebook`], and what the catalog says of it.

use super::{Hunt, HuntRules, Terms, movegen::Stage};
use crate::{
    PositionError, Rulebook, RulesError,
    board::{CellBit, bits::Bits},
    engine::{
        generator::generated,
        options::check_ranges,
        rulebook::{About, Listed, no_secrets, position_impls},
    },
    games::lined::error::SetupError,
};

impl<R: HuntRules> Rulebook for Hunt<R> {
    type Rules = R;
    type SetupError = SetupError<R::Cell>;

    fn new(rules: R) -> Result<Self, RulesError> {
        check_ranges(rules)?;
        let Terms { prey, free_start, first, .. } = rules.terms();
        let board = R::Cell::BOARD;
        let centre = 1 << u32::midpoint(board.lowest(), board.ilog2());
        let (hunter, stage) =
            if free_start { (0, Stage::Placing) } else { (centre, Stage::turn_of(first)) };
        Ok(Self { hunter, prey, stage, rules })
    }

    fn parse(text: &str, rules: R) -> Result<Self, PositionError<Self::SetupError>> {
        Self::from_setup(&text.parse()?, rules)
    }

    fn rules(&self) -> R {
        self.rules
    }
}

impl<R: HuntRules> Listed for Hunt<R> {
    const ABOUT: &'static About = R::ABOUT;

    generated!(Listed);
}

position_impls!([R: HuntRules] Hunt<R>);
no_secrets!([R: HuntRules] Hunt<R>);
