//! Steps and hops as sets of bits.
//!
//! Two squares on a diagonal allow a move in only one direction at a time, since one must be full and
//! the other empty. So all of a side's steps fit one word, and all of its first hops another: the
//! low half for the diagonals that run 4 bits a square, and the high half for those that run 5. A step
//! is the bit of its lower square, and a hop that of the piece it takes.

use core::ops::ControlFlow;

use super::{board::Cell, moves::Move};
use crate::board::bits::Bits;

/// Some pieces of one side, by the ways they may go.
#[derive(Clone, Copy)]
pub(super) struct Movers {
    /// Those that may go toward higher numbers.
    pub(super) rising: u64,
    pub(super) falling: u64,
}

impl Movers {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn steps(self, empty: u64) -> u64 {
        let along = |by: u32| self.rising & empty >> by | self.falling >> by & empty;
        along(4) | along(5) << 32
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hops(self, enemies: u64, empty: u64) -> u64 {
        let along = |by: u32| {
            enemies & (self.rising << by & empty >> by | self.falling >> by & empty << by)
        };
        along(4) | along(5) << 32
    }
}

/// The two squares of the step at this index.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn step_ends(index: u32) -> u64 {
    (1 | 16 << (index / 32)) << (index % 32)
}

/// The two ends of the hop at this index, and the square between them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn hop_cells(index: u32) -> (u64, u64) {
    let (over, by) = (1 << (index % 32), 4 + index / 32);
    (over << by | over >> by, over)
}

/// What stays the same while one piece makes a chain.
#[derive(Clone, Copy)]
pub(super) struct Hopper {
    /// Every square for each way that the piece may go, and none for a way that it may not.
    pub(super) ways: Movers,
    pub(super) enemies: u64,
    /// With the square that the piece left. No hop lands where another took, so this never changes.
    pub(super) empty: u64,
}

impl Hopper {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hops_from(self, at: u64, taken: u64) -> u64 {
        let movers = Movers { rising: self.ways.rising & at, falling: self.ways.falling & at };
        movers.hops(self.enemies & !taken, self.empty)
    }

    /// Visits each way to finish the chain `m`, which has `hops` to go on with.
    pub(super) fn finish(
        self,
        m: Move,
        taken: u64,
        hops: u64,
        visit: &mut dyn FnMut(Move, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for index in hops.ones() {
            let (ends, over) = hop_cells(index);
            let to = ends ^ m.to().bit();
            let (m, taken) = (m.then(Cell::of_bit(to)), taken | over);
            match self.hops_from(to, taken) {
                0 => visit(m, taken)?,
                hops => self.finish(m, taken, hops, visit)?,
            }
        }
        ControlFlow::Continue(())
    }
}
