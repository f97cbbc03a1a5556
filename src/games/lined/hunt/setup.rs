//! The one validation that makes a position of a set-up.

use super::{Hunt, HuntRules, Side, Terms, movegen::Stage};
use crate::{
    CellSet, PositionError,
    board::bits::Bits,
    engine::options::check_ranges,
    games::lined::{board::Point, error::SetupError, setup::Setup},
};

fn stage_of<P: Point>(setup: &Setup<P, Side>, terms: Terms) -> Result<Stage, SetupError<P>> {
    let [hunters, prey] = setup.pieces.map(CellSet::bits);
    let too_few = prey.count() < terms.min_prey.into();
    let may_wait = terms.free_start && setup.side == Side::Hunter && !too_few && prey != P::BOARD;
    match hunters.count() {
        0 if !may_wait => return Err(SetupError::NoHunter),
        0 | 1 => {}
        _ => return Err(SetupError::TooManyHunters),
    }
    match setup.chain {
        Some(_) if !terms.chains => return Err(SetupError::ChainsOff),
        Some(_) if setup.side == Side::Prey => return Err(SetupError::PreyChain),
        _ => setup.check_chain()?,
    }
    Ok(match setup.chain {
        _ if too_few => Stage::TooFew,
        Some(_) => Stage::Chain,
        None if hunters == 0 => Stage::Placing,
        None => Stage::turn_of(setup.side),
    })
}

impl<R: HuntRules> Hunt<R> {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// With too few prey the hunt is over, so the position has the prey on turn and no chain.
    ///
    /// # Errors
    /// If an option is out of range, there is not exactly one hunter on the board or waiting to be
    /// placed, or the chain is not one that the hunter could go on with.
    pub fn from_setup(
        setup: &Setup<R::Cell, Side>,
        rules: R,
    ) -> Result<Self, PositionError<SetupError<R::Cell>>> {
        check_ranges(rules)?;
        let stage = stage_of(setup, rules.terms()).map_err(PositionError::Invalid)?;
        let [hunter, prey] = setup.pieces.map(CellSet::bits);
        Ok(Self { hunter, prey, stage, rules })
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup<R::Cell, Side> {
        let pieces = Side::ALL.map(|side| self.pieces(side));
        Setup { pieces, side: self.side_to_move(), chain: self.chain(), marks: 0 }
    }
}
