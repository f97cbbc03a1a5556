//! Move generation.
//!
//! Two cells on a diagonal allow a move in only one direction at a time, since one must be full and
//! the other empty. So all of a side's steps fit one word, and all of its first hops another: the
//! low half for the diagonals that run 4 bits a cell, and the high half for those that run 5. A step
//! is the bit of its lower cell, and a hop that of the piece it takes.

use core::ops::ControlFlow;

use super::{
    Cell, Color, Move, Position,
    cell::{BOARD, far_row},
};
use crate::{MoveList, Pace, Rng, board::bits::Bits, cpu::Cpu, engine::generator::Generator};

/// Some pieces of one side, by the ways they may go.
#[derive(Clone, Copy)]
pub(super) struct Movers {
    /// Those that may go toward higher numbers.
    pub(super) rising: u64,
    pub(super) falling: u64,
}

impl Movers {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn steps(self, empty: u64) -> u64 {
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

/// The two cells of the step at this index.
#[cfg_attr(not(debug_assertions), inline(always))]
fn step_ends(index: u32) -> u64 {
    (1 | 16 << (index / 32)) << (index % 32)
}

/// The two ends of the hop at this index, and the cell between them.
#[cfg_attr(not(debug_assertions), inline(always))]
fn hop_cells(index: u32) -> (u64, u64) {
    let (over, by) = (1 << (index % 32), 4 + index / 32);
    (over << by | over >> by, over)
}

/// What stays the same while one piece makes a chain.
#[derive(Clone, Copy)]
pub(super) struct Hopper {
    /// Every cell for each way that the piece may go, and none for a way that it may not.
    ways: Movers,
    enemies: u64,
    /// With the cell that the piece left. No hop lands where another took, so this never changes.
    pub(super) empty: u64,
}

impl Hopper {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hops_from(self, at: u64, taken: u64) -> u64 {
        let movers = Movers { rising: self.ways.rising & at, falling: self.ways.falling & at };
        movers.hops(self.enemies & !taken, self.empty)
    }

    /// Visits each way to finish the chain `m`, which has `hops` to go on with.
    fn finish(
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

impl Position {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn empty(&self) -> u64 {
        BOARD ^ (self.ours | self.theirs)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn movers(&self) -> Movers {
        let black = u64::from(self.side == Color::Black).wrapping_neg();
        Movers {
            rising: self.ours & (self.kings | black),
            falling: self.ours & (self.kings | !black),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn steps(&self) -> u64 {
        self.movers().steps(self.empty())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn first_hops(&self) -> u64 {
        self.movers().hops(self.theirs, self.empty())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hopper(&self, from: u64) -> Hopper {
        let all_if = |movers: u64| u64::from(movers & from != 0).wrapping_neg();
        let Movers { rising, falling } = self.movers();
        Hopper {
            ways: Movers { rising: all_if(rising), falling: all_if(falling) },
            enemies: self.theirs,
            empty: self.empty() | from,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step_at(&self, index: u32) -> Choice {
        let ends = step_ends(index);
        let (from, to) = (ends & self.ours, ends & !self.ours);
        Choice { m: Move::of_bits(from, to), from, to, taken: 0 }
    }

    /// Moves the piece on `from` to `to`, which may be the same cell.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn shift(&mut self, from: u64, to: u64, taken: u64) -> Pace {
        // A man never enters its own home row, so either end of the board crowns it.
        const CROWNING: u64 = far_row(Color::White) | far_row(Color::Black);
        let is_king = self.kings & from != 0;
        let crowned = to & (CROWNING | u64::from(is_king).wrapping_neg());
        *self = Self {
            ours: self.theirs & !taken,
            theirs: self.ours ^ from ^ to,
            kings: self.kings & !(from | taken) | crowned,
            side: !self.side,
        };
        Pace::progress_if(!is_king | (taken != 0))
    }

    /// Visits each whole chain that starts with one of `hops`, with the pieces that it takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_chain(
        &self,
        hops: u64,
        mut visit: impl FnMut(Move, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for index in hops.ones() {
            let (ends, over) = hop_cells(index);
            let (from, to) = (ends & self.ours, ends & !self.ours);
            let (m, hopper) = (Move::of_bits(from, to), self.hopper(from));
            match hopper.hops_from(to, over) {
                0 => visit(m, over)?,
                hops => hopper.finish(m, over, hops, &mut visit)?,
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn for_each_chain(&self, hops: u64, mut visit: impl FnMut(Move, u64)) {
        let _ = self.try_for_each_chain(
            hops,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |m, taken| {
                visit(m, taken);
                ControlFlow::Continue(())
            },
        );
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_chains(&self, hops: u64) -> u32 {
        let mut count = 0;
        self.for_each_chain(hops, |_, _| count += 1);
        count
    }
}

/// A legal move, with the bitboards that playing it needs so that it is never unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    m: Move,
    from: u64,
    to: u64,
    taken: u64,
}

impl Choice {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn chain(m: Move, taken: u64) -> Self {
        Self { m, from: m.from().bit(), to: m.to().bit(), taken }
    }
}

impl Move {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of_bits(from: u64, to: u64) -> Self {
        Self::new(Cell::of_bit(from), Cell::of_bit(to))
    }
}

impl Generator for Position {
    type Choice = Choice;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        mut visit: impl FnMut(Choice) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self.first_hops() {
            0 => {
                for index in self.steps().ones() {
                    visit(self.step_at(index))?;
                }
            }
            hops => self.try_for_each_chain(
                hops,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |m, taken| visit(Choice::chain(m, taken)),
            )?,
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Choice> {
        let hops = self.first_hops();
        if hops != 0 {
            // Each chain in turn replaces the choice with a fair chance, so a lone one draws nothing.
            let (mut chosen, mut count) = (None, 0);
            self.for_each_chain(hops, |m, taken| {
                count += 1;
                if count == 1 || rng.below(count) == 0 {
                    chosen = Some((m, taken));
                }
            });
            return chosen.map(|(m, taken)| Choice::chain(m, taken));
        }
        let steps = self.steps();
        if steps == 0 {
            return None;
        }
        Some(self.step_at(steps.nth(rng.below(steps.count()), cpu)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, choice: Choice) -> Move {
        choice.m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, Choice { from, to, taken, .. }: Choice) -> Pace {
        self.shift(from, to, taken)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_moves<T: Copy>(&self, list: &mut MoveList<T>, convert: impl Fn(Move) -> T + Copy) {
        match self.first_hops() {
            0 => {
                let mut steps = self.steps();
                list.push_many(steps.count() as usize, || {
                    let step = self.step_at(steps.lowest());
                    steps = steps.without_lowest();
                    convert(step.m)
                });
            }
            hops => self.for_each_chain(hops, |m, _| list.push(convert(m))),
        }
    }
}
