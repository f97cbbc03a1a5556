//! Testing one move.

use super::{Hunt, HuntRules, movegen::Stage};
use crate::games::lined::{
    board::{Lined, check_travel, hopped},
    error::IllegalMove,
    moves::{Action, Move},
};

impl<R: HuntRules> Hunt<R> {
    /// The prey that `m` takes, if it is legal.
    #[inline]
    pub(super) fn judge(&self, m: Move<R::Cell>) -> Result<u64, IllegalMove<R::Cell>> {
        let Self { hunter, prey, .. } = *self;
        match (self.stage, m.0) {
            (Stage::TooFew, _) => Err(IllegalMove::GameOver),
            (Stage::Prey, Action::Travel(from, to)) => self.check_prey_step(from, to).map(|()| 0),
            (Stage::Hunter, Action::Travel(from, to)) => {
                check_travel((from, to), (hunter, prey), 0)
            }
            (Stage::Chain, Action::Travel(from, to)) => {
                check_travel((from, to), (hunter, prey), hunter)
            }
            (Stage::Chain, Action::Stop) => Ok(0),
            (Stage::Placing, Action::Place(point)) if prey & point.bit() == 0 => Ok(0),
            (Stage::Placing, Action::Place(point)) => Err(IllegalMove::Occupied(point)),
            (Stage::Placing, _) => Err(IllegalMove::MustPlace),
            (_, Action::Stop) => Err(IllegalMove::NoChain),
            (_, Action::Huff(point)) => Err(IllegalMove::NotMarked(point)),
            (_, Action::Place(_)) => Err(IllegalMove::NothingToPlace),
        }
    }

    #[inline]
    fn check_prey_step(&self, from: R::Cell, to: R::Cell) -> Result<(), IllegalMove<R::Cell>> {
        if self.prey & from.bit() != 0 && hopped(from, to) != 0 {
            return Err(IllegalMove::PreyCannotHop);
        }
        check_travel((from, to), (self.prey, self.hunter), 0)?;
        let ((file, rank), (to_file, to_rank)) = (from.file_and_rank(), to.file_and_rank());
        if self.rules.terms().straight_prey && file != to_file && rank != to_rank {
            return Err(IllegalMove::NotStraight);
        }
        Ok(())
    }
}
