//! Testing one move.

use super::{Captures, Cell, IllegalMove, Move, Position};
use crate::games::lined::{
    board::{Lined, check_travel},
    moves::Action,
};

impl Position {
    /// The piece that `m` takes, if it is legal.
    #[inline]
    pub(super) fn judge(&self, m: Move) -> Result<u64, IllegalMove> {
        let forced = self.rules.captures == Captures::Forced;
        match m.0 {
            _ if self.ours == 0 || self.theirs == 0 => Err(IllegalMove::GameOver),
            Action::Travel(from, to) => {
                let taken = check_travel((from, to), (self.ours, self.theirs), self.chain)?;
                if forced && taken == 0 && self.hoppers() != 0 {
                    return Err(IllegalMove::MustCapture(Cell::of_bit(self.hoppers())));
                }
                Ok(taken)
            }
            Action::Stop => match self.chain() {
                None => Err(IllegalMove::NoChain),
                Some(hopper) if forced => Err(IllegalMove::MustCapture(hopper)),
                Some(_) => Ok(0),
            },
            Action::Huff(point) if self.marks().contains(point) => Ok(point.bit()),
            Action::Huff(point) => Err(IllegalMove::NotMarked(point)),
            Action::Place(_) => Err(IllegalMove::NothingToPlace),
        }
    }
}
