//! What superko compares. The history that it is compared with is `Game`'s.

use super::{Cell, CellSet, Ko, Position};
use crate::{Color, engine::key::key_of};

/// The stones of a board, indexed by colour, and the side to move where that counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stones {
    stones: [CellSet; 2],
    side: Option<Color>,
}

impl Stones {
    pub(super) const fn with_side(self, side: Color) -> Self {
        Self { side: Some(side), ..self }
    }

    pub(super) fn key(&self) -> u64 {
        let mut words = [self.side.map_or(2, |side| side as u64); 13];
        words[..6].copy_from_slice(&self.stones[0].bits().0);
        words[6..12].copy_from_slice(&self.stones[1].bits().0);
        key_of(words)
    }

    /// What `rule` sees of these stones with `side` to move: nothing, if it is not a superko rule.
    fn under(self, rule: Ko, side: Color) -> Option<Self> {
        match rule {
            Ko::Simple => None,
            Ko::Positional => Some(self),
            Ko::Situational => Some(self.with_side(side)),
        }
    }
}

impl Position {
    pub(super) fn stones(&self) -> Stones {
        Stones { stones: Color::ALL.map(|side| self.pieces(side)), side: None }
    }

    #[inline]
    pub(super) fn superko_stones(&self) -> Option<Stones> {
        self.stones().under(self.rules.ko, self.side)
    }

    /// As [`superko_stones`](Self::superko_stones) after a stone on `cell`, without copying the position.
    pub(super) fn superko_stones_after(&self, cell: Cell) -> Option<Stones> {
        self.check_empty(cell).ok()?;
        let (mut after, side) = (self.stones(), self.side);
        if self.board.liberty_sides(cell, side, false) != 0 {
            after.stones[side as usize] |= cell.into();
            after.stones[!side as usize] -= self.board.in_atari_at(cell, !side);
        } else {
            after.stones[side as usize] -= self.board.in_atari_at(cell, side);
        }
        after.under(self.rules.ko, self.side_after_stone())
    }
}
