//! The question that a search puts to the caller's policy and value.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::line::Line;
use crate::GameState;

/// The caller's policy and value.
pub(super) type Evaluator<'a, P> = &'a mut dyn FnMut(&mut Evaluation<'_, P>);

/// A position that the search wants evaluated, with space for the answer. See [`Search::run_with`](super::Search::run_with).
///
/// The policy starts uniform and the values start even, so an evaluator may give either one alone.
#[doc(alias("leaf", "network", "prior"))]
pub struct Evaluation<'a, P: GameState> {
    position: &'a P,
    moves: &'a [P::Move],
    depth: u32,
    policy: &'a mut [f32],
    values: &'a mut [f32],
}

impl<'a, P: GameState> Evaluation<'a, P> {
    /// The position, where a seat is to move. In a game with secrets it is a determinization, whose
    /// hidden parts are guesses.
    pub const fn position(&self) -> &'a P {
        self.position
    }

    /// Its legal moves.
    pub const fn moves(&self) -> &'a [P::Move] {
        self.moves
    }

    /// How many moves it lies below the root. Add noise to the policy at 0 to vary self-play.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// A weight for each of the [`moves`](Self::moves). The search scales them to add up to 1, and takes
    /// one that is negative or not finite as 0.
    pub const fn policy_mut(&mut self) -> &mut [f32] {
        self.policy
    }

    /// Each seat's expected reward, from 0 (lost) to 1 (won), by seat. Others are brought into that range.
    pub const fn values_mut(&mut self) -> &mut [f32] {
        self.values
    }

    /// Has the end of `line` evaluated into `values`, and returns the probability of each of `moves`.
    pub(super) fn ask(
        evaluator: Evaluator<'_, P>,
        line: &Line<P>,
        moves: &[P::Move],
        values: &mut [f32],
    ) -> Vec<f32> {
        let (mut policy, even) = (vec![1.0; moves.len()], 1.0 / values.len() as f32);
        values.fill(even);
        evaluator(&mut Evaluation {
            position: &line.position,
            moves,
            depth: line.length,
            policy: &mut policy,
            values,
        });
        for value in values {
            *value = if value.is_nan() { even } else { value.clamp(0.0, 1.0) };
        }
        let weight =
            |weight: f32| if weight.is_finite() { f64::from(weight.max(0.0)) } else { 0.0 };
        let total: f64 = policy.iter().copied().map(weight).sum();
        for prior in &mut policy {
            *prior =
                if total > 0.0 { weight(*prior) / total } else { 1.0 / moves.len() as f64 } as f32;
        }
        policy
    }
}

impl<P: GameState> fmt::Debug for Evaluation<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluation")
            .field("position", self.position)
            .field("moves", &self.moves)
            .field("depth", &self.depth)
            .field("policy", &self.policy)
            .field("values", &self.values)
            .finish()
    }
}
