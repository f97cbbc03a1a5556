//! Finding moves, and playing them.
//!
//! There is one hunter, so one *target* point names each of its moves: the point that it steps to
//! or is placed on, the prey that it hops, or its own point for `stop`.

use core::ops::ControlFlow;

use super::{Hunt, HuntRules, Side};
use crate::{
    Pace, Rng,
    board::{CellBit, bits::Bits},
    cpu::Cpu,
    engine::generator::Generator,
    games::lined::{
        board::{self, Lined, hopped},
        moves::{Action, Move},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    Prey,
    Hunter,
    Chain,
    Placing,
    /// The hunter has won, which saves counting the prey on every move.
    TooFew,
}

impl Stage {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn turn_of(side: Side) -> Self {
        match side {
            Side::Hunter => Self::Hunter,
            Side::Prey => Self::Prey,
        }
    }
}

/// A move in the form that is quickest to find and to play.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// The two points of a prey's step.
    Prey(u64),
    /// The bit index of the hunter's target.
    Hunter(u32),
}

impl<R: HuntRules> Hunt<R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty(&self) -> u64 {
        R::Cell::BOARD ^ (self.hunter | self.prey)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn prey_steps(&self) -> <R::Cell as Lined>::Links {
        let steps = board::steps::<R::Cell>(self.prey, self.empty());
        if self.rules.terms().straight_prey {
            steps & board::straight_links::<R::Cell>()
        } else {
            steps
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn victims(&self) -> u64 {
        R::Cell::LINES.victims(self.hunter, self.prey, self.empty())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets(&self) -> u64 {
        match self.stage {
            Stage::Hunter => {
                R::Cell::LINES.neighbours(self.hunter.lowest()) & self.empty() | self.victims()
            }
            Stage::Chain => self.victims() | self.hunter,
            Stage::Placing => self.empty(),
            Stage::Prey | Stage::TooFew => 0,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_changes(&self) -> u32 {
        if self.stage == Stage::Prey { self.prey_steps().count() } else { self.targets().count() }
    }

    /// Where the hunter lands when it hops the prey on `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn beyond(&self, target: u32) -> u32 {
        (2 * target).wrapping_sub(self.hunter.lowest())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn change_of(&self, m: Move<R::Cell>) -> Change {
        match m.0 {
            Action::Travel(from, to) if self.stage == Stage::Prey => {
                Change::Prey(from.bit() | to.bit())
            }
            Action::Travel(from, to) => match hopped(from, to) {
                0 => Change::Hunter(to.bit_index()),
                over => Change::Hunter(over.lowest()),
            },
            Action::Place(point) | Action::Huff(point) => Change::Hunter(point.bit_index()),
            Action::Stop => Change::Hunter(self.hunter.lowest()),
        }
    }
}

impl<R: HuntRules> Generator for Hunt<R> {
    type Choice = Change;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        mut visit: impl FnMut(Change) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.stage == Stage::Prey {
            for link in self.prey_steps().ones() {
                visit(Change::Prey(R::Cell::LINES.step_points(link)))?;
            }
        } else {
            for target in self.targets().ones() {
                visit(Change::Hunter(target))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<G: Rng + ?Sized>(&self, rng: &mut G, cpu: Cpu) -> Option<Change> {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn one_of<B: Bits, G: Rng + ?Sized>(bits: B, rng: &mut G, cpu: Cpu) -> Option<u32> {
            if bits.any() { Some(bits.nth(rng.below(bits.count()), cpu)) } else { None }
        }
        Some(if self.stage == Stage::Prey {
            Change::Prey(R::Cell::LINES.step_points(one_of(self.prey_steps(), rng, cpu)?))
        } else {
            Change::Hunter(one_of(self.targets(), rng, cpu)?)
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, change: Change) -> Move<R::Cell> {
        let point = R::Cell::from_bit_index;
        match change {
            Change::Prey(points) => Move::between(points, self.prey),
            Change::Hunter(target) if self.hunter == 0 => Move::place(point(target)),
            Change::Hunter(target) if self.hunter.has(target) => Move::STOP,
            Change::Hunter(target) => {
                let to = if self.prey.has(target) { self.beyond(target) } else { target };
                Move::new(R::Cell::of_bit(self.hunter), point(to))
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, change: Change) -> Pace {
        let terms = self.rules.terms();
        match change {
            Change::Prey(points) => {
                (self.prey, self.stage) = (self.prey ^ points, Stage::Hunter);
                Pace::Quiet
            }
            Change::Hunter(target) if self.prey.has(target) => {
                self.hunter = u64::bit(self.beyond(target));
                self.prey ^= u64::bit(target);
                self.stage = if self.prey.count() < terms.min_prey.into() {
                    Stage::TooFew
                } else if terms.chains && self.victims() != 0 {
                    Stage::Chain
                } else {
                    Stage::Prey
                };
                Pace::Progress
            }
            Change::Hunter(target) if self.stage == Stage::Placing => {
                (self.hunter, self.stage) = (u64::bit(target), Stage::turn_of(terms.first));
                Pace::Progress
            }
            Change::Hunter(target) => {
                (self.hunter, self.stage) = (u64::bit(target), Stage::Prey);
                Pace::Quiet
            }
        }
    }
}
