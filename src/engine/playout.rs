//! Playing a game out by random moves.

use super::{GameState, Limits, Outcome, Pace, Reason, SeededRng};
use crate::cpu::{self, Cpu};

/// What [`GameState::playout`] played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Playout {
    /// How many moves were played, chance moves included.
    pub moves: u32,
    /// The last position's own outcome, or else the draw that stopped the playout.
    pub outcome: Outcome,
}

pub(super) fn run<P: GameState>(position: &mut P, rng: SeededRng, limits: Limits) -> Playout {
    let stop = cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |cpu| {
            play(
                position,
                rng,
                limits,
                cpu,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |position, rng, _| position.playout_step(rng),
            )
        },
    );
    report(position, stop)
}

/// [`GameState::playout`] for a position of a few words. It plays on a copy, which can stay in
/// registers, and hands `step` the [`Cpu`], so that no move asks for it again.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn run_small<P: GameState>(
    position: &mut P,
    seed: u64,
    limits: Limits,
    step: impl Fn(&mut P, &mut SeededRng, Cpu) -> Option<Pace>,
) -> Playout {
    let rng = SeededRng::new(seed);
    let stop = cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |cpu| {
            let mut copy = position.clone();
            let stop = play(&mut copy, rng, limits, cpu, step);
            *position = copy;
            stop
        },
    );
    report(position, stop)
}

/// Returns how many moves were played, and the draw that stands if the game has no outcome of its own.
#[cfg_attr(not(debug_assertions), inline(always))]
fn play<P: GameState>(
    position: &mut P,
    mut rng: SeededRng,
    limits: Limits,
    cpu: Cpu,
    step: impl Fn(&mut P, &mut SeededRng, Cpu) -> Option<Pace>,
) -> (u32, Reason) {
    let quiet = position.quiet_count_at_start();
    drive(
        position,
        quiet,
        limits,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |position| position.is_dead_material(),
        #[cfg_attr(not(debug_assertions), inline(always))]
        |position| step(position, &mut rng, cpu),
    )
}

/// The loop of [`play`], for any state that can be stepped.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn drive<T>(
    position: &mut T,
    mut quiet: u32,
    limits: Limits,
    is_dead_material: impl Fn(&T) -> bool,
    mut step: impl FnMut(&mut T) -> Option<Pace>,
) -> (u32, Reason) {
    let limits = limits.bounded();
    let mut moves = 0;
    let draw = loop {
        if let Some(reason) = limits.draw(is_dead_material(position), quiet, || false, moves) {
            break reason;
        }
        let Some(pace) = step(position) else { break Reason::Other };
        quiet = pace.next_quiet_count(quiet);
        moves += 1;
    };
    (moves, draw)
}

pub(crate) fn report(position: &impl GameState, (moves, draw): (u32, Reason)) -> Playout {
    Playout { moves, outcome: position.outcome().unwrap_or(Outcome::draw(draw)) }
}
