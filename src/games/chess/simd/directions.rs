//! Bitboards that shift in eight directions at once.
//!
//! Each of the four lanes has one way of moving, and its opposite. "Up" is toward `h8`. For sliders
//! the lanes are the rank, the file and the two diagonals.

use super::lanes::Lanes;
use crate::chess::{
    Cell,
    cell::{FILE_A, FILE_H},
    tables::{table, walk},
};

const NOT_A: u64 = !FILE_A;
const NOT_H: u64 = !FILE_H;
const NOT_AB: u64 = NOT_A & NOT_A << 1;
const NOT_GH: u64 = NOT_H & NOT_H >> 1;
pub(super) const ALL: u64 = u64::MAX;

/// Four ways of moving, and their opposites.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub(super) steps: [u64; 4],
    /// Where a step up may land without having wrapped round the board.
    above: [u64; 4],
    below: [u64; 4],
}

pub(super) const LINES: Steps = Steps {
    steps: [1, 8, 7, 9],
    above: [NOT_A, ALL, NOT_H, NOT_A],
    below: [NOT_H, ALL, NOT_A, NOT_H],
};
pub(super) const KNIGHTS: Steps = Steps {
    steps: [6, 10, 15, 17],
    above: [NOT_GH, NOT_AB, NOT_H, NOT_A],
    below: [NOT_AB, NOT_GH, NOT_A, NOT_H],
};
pub(super) const ELEPHANTS: Steps =
    Steps { steps: [1, 1, 14, 18], above: [0, 0, NOT_GH, NOT_AB], below: [0, 0, NOT_AB, NOT_GH] };

const fn times(factor: u64, [a, b, c, d]: [u64; 4]) -> [u64; 4] {
    [factor * a, factor * b, factor * c, factor * d]
}

#[repr(align(64))]
#[derive(Clone, Copy)]
struct Rays([[u64; 4]; 2]);

/// From each square to the edge, up and down each of [`LINES`].
static RAYS: [Rays; 64] = table!(64, |cell| {
    let steps = [(1, 0), (0, 1), (-1, 1), (1, 1)];
    Rays([
        table!(4, |lane| walk(cell, &[steps[lane]], 0)),
        table!(4, |lane| walk(cell, &[(-steps[lane].0, -steps[lane].1)], 0)),
    ])
});

/// A set of squares for each of eight directions.
#[derive(Clone, Copy)]
pub(super) struct Directions<L> {
    pub(super) up: L,
    pub(super) down: L,
}

impl<L: Lanes> Directions<L> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn both(lanes: L) -> Self {
        Self { up: lanes, down: lanes }
    }

    /// What a queen would attack from `cell`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn seen_from(cell: Cell, occupied: L) -> Self {
        let [up, down] = RAYS[cell.index()].0;
        let (up, down) = (occupied.with(up), occupied.with(down));
        let above = up & occupied;
        let mut shadow = (down & occupied).down(LINES.steps);
        for length in [1, 2, 4] {
            shadow = shadow | shadow.down(times(length, LINES.steps));
        }
        Self { up: up & (above ^ above.minus_one()), down: down.without(shadow) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn stepped(self, steps: Steps) -> Self {
        Self {
            up: self.up.up(steps.steps) & self.up.with(steps.above),
            down: self.down.down(steps.steps) & self.up.with(steps.below),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn within(self, cells: L) -> Self {
        Self { up: self.up & cells, down: self.down & cells }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn either(self) -> L {
        self.up | self.down
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn adding(self, lanes: L) -> Self {
        Self { up: self.up | lanes, down: self.down | lanes }
    }
}

/// The propagators of a Kogge-Stone fill: the squares that end a run of one, two and four empty squares
/// along [`LINES`]. With them a slider crosses the board in three shifts:
///
/// ```text
/// rook and blocker   R . . . . . x .
/// shifted by 1       1 1 . . . . . .
/// then by 2          1 1 1 1 . . . .
/// then by 4          1 1 1 1 1 1 . .
/// ```
pub(super) struct Propagators<L>([Directions<L>; 3]);

impl<L: Lanes> Propagators<L> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(occupied: L) -> Self {
        let doubled = |run: Directions<L>, by| Directions {
            up: run.up & run.up.up(by),
            down: run.down & run.down.down(by),
        };
        let one = Directions {
            up: occupied.with(LINES.above).without(occupied),
            down: occupied.with(LINES.below).without(occupied),
        };
        let two = doubled(one, LINES.steps);
        Self([one, two, doubled(two, times(2, LINES.steps))])
    }

    /// `sliders`, and the empty squares that they reach.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn fill(&self, sliders: L) -> Directions<L> {
        let mut fill = Directions::both(sliders);
        for (run, length) in [(self.0[0], 1), (self.0[1], 2), (self.0[2], 4)] {
            fill.up = fill.up | run.up & fill.up.up(times(length, LINES.steps));
            fill.down = fill.down | run.down & fill.down.down(times(length, LINES.steps));
        }
        fill
    }
}
