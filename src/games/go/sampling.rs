//! Random moves: any legal move, or one that fills no eye, as in a playout.

use super::{Cell, Move, Position};
use crate::{GameState, MoveList, Pace, Rng, board::bits::Bits, cpu, engine::pick};

/// How many random empty points are tried before all those that would do are listed.
const REJECTION_SAMPLES: u32 = 8;

impl Position {
    /// The legal move whose index `choose` gives, once told how many there are. The game is not over.
    pub(super) fn choose_move(&self, choose: &mut dyn FnMut(u32) -> u32) -> Move {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| {
                let points = self.legal_points().bits();
                let index = choose(points.count() + u32::from(self.may_pass()));
                if index < points.count() {
                    Cell(points.nth(index, cpu) as u16).into()
                } else {
                    Move::PASS
                }
            },
        )
    }

    #[inline]
    pub(super) fn sample_playout_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        if self.is_over() {
            return None;
        }
        for _ in 0..REJECTION_SAMPLES {
            let cell = self.board.nth_empty(rng.below(self.board.empty_count()));
            if self.suits_playout(cell) {
                return Some(cell.into());
            }
        }
        let empties = (0..self.board.empty_count()).map(|n| self.board.nth_empty(n));
        let moves: MoveList<Cell> = empties.filter(|&cell| self.suits_playout(cell)).collect();
        Some(pick(&moves, rng).map_or(Move::PASS, Move::place))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn play_random_move<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Option<Pace> {
        if self.is_over() {
            return None;
        }
        // Sampling without replacement is exactly uniform over the points that suit. Scanning on
        // from a random point is not: it favours those that follow a run of eyes.
        let mut left = self.board.empty_count();
        while left > 0 {
            let picked = rng.below(left);
            let cell = self.board.nth_empty(picked);
            if self.suits_playout(cell) {
                self.place(cell);
                return Some(Pace::Progress);
            }
            left -= 1;
            self.board.swap_empties(picked, left);
        }
        self.pass();
        Some(Pace::Quiet)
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
        board.liberty_sides(cell, side, self.rules.suicide) & board.non_eye_mask(cell, side) != 0
    }
}
