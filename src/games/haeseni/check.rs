//! Testing one move.

use super::{LAST, SIX, error::IllegalMove, movegen::START, position::Position};
use crate::board::bits::Bits;

impl Position {
    pub(super) fn check_enter(&self) -> Result<(), IllegalMove> {
        if self.throw != SIX {
            Err(IllegalMove::NeedsSix)
        } else if !self.has_piece_out() {
            Err(IllegalMove::NoPieceOut)
        } else if self.own() & START != 0 {
            Err(IllegalMove::OwnPiece)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_advance(&self, from: u8) -> Result<(), IllegalMove> {
        if from > LAST || !self.own().has(from.into()) {
            Err(IllegalMove::NoPiece(from))
        } else if self.movable().has(from.into()) {
            Ok(())
        } else if self.unblocked().has(from.into()) {
            Err(IllegalMove::MustClearStart)
        } else if from + self.throw > LAST {
            Err(IllegalMove::PastHome)
        } else {
            Err(IllegalMove::OwnPiece)
        }
    }
}
