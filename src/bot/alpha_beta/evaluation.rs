//! The static evaluation: material, placement and mobility, in hundredths of a pawn.

use crate::bot::{material::Army, math::scaled_log2};

/// What twice as many legal moves are worth.
const MOBILITY_WEIGHT: i32 = 48;
/// A lead counts for half as much again when only this much material is left, so the leader trades.
const ENDGAME_MATERIAL: i64 = 600;
/// No evaluation passes this, which keeps it apart from the scores of wins.
const MAX_EVALUATION: i64 = 20_000;

/// How many legal moves each side had when it was last to move.
///
/// A game cannot be asked for the moves of the side that is not to move, so the line remembers them.
#[derive(Clone, Copy)]
pub(super) struct Mobility([u32; 2]);

impl Mobility {
    #[inline]
    pub(super) const fn even(moves: u32) -> Self {
        Self([moves; 2])
    }

    /// Whether `side` suddenly has far fewer moves than it had, as a king in check does.
    #[inline]
    pub(super) const fn has_collapsed(self, side: usize, moves: u32) -> bool {
        self.0[side] >= 12 && moves <= 8 && 3 * moves <= self.0[side]
    }

    /// Notes that `side` has `moves`. A check or a compulsory capture says little of its real freedom.
    #[inline]
    pub(super) fn update(&mut self, side: usize, moves: u32, is_compelled: bool) {
        let remembered = if is_compelled { self.0[side] - self.0[side] / 8 } else { 0 };
        self.0[side] = moves.max(remembered);
    }
}

/// The score for the first of two sides. It fades as the count of moves without progress nears its limit.
#[inline]
pub(super) fn evaluate(armies: &[Army], mobility: Mobility, quiet: u32, quiet_limit: u32) -> i32 {
    let [first, second] = armies else { return 0 };
    let [own, other] = [first.material, second.material].map(i64::from);
    let lead = own - other;
    let [freedom, other_freedom] = mobility.0.map(|moves| scaled_log2(moves.saturating_add(2)));
    let score = lead
        + lead * ENDGAME_MATERIAL / (own.abs() + other.abs() + ENDGAME_MATERIAL)
        + i64::from(first.placement)
        - i64::from(second.placement)
        + i64::from(MOBILITY_WEIGHT * (freedom - other_freedom) / 256);
    let score = score.clamp(-MAX_EVALUATION, MAX_EVALUATION);
    let fading =
        if quiet_limit == 0 { 0 } else { score * i64::from(quiet) / i64::from(quiet_limit) / 2 };
    (score - fading) as i32
}
