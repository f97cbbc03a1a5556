//! The tree's statistics, and the formulas that choose among a node's moves.

use alloc::vec::Vec;

use crate::bot::{math::square_root, root::Method};

/// The weight of the exploration term in UCB1, with a binary logarithm.
const UCB_EXPLORATION: f32 = 0.35;
/// The weight of the exploration term in PUCT, as in AlphaZero.
const GUIDED_EXPLORATION: f32 = 1.25;
/// Shares of material differ less than chances to win do.
const MATERIAL_EXPLORATION: f32 = 0.6;
/// The visits after which a move's own mean counts for as much as any number of RAVE samples.
const RAVE_EQUIVALENCE: f32 = 2500.0;
/// How many samples the first guess at a move's RAVE value counts for.
const RAVE_PRIOR_SAMPLES: f32 = 12.0;
/// How far the final choice distrusts a mean that rests on few visits.
const CAUTION: f32 = 0.7;
/// What counts against a move that no playout would make, such as filling an eye or passing early.
pub(super) const RELUCTANCE: f32 = 0.08;

pub(super) struct Node<M> {
    pub(super) visits: u32,
    /// The mean reward of the seat to move.
    pub(super) mean: f32,
    /// Whether the moves were listed all at once. Otherwise they are sampled, one a visit.
    pub(super) is_listed: bool,
    pub(super) edges: Vec<Edge<M>>,
}

pub(super) struct Edge<M> {
    pub(super) m: M,
    /// The index of the node that the move leads to, or 0 if that has not been made.
    pub(super) child: u32,
    pub(super) visits: u32,
    /// The mean reward of the seat that makes the move.
    pub(super) mean: f32,
    /// One over the square root of the visits.
    pub(super) uncertainty: f32,
    /// The move's probability under PUCT, or under RAVE a bias that fades with the visits.
    pub(super) prior: f32,
    /// The lines on which the seat made this move at any later time (all moves as first), and their rewards.
    rave_samples: f32,
    rave_total: f32,
    /// The move's number, under RAVE.
    pub(super) id: u16,
    /// Whether a playout would make the move.
    pub(super) is_natural: bool,
    /// Whether the move has won the game at once, every time.
    pub(super) wins: bool,
}

impl<M: Copy> Node<M> {
    pub(super) const fn new() -> Self {
        Self { visits: 0, mean: 0.0, is_listed: false, edges: Vec::new() }
    }

    /// The most urgent of the moves that `is_legal` allows.
    #[inline]
    pub(super) fn select(&self, method: Method, is_legal: impl Fn(M) -> bool) -> Option<usize> {
        let exploration = match method {
            _ if !self.is_listed => {
                UCB_EXPLORATION * square_root(((self.visits | 1).ilog2() + 1) as f32)
            }
            Method::Guided => GUIDED_EXPLORATION * square_root(self.visits as f32 + 1.0),
            _ => MATERIAL_EXPLORATION * square_root(self.visits as f32 + 1.0),
        };
        let urgency = |edge: &Edge<M>| match method {
            _ if edge.wins => f32::INFINITY,
            _ if !self.is_listed && edge.visits == 0 => f32::MAX,
            _ if !self.is_listed => edge.confidence_bound(exploration),
            Method::Rave => edge.rave_score(),
            _ => {
                let mean = if edge.visits == 0 { self.mean } else { edge.mean };
                mean + exploration * edge.prior / (edge.visits as f32 + 1.0)
            }
        };
        let (mut best, mut highest) = (None, f32::NEG_INFINITY);
        for (index, edge) in self.edges.iter().enumerate() {
            let urgency = urgency(edge);
            if urgency > highest && is_legal(edge.m) {
                (best, highest) = (Some(index), urgency);
            }
        }
        best
    }

    /// How good a move is as the final choice. Later numbers break ties.
    pub(super) fn rank(&self, edge: &Edge<M>) -> (f32, f32) {
        match edge.visits {
            _ if edge.wins => (f32::INFINITY, 0.0),
            0 => (f32::NEG_INFINITY, edge.prior),
            visits if self.is_listed => {
                (if edge.is_natural { visits as f32 } else { 0.0 }, edge.mean)
            }
            _ => (edge.confidence_bound(-CAUTION), 0.0),
        }
    }
}

impl<M> Edge<M> {
    pub(super) const fn new(m: M, prior: f32) -> Self {
        Self {
            m,
            child: 0,
            visits: 0,
            mean: 0.0,
            uncertainty: 1.0,
            prior,
            rave_samples: RAVE_PRIOR_SAMPLES,
            rave_total: RAVE_PRIOR_SAMPLES / 2.0,
            id: 0,
            is_natural: true,
            wins: false,
        }
    }

    /// The UCB score: the mean, moved up or down by as much as it may be wrong.
    fn confidence_bound(&self, exploration: f32) -> f32 {
        self.mean + exploration * self.uncertainty - if self.is_natural { 0.0 } else { RELUCTANCE }
    }

    /// The move's own mean and its RAVE mean, mixed by Gelly and Silver's schedule of least error.
    fn rave_score(&self) -> f32 {
        let weight = self.visits as f32 * (1.0 + self.rave_samples * (1.0 / RAVE_EQUIVALENCE));
        (weight * self.mean + self.rave_total) / (weight + self.rave_samples)
            + self.prior * self.uncertainty
    }

    pub(super) fn record(&mut self, reward: f32, won_at_once: bool) {
        self.wins = won_at_once && (self.wins || self.visits == 0);
        self.visits += 1;
        self.mean += (reward - self.mean) / self.visits as f32;
        self.uncertainty = 1.0 / square_root(self.visits as f32);
    }

    /// Counts a line toward the RAVE mean, with a `weight` of 1 or 0 so that the caller needs no branch.
    pub(super) fn record_rave(&mut self, reward: f32, weight: f32) {
        self.rave_samples += weight;
        self.rave_total += weight * reward;
    }

    /// Halves the weight of the RAVE samples, before there are too many for a float to count.
    pub(super) fn age(&mut self) {
        self.rave_samples /= 2.0;
        self.rave_total /= 2.0;
    }
}
