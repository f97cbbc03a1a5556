//! When to pass and when to resign, in a game whose dead stones are agreed at the end.

use super::{reward::lead, root::Root};
use crate::{GameState, Seat, engine::Step};

/// The value above which the bot trusts that a count in its favour will stand.
const WINNING: f32 = 0.75;
/// The value below which the bot does not play on in the hope of a blunder.
const LOSING: f32 = 0.2;
/// The value below which it resigns. Much of this is the reward for a close margin, and not for wins.
const HOPELESS: f32 = 0.08;
/// How much worse than the best move a first pass may look.
const TOLERANCE: f32 = 0.01;
/// A value that rests on fewer iterations is no ground to resign.
const EVIDENCE: u32 = 1000;

pub(super) fn has_settlement<P: GameState>(position: &P) -> bool {
    position
        .endings_for_game(&Step::new(false))
        .is_some_and(|endings| endings.dead_stones().is_some())
}

/// How far `seat` is ahead once the stones that the game proposes as dead are off.
fn settled_lead<P: GameState>(position: &P, seat: Seat) -> Option<f32> {
    let stones = position.endings_for_game(&Step::new(false))?.dead_stones()?;
    Some(lead(stones.count(&stones.propose()).ok()?.scores(), seat.index()))
}

/// The pass, if a person would make it and not the `best` move, which has this `value`.
pub(super) fn pass_instead<P: GameState>(
    root: &Root<'_, P>,
    best: P::Move,
    value: f32,
    value_of_passing: Option<f32>,
) -> Option<P::Move> {
    let pass = root.moves.iter().copied().find(|&m| root.is_pass(m))?;
    let ends_game = root.after(pass).is_over();
    let is_harmless =
        value > WINNING && value_of_passing.is_some_and(|passing| passing > value - TOLERANCE);
    if !ends_game && !is_harmless {
        return None;
    }
    let lead = settled_lead(&root.sample, root.seat)?;
    let gain = settled_lead(&root.after(best), root.seat)? - lead;
    let passes = match (ends_game, lead > 0.0) {
        (true, true) => value > WINNING || gain < 0.0,
        (true, false) => value < LOSING && gain <= 0.0,
        (false, is_ahead) => is_ahead && gain <= 0.0,
    };
    passes.then_some(pass)
}

/// Whether the game is lost. An open board never is, since the stronger player starts far behind in a
/// handicap game.
pub(super) fn is_hopeless<P: GameState>(root: &Root<'_, P>, value: f32, iterations: u32) -> bool {
    let is_filled = || {
        let mut stones = 0;
        (root.scene_of)(&root.sample)?.for_each_piece(&mut |_| stones += 1);
        Some(5 * stones >= 2 * root.equipment()?.places.len())
    };
    value < HOPELESS
        && iterations >= EVIDENCE
        && is_filled() == Some(true)
        && settled_lead(&root.sample, root.seat).is_some_and(|lead| lead < 0.0)
}
