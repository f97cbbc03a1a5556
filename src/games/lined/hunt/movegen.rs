//! Finding, testing and playing moves.
//!
//! There is one hunter, so one *target* point names each of its moves: the point that it steps to
//! or is placed on, the prey that it hops, or its own point for `stop`.

use core::ops::ControlFlow;

use super::{
    position::{Hunt, Stage},
    rules::HuntRules,
};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Rng, Turn,
    board::{CellBit, bits::Bits},
    cpu::Cpu,
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
    games::lined::{
        board::{self, Lined, hopped},
        error::IllegalMove,
        moves::{Action, Move, check_travel},
        setup::seat,
    },
};

impl<R: HuntRules> GameState for Hunt<R> {
    type Move = Move<R::Cell>;
    type IllegalMove = IllegalMove<R::Cell>;

    generated!(GameState);

    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        seat(self.side_to_move()).into()
    }

    #[inline]
    fn check_move(&self, m: Self::Move) -> Result<(), Self::IllegalMove> {
        self.checked_captures(m)
            .map(drop)
            .map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Self::Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Self::Move) -> Pace {
        self.play(self.choice_of(m))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let reason = match self.stage {
            Stage::TooFew => Reason::TooFew,
            Stage::Prey => Reason::Blocked,
            Stage::Hunter | Stage::Chain | Stage::Placing => Reason::Penned,
        };
        self.is_over().then(|| Outcome::win(seat(!self.side_to_move()), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.count_choices() == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        self.count_choices() as usize
    }

    fn parse_move(&self, text: &str) -> Result<Self::Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        key_of([self.prey, self.hunter | (self.stage as u64) << 56])
    }
}

impl<R: HuntRules> Hunt<R> {
    /// The prey that `m` takes, if it is legal.
    #[inline]
    pub(super) fn checked_captures(&self, m: Move<R::Cell>) -> Result<u64, IllegalMove<R::Cell>> {
        let Self { hunter, prey, .. } = *self;
        match (self.stage, m.0) {
            (Stage::TooFew, _) => Err(IllegalMove::GameOver),
            (Stage::Prey, Action::Travel(from, to)) => self.check_prey_step(from, to).map(|()| 0),
            (Stage::Hunter, Action::Travel(from, to)) => {
                check_travel((from, to), (hunter, prey), 0)
            }
            (Stage::Chain, Action::Travel(from, to)) => {
                check_travel((from, to), (hunter, prey), hunter)
            }
            (Stage::Chain, Action::Stop) => Ok(0),
            (Stage::Placing, Action::Place(point)) if prey & point.bit() == 0 => Ok(0),
            (Stage::Placing, Action::Place(point)) => Err(IllegalMove::Occupied(point)),
            (Stage::Placing, _) => Err(IllegalMove::MustPlace),
            (_, Action::Stop) => Err(IllegalMove::NoChain),
            (_, Action::Huff(point)) => Err(IllegalMove::NotMarked(point)),
            (_, Action::Place(_)) => Err(IllegalMove::NothingToPlace),
        }
    }

    #[inline]
    fn check_prey_step(&self, from: R::Cell, to: R::Cell) -> Result<(), IllegalMove<R::Cell>> {
        if self.prey & from.bit() != 0 && hopped(from, to) != 0 {
            return Err(IllegalMove::PreyCannotHop);
        }
        check_travel((from, to), (self.prey, self.hunter), 0)?;
        let ((file, rank), (to_file, to_rank)) = (from.file_and_rank(), to.file_and_rank());
        if self.rules.options().straight_prey && file != to_file && rank != to_rank {
            return Err(IllegalMove::NotStraight);
        }
        Ok(())
    }
}

/// A move in the form that is quickest to find and to play.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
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
        if self.rules.options().straight_prey {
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
    fn count_choices(&self) -> u32 {
        if self.stage == Stage::Prey { self.prey_steps().count() } else { self.targets().count() }
    }

    /// Where the hunter lands when it hops the prey on `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn beyond(&self, target: u32) -> u32 {
        (2 * target).wrapping_sub(self.hunter.lowest())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choice_of(&self, m: Move<R::Cell>) -> Choice {
        match m.0 {
            Action::Travel(from, to) if self.stage == Stage::Prey => {
                Choice::Prey(from.bit() | to.bit())
            }
            Action::Travel(from, to) => match hopped(from, to) {
                0 => Choice::Hunter(to.bit_index()),
                over => Choice::Hunter(over.lowest()),
            },
            Action::Place(point) | Action::Huff(point) => Choice::Hunter(point.bit_index()),
            Action::Stop => Choice::Hunter(self.hunter.lowest()),
        }
    }
}

impl<R: HuntRules> Generator for Hunt<R> {
    type Choice = Choice;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        mut visit: impl FnMut(Choice) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.stage == Stage::Prey {
            for link in self.prey_steps().ones() {
                visit(Choice::Prey(R::Cell::LINES.step_points(link)))?;
            }
        } else {
            for target in self.targets().ones() {
                visit(Choice::Hunter(target))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<G: Rng + ?Sized>(&self, rng: &mut G, cpu: Cpu) -> Option<Choice> {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn one_of<B: Bits, G: Rng + ?Sized>(bits: B, rng: &mut G, cpu: Cpu) -> Option<u32> {
            if bits.any() { Some(bits.nth(rng.below(bits.count()), cpu)) } else { None }
        }
        Some(if self.stage == Stage::Prey {
            Choice::Prey(R::Cell::LINES.step_points(one_of(self.prey_steps(), rng, cpu)?))
        } else {
            Choice::Hunter(one_of(self.targets(), rng, cpu)?)
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, choice: Choice) -> Move<R::Cell> {
        let point = R::Cell::from_bit_index;
        match choice {
            Choice::Prey(points) => Move::between(points, self.prey),
            Choice::Hunter(target) if self.hunter == 0 => Move::place(point(target)),
            Choice::Hunter(target) if self.hunter.has(target) => Move::STOP,
            Choice::Hunter(target) => {
                let to = if self.prey.has(target) { self.beyond(target) } else { target };
                Move::new(R::Cell::of_bit(self.hunter), point(to))
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, choice: Choice) -> Pace {
        let options = self.rules.options();
        match choice {
            Choice::Prey(points) => {
                (self.prey, self.stage) = (self.prey ^ points, Stage::Hunter);
                Pace::Quiet
            }
            Choice::Hunter(target) if self.prey.has(target) => {
                self.hunter = u64::bit(self.beyond(target));
                self.prey ^= u64::bit(target);
                self.stage = if self.prey.count() < options.min_prey.into() {
                    Stage::TooFew
                } else if options.chains && self.victims() != 0 {
                    Stage::Chain
                } else {
                    Stage::Prey
                };
                Pace::Progress
            }
            Choice::Hunter(target) if self.stage == Stage::Placing => {
                (self.hunter, self.stage) = (u64::bit(target), Stage::turn_of(options.first));
                Pace::Progress
            }
            Choice::Hunter(target) => {
                (self.hunter, self.stage) = (u64::bit(target), Stage::Prey);
                Pace::Quiet
            }
        }
    }
}
