//! One position on the line being searched, and the choice of how deeply to search each of its moves.

use alloc::vec::Vec;

use super::{DECISIVE, INFINITY, evaluation::Mobility, ordering::Candidate};

/// What a move may gain beyond what it takes, as far as futility and delta pruning believe.
pub(super) const MARGIN: i32 = 120;

/// Scores here are for the side to move.
pub(super) struct Frame<P, M> {
    pub(super) position: P,
    /// The seat to move, which is 0 or 1.
    pub(super) side: usize,
    pub(super) key: u64,
    pub(super) quiet: u32,
    pub(super) mobility: Mobility,
    /// Whether the side is in check, must capture, or has one move. It may not stand pat then.
    pub(super) is_forced: bool,
    pub(super) evaluation: i32,
    /// The plies left. From 0 down is the quiescence search.
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) best_score: i32,
    /// The tag of the last move that raised alpha, or 0.
    pub(super) best_tag: u16,
    pub(super) moves: Vec<Candidate<M>>,
    /// Which of the moves is being searched.
    pub(super) index: usize,
    attempt: Attempt,
}

/// Principal variation search tries a later move cheaply, and again in earnest if it looks good.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Reduced,
    NullWindow,
    Full,
}

impl<P, M: Copy> Frame<P, M> {
    pub(super) const fn new(position: P) -> Self {
        Self {
            position,
            side: 0,
            key: 0,
            quiet: 0,
            mobility: Mobility::even(0),
            is_forced: false,
            evaluation: 0,
            depth: 0,
            alpha: -INFINITY,
            beta: INFINITY,
            best_score: -INFINITY,
            best_tag: 0,
            moves: Vec::new(),
            index: 0,
            attempt: Attempt::Full,
        }
    }

    /// Turns a score for seat 0 into one for the side to move, or back.
    pub(super) const fn relative(&self, score: i32) -> i32 {
        if self.side == 0 { score } else { -score }
    }

    pub(super) fn current(&self) -> Candidate<M> {
        self.moves[self.index]
    }

    /// Makes the best of the moves from `index` on the current one. Returns `false` if there is none.
    pub(super) fn select(&mut self, index: usize) -> bool {
        let Some(first) = self.moves.get(index) else { return false };
        let (mut best, mut highest) = (index, first.priority);
        for (at, candidate) in self.moves.iter().enumerate().skip(index + 1) {
            if candidate.priority > highest {
                (best, highest) = (at, candidate.priority);
            }
        }
        self.moves.swap(index, best);
        self.index = index;
        self.attempt = if index == 0 || self.depth <= 0 {
            Attempt::Full
        } else if index >= 3 && self.depth >= 2 && self.current().is_quiet() && !self.is_forced {
            Attempt::Reduced
        } else {
            Attempt::NullWindow
        };
        true
    }

    /// Whether the current move must be searched again, now that it has given `score`.
    pub(super) fn retry(&mut self, score: i32) -> bool {
        self.attempt = match self.attempt {
            Attempt::Reduced if score > self.alpha => Attempt::NullWindow,
            Attempt::NullWindow if score > self.alpha && score < self.beta => Attempt::Full,
            _ => return false,
        };
        true
    }

    /// The bounds within which the current move's score is wanted.
    pub(super) fn window(&self) -> (i32, i32) {
        (self.alpha, if self.attempt == Attempt::Full { self.beta } else { self.alpha + 1 })
    }

    /// The late move reduction of the current move, in plies.
    pub(super) fn reduction(&self) -> i32 {
        if self.attempt != Attempt::Reduced {
            return 0;
        }
        let plies = (2 + (self.depth + 1).ilog2() * self.index.ilog2()) / 4;
        (plies as i32).min(self.depth - 1)
    }

    /// The most that the current move can be expected to score, if that is too little to matter.
    pub(super) fn futile_score(&self) -> Option<i32> {
        let hope = self.evaluation + MARGIN * self.depth;
        let is_ordinary =
            self.current().is_quiet() && !self.is_forced && self.best_score > -DECISIVE;
        (is_ordinary && self.depth <= 2 && hope <= self.alpha && self.alpha < DECISIVE)
            .then_some(hope)
    }
}
