//! Finding moves, and playing them.

use core::ops::ControlFlow;

use super::{Captures, Cell, Move, Position};
use crate::{
    Pace, Rng,
    board::bits::Bits,
    cpu::Cpu,
    engine::generator::Generator,
    games::lined::{
        board::{self, Lined, hopped},
        moves::Action,
    },
};

/// A move as the points that it changes, which is quicker to find and to play than a [`Move`].
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Step(u64),
    Hop(u64),
    /// The piece that stops its chain, or else the one that is huffed.
    Single(u64),
}

/// Every legal move.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    /// As links.
    steps: u64,
    /// As links.
    hops: u64,
    /// As points.
    singles: u64,
}

impl Choices {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_empty(self) -> bool {
        self.steps | self.hops | self.singles == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count(self) -> u32 {
        self.steps.count() + self.hops.count() + self.singles.count()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each(self, mut visit: impl FnMut(Change) -> ControlFlow<()>) -> ControlFlow<()> {
        for link in self.steps.ones() {
            visit(Change::Step(Cell::LINES.step_points(link)))?;
        }
        for link in self.hops.ones() {
            visit(Change::Hop(Cell::LINES.hop_points(link)))?;
        }
        for point in self.singles.ones() {
            visit(Change::Single(u64::bit(point)))?;
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(self, rng: &mut R, cpu: Cpu) -> Option<Change> {
        let ticket = rng.below(self.count());
        let Some(ticket) = ticket.checked_sub(self.steps.count()) else {
            return Some(Change::Step(Cell::LINES.step_points(self.steps.nth(ticket, cpu))));
        };
        let Some(ticket) = ticket.checked_sub(self.hops.count()) else {
            return Some(Change::Hop(Cell::LINES.hop_points(self.hops.nth(ticket, cpu))));
        };
        (self.singles != 0).then(|| Change::Single(u64::bit(self.singles.nth(ticket, cpu))))
    }
}

impl Position {
    /// It has bits off the board too, to which no line leads.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty(&self) -> u64 {
        !(self.ours | self.theirs)
    }

    /// The pieces of the side on turn that can hop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hoppers(&self) -> u64 {
        Cell::LINES.hoppers(self.ours, self.theirs, self.empty())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn choices(&self) -> Choices {
        let forced = self.rules.captures == Captures::Forced;
        if self.ours == 0 || self.theirs == 0 {
            Choices { steps: 0, hops: 0, singles: 0 }
        } else if self.chain != 0 {
            let hops = board::hops::<Cell>(self.chain, self.theirs, self.empty());
            Choices { steps: 0, hops, singles: if forced { 0 } else { self.chain } }
        } else {
            let hops = board::hops::<Cell>(self.ours, self.theirs, self.empty());
            let steps = board::steps::<Cell>(self.ours, self.empty());
            Choices {
                steps: if forced && hops != 0 { 0 } else { steps },
                hops,
                singles: self.marks,
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn change_of(&self, m: Move) -> Change {
        match m.0 {
            Action::Travel(from, to) => match hopped(from, to) {
                0 => Change::Step(from.bit() | to.bit()),
                over => Change::Hop(from.bit() | over | to.bit()),
            },
            Action::Huff(point) | Action::Place(point) => Change::Single(point.bit()),
            Action::Stop => Change::Single(self.chain),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_turn(&mut self, marks: u64) {
        (self.ours, self.theirs) = (self.theirs, self.ours);
        (self.side, self.chain, self.marks) = (!self.side, 0, marks);
    }
}

impl Generator for Position {
    type Choice = Change;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(&self, visit: impl FnMut(Change) -> ControlFlow<()>) -> ControlFlow<()> {
        self.choices().try_for_each(visit)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Change> {
        self.choices().sample(rng, cpu)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, change: Change) -> Move {
        match change {
            Change::Step(points) => Move::between(points, self.ours),
            Change::Hop(points) => Move::between(points & !self.theirs, self.ours),
            Change::Single(_) if self.chain != 0 => Move::STOP,
            Change::Single(point) => Move::huff(Cell::of_bit(point)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, change: Change) -> Pace {
        match change {
            Change::Step(points) => {
                let hoppers = self.hoppers();
                self.ours ^= points;
                self.end_turn(if hoppers & points == 0 { hoppers } else { hoppers ^ points });
                Pace::Quiet
            }
            Change::Hop(points) => {
                let landing = points & self.empty();
                self.ours ^= points & !self.theirs;
                self.theirs &= !points;
                if Cell::LINES.victims(landing, self.theirs, self.empty()) == 0 {
                    self.end_turn(0);
                } else {
                    (self.chain, self.marks) = (landing, 0);
                }
                Pace::Progress
            }
            Change::Single(hopper) if self.chain != 0 => {
                self.end_turn(hopper);
                Pace::Quiet
            }
            Change::Single(huffed) => {
                self.theirs &= !huffed;
                self.marks = 0;
                Pace::Progress
            }
        }
    }
}
