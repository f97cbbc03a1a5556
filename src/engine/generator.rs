//! The fast [`GameState`] methods of a game whose position is a few words, written from its move generator.

use core::ops::ControlFlow;

use super::{GameState, Limits, MoveList, Pace, Playout, Rng, SeededRng, playout::run_small};
use crate::{cpu, cpu::Cpu};

/// Finds and plays a small game's legal moves. Force every method inline outside debug builds, so that it is
/// compiled into each caller with the instructions that [`tuned`](crate::cpu::tuned) finds.
pub(crate) trait Generator: GameState {
    /// A legal move, in the form that is quickest to find and to play.
    type Choice: Copy;

    /// Calls `visit` with each legal move, until it breaks.
    fn try_for_each_choice(
        &self,
        visit: impl FnMut(Self::Choice) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Calls `visit` with each legal move. Once this is inlined, no test for a break is left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_choice(&self, mut visit: impl FnMut(Self::Choice)) {
        let _ = self.try_for_each_choice(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |choice| {
                visit(choice);
                ControlFlow::Continue(())
            },
        );
    }

    /// A random legal move with the odds of [`GameState::random_move`], if there is one.
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Self::Choice>;

    fn move_of(&self, choice: Self::Choice) -> Self::Move;

    fn play(&mut self, choice: Self::Choice) -> Pace;

    /// Adds the image of each legal move, in the order of [`for_each_choice`](Self::for_each_choice).
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_moves<T: Copy>(
        &self,
        list: &mut MoveList<T>,
        convert: impl Fn(Self::Move) -> T + Copy,
    ) {
        self.for_each_choice(|choice| list.push(convert(self.move_of(choice))));
    }

    /// One move of a playout.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_at_random(&mut self, rng: &mut SeededRng, cpu: Cpu) -> Option<Pace> {
        Some(self.play(self.sample(rng, cpu)?))
    }
}

/// Writes `legal_moves`, the visits of children, `random_move` and `playout` in a [`Generator`]'s
/// `impl GameState`, and `legal_moves_as` inside its `impl Definition`.
macro_rules! generated {
    (GameState) => {
        $crate::engine::scene_for_bot!();

        #[inline]
        fn legal_moves(&self) -> $crate::MoveList<Self::Move> {
            $crate::engine::generator::list(self, core::convert::identity)
        }

        #[inline]
        fn for_each_child(&self, visit: impl FnMut(Self::Move, &Self)) {
            $crate::engine::generator::for_each_child(self, visit);
        }

        #[inline]
        fn children_until(
            &self,
            _: &$crate::engine::Step,
            visit: impl FnMut(Self::Move, &Self) -> core::ops::ControlFlow<()>,
        ) -> core::ops::ControlFlow<()> {
            $crate::engine::generator::children_until(self, visit)
        }

        #[inline]
        fn random_move<Random: $crate::Rng + ?Sized>(
            &self,
            rng: &mut Random,
        ) -> Option<Self::Move> {
            $crate::engine::generator::random_move(self, rng)
        }

        fn playout<Random: $crate::Rng + ?Sized>(
            &mut self,
            rng: &mut Random,
            limits: $crate::Limits,
        ) -> $crate::Playout {
            $crate::engine::generator::playout(self, rng.next_u64(), limits)
        }
    };
    (Definition) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn legal_moves_as<T: Copy>(
            &self,
            convert: impl Fn(Self::Move) -> T + Copy,
        ) -> $crate::MoveList<T> {
            $crate::engine::generator::list(self, convert)
        }
    };
}
pub(crate) use generated;

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn list<P: Generator, T: Copy>(
    position: &P,
    convert: impl Fn(P::Move) -> T + Copy,
) -> MoveList<T> {
    MoveList::build(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |list, _| position.push_moves(list, convert),
    )
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn for_each_child<P: Generator>(position: &P, mut visit: impl FnMut(P::Move, &P)) {
    cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |_| {
            position.for_each_choice(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |choice| {
                    let mut child = position.clone();
                    child.play(choice);
                    visit(position.move_of(choice), &child);
                },
            );
        },
    );
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn children_until<P: Generator>(
    position: &P,
    mut visit: impl FnMut(P::Move, &P) -> ControlFlow<()>,
) -> ControlFlow<()> {
    cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |_| {
            position.try_for_each_choice(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |choice| {
                    let mut child = position.clone();
                    child.play(choice);
                    visit(position.move_of(choice), &child)
                },
            )
        },
    )
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn random_move<P: Generator, R: Rng + ?Sized>(
    position: &P,
    rng: &mut R,
) -> Option<P::Move> {
    cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |cpu| Some(position.move_of(position.sample(rng, cpu)?)),
    )
}

pub(crate) fn playout<P: Generator>(position: &mut P, seed: u64, limits: Limits) -> Playout {
    run_small(
        position,
        seed,
        limits,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |position, rng, cpu| position.play_at_random(rng, cpu),
    )
}
