//! Testing one move.

use super::{
    error::IllegalMove,
    mills::Gaps,
    moves::Move,
    position::{Phase, Position},
};
use crate::board::bits::Bits;

impl Position {
    /// Whether the piece of `m` would complete a line where it stops.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn completes_line(&self, m: Move) -> bool {
        Gaps::of(self.own.placed() & !u32::bit(m.from.into())).all().has(m.to.into())
    }

    /// Tests the placing or moving of the piece, whatever the move takes.
    #[inline]
    pub(super) fn check_arrival(&self, m: Move) -> Result<(), IllegalMove> {
        let phase = self.phase(self.side);
        match m.from() {
            _ if self.is_decided() => Err(IllegalMove::GameOver),
            None if phase != Phase::Placing => Err(IllegalMove::NothingToPlace),
            Some(_) if phase == Phase::Placing => Err(IllegalMove::MustPlace),
            Some(from) if self.enemy.placed().has(m.from.into()) => {
                Err(IllegalMove::NotYourPiece(from))
            }
            Some(from) if !self.own.placed().has(m.from.into()) => Err(IllegalMove::NoPiece(from)),
            _ if !self.empty_points().has(m.to.into()) => Err(IllegalMove::Occupied(m.to())),
            Some(from) if phase == Phase::Moving && !from.neighbours().contains(m.to()) => {
                Err(IllegalMove::Unreachable { from, to: m.to() })
            }
            _ => Ok(()),
        }
    }

    /// Tests what a move takes, given that its piece may go where it does.
    #[inline]
    pub(super) fn check_taking(&self, m: Move) -> Result<(), IllegalMove> {
        match (self.completes_line(m), m.capture()) {
            (false, None) => Ok(()),
            (false, Some(_)) => Err(IllegalMove::NoMill),
            (true, _) if self.takings().has(m.taken.into()) => Ok(()),
            (true, None) => Err(IllegalMove::MustTake),
            (true, Some(cell)) if self.enemy.placed().has(m.taken.into()) => {
                Err(IllegalMove::InMill(cell))
            }
            (true, Some(cell)) => Err(IllegalMove::NothingToTake(cell)),
        }
    }
}
