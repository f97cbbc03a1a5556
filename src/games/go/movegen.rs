//! Which moves are legal, and how they are played and drawn.

use super::{
    Cell, CellSet, IllegalMove, Move, Position, board::flip_bit, cell::touching,
    position::PASSES_TO_END,
};
use crate::{Color, board::bits::Bits, cpu};

impl Position {
    /// Where the side on turn may put a stone, in a game that is not over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn playable(&self) -> CellSet {
        let empty = self.board.empty();
        // Only a point with no empty neighbour can be suicide, and there are few of those.
        let enclosed = empty - touching(empty, empty);
        let mut playable = empty.bits();
        if !enclosed.is_empty() {
            for (index, word) in enclosed.bits().0.into_iter().enumerate() {
                let mut barred = 0;
                for bit in word.ones() {
                    barred |= u64::from(!self.admits(Cell(64 * index as u16 + bit as u16))) << bit;
                }
                playable.0[index] ^= barred;
            }
        }
        if playable.has(self.ko.0.into()) {
            flip_bit(&mut playable, self.ko.0.into());
        }
        CellSet::from_bits(playable)
    }

    /// The legal move whose index `choose` gives, once told how many there are. The game is not over.
    pub(super) fn choose_move(&self, choose: &mut dyn FnMut(u32) -> u32) -> Move {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| {
                let points = self.playable().bits();
                let index = choose(points.count() + u32::from(self.may_pass()));
                if index < points.count() {
                    Cell(points.nth(index, cpu) as u16).into()
                } else {
                    Move::PASS
                }
            },
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn may_pass(&self) -> bool {
        self.stones_to_place == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn admits(&self, cell: Cell) -> bool {
        self.board.supports(cell, self.side, self.rules.suicide) != 0
    }

    /// Whether a playout may put a stone on this empty point.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn suits_playout(&self, cell: Cell) -> bool {
        let (board, side) = (&self.board, self.side);
        if cell == self.ko || board.has_empty_neighbour(cell) {
            return cell != self.ko;
        }
        // Whether an enclosed point is one side's eye or the other's is a coin toss, so one branch
        // refuses both.
        board.supports(cell, side, self.rules.suicide) & board.unless_eye(cell, side) != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_empty(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.board.is_empty(cell) {
            Ok(())
        } else if self.cells().contains(cell) {
            Err(IllegalMove::Occupied(cell))
        } else {
            Err(IllegalMove::NoSuchCell(cell))
        }
    }

    /// Black stays on turn until its last free handicap stone is down.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn side_after_stone(&self) -> Color {
        if self.stones_to_place > 1 { self.side } else { self.side.other() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn place(&mut self, cell: Cell) {
        let side = self.side;
        self.ko = Cell::NOWHERE;
        if let Some(taken) = self.board.place(cell, side) {
            self.take_prisoners(side, taken.enemies);
            self.take_prisoners(!side, taken.own);
            self.ko = taken.ko.unwrap_or(Cell::NOWHERE);
        }
        self.passes = 0;
        self.side = self.side_after_stone();
        self.stones_to_place = self.stones_to_place.saturating_sub(1);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pass(&mut self) {
        self.ko = Cell::NOWHERE;
        self.passes = PASSES_TO_END.min(self.passes + 1);
        self.side = !self.side;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_prisoners(&mut self, side: Color, count: u32) {
        self.prisoners[side as usize] = self.prisoners(side).saturating_add(count);
    }
}
