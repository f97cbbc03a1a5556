//! The hunts: one hunter that hops, against many prey that try to pen it.

mod movegen;
mod position;
mod rules;
mod scene;

pub use position::Hunt;
use position::Stage;
pub use rules::HuntRules;
pub(super) use rules::{HUNT, HuntOptions, HuntVariant};

use super::error::SetupError;
use crate::{
    PositionError,
    board::{CellBit, bits::Bits},
    engine::generator::generated,
    rulebook::{About, Definition, game},
};

impl<R: HuntRules> Definition<R, SetupError<R::Cell>> for Hunt<R> {
    const ABOUT: &'static About = R::ABOUT;

    generated!(Definition);

    #[inline]
    fn start_position(rules: R) -> Self {
        let HuntOptions { prey, free_start, first, .. } = rules.options();
        let board = R::Cell::BOARD;
        let centre = 1 << u32::midpoint(board.lowest(), board.ilog2());
        let (hunter, stage) =
            if free_start { (0, Stage::Placing) } else { (centre, Stage::turn_of(first)) };
        Self { hunter, prey, stage, rules }
    }

    #[inline]
    fn read_position(text: &str, rules: R) -> Result<Self, PositionError<SetupError<R::Cell>>> {
        Self::from_setup(&text.parse()?, rules)
    }

    #[inline]
    fn rules_in_force(&self) -> R {
        self.rules
    }
}

game!([R: HuntRules] Hunt<R>, R, SetupError<R::Cell>);
