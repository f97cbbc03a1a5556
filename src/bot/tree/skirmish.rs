//! A policy and a value from material, for armies that random playouts would only throw away.

use super::node::Edge;
use crate::{
    GameState, Seat, SeededRng,
    bot::{line::Line, material::Material, reward::Rewards},
};

/// What a bare king counts for, so that no army is nothing.
const PRESENCE: f32 = 300.0;

/// Gives the edges probabilities that favour captures.
pub(super) fn set_priors<P: GameState>(
    material: &mut Material<P>,
    position: &P,
    edges: &mut [Edge<P::Move>],
) {
    material.count(position);
    let mut total = 0.0;
    for edge in edges.iter_mut() {
        edge.prior = 1.0 + material.exchange(position, edge.m).gain.max(0) as f32 / 40.0;
        total += edge.prior;
    }
    edges.iter_mut().for_each(|edge| edge.prior /= total);
}

/// Lets each seat move once, taking what it can, and then shares the reward by material.
pub(super) fn evaluate<P: GameState>(
    material: &mut Material<P>,
    line: &mut Line<P>,
    rewards: &mut Rewards,
    rng: &mut SeededRng,
) {
    for _ in 0..line.position.seat_count() {
        let Some(m) =
            best_capture(material, &line.position).or_else(|| line.position.playout_move(rng))
        else {
            break;
        };
        line.play(m);
        if let Some(outcome) = line.outcome() {
            return rewards.finish(line, outcome);
        }
    }
    let (armies, shares) = (material.count(&line.position), rewards.by_seat_mut());
    for ((seat, share), army) in Seat::each(u8::MAX).zip(&mut *shares).zip(armies) {
        let strength = (army.material as f32 + army.placement as f32).max(0.0) + PRESENCE;
        *share = if line.position.is_out(seat) { 0.0 } else { strength * strength * strength };
    }
    let total = shares.iter().sum::<f32>().max(1.0);
    shares.iter_mut().for_each(|share| *share /= total);
}

/// The capture that gains most, allowing for a chance that the piece is lost in return.
fn best_capture<P: GameState>(material: &mut Material<P>, position: &P) -> Option<P::Move> {
    position.turn().seat()?;
    material.count(position);
    let (mut best, mut highest) = (None, 0);
    for &m in position.legal_moves().iter() {
        let exchange = material.exchange(position, m);
        let profit = exchange.gain - exchange.stake.max(0) / 4;
        if profit > highest {
            (best, highest) = (Some(m), profit);
        }
    }
    best
}
