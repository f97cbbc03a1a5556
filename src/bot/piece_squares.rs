//! Piece-square tables, derived from the scene at the root of a search.
//!
//! Pieces like the middle, those that can promote like the far side, and a king stays at home until the
//! enemy is weak. Pieces are also drawn toward an enemy's king or its last few pieces, which turns a
//! lead into a win that is too far off for the search to see.

use alloc::vec::Vec;

use super::geometry::Geometry;
use crate::{
    Rng, Seat, SeededRng,
    scene::{Equipment, Figure, Kind, Piece},
};

/// The enemy's material, leaving out plain men, at which the endgame has not begun at all.
const MIDDLEGAME: f32 = 2600.0;
/// A seat that has more pieces hunts an enemy that has only this many.
const FEW_PIECES: usize = 3;
/// The bonus for a disc on its back rank, where it keeps the enemy's from being crowned.
const HOME_GUARD: f32 = 25.0;
/// Each entry has a random part below this, so that seeds give different games.
const JITTER: u32 = 3;

/// The bonus for each seat, each kind and each place, nested in that order.
#[inline]
pub(super) fn tables(equipment: &Equipment, pieces: &[Piece], rng: &mut SeededRng) -> Vec<i16> {
    let geometry = Geometry::new(equipment);
    let mut tables = Vec::new();
    for (seat, player) in Seat::each(u8::MAX).zip(&equipment.players) {
        let enemy = Enemy::of(seat, equipment, pieces);
        let places = 0..equipment.places.len();
        let pull = Vec::from_iter(places.clone().map(|place| enemy.pull(&geometry, place)));
        for kind in &equipment.kinds {
            let promotion = promotion_gain(kind, equipment);
            for place in places.clone() {
                let centrality = geometry.centrality(place);
                let advance = geometry.advance(place, player.angle);
                let bonus = if kind.figure == Figure::King {
                    let sheltered = -140.0 * advance - 60.0 * centrality;
                    let active = 50.0 * centrality + pull[place];
                    active + (sheltered - active) * enemy.phase
                } else if let Some(gain) = promotion {
                    let urge = gain * (0.18 - 0.1 * enemy.phase);
                    let station = match kind.figure {
                        Figure::Disc if advance < 0.01 => HOME_GUARD,
                        Figure::Disc => 0.0,
                        _ => 12.0 * advance,
                    };
                    urge * advance * advance * advance + station + 16.0 * centrality
                } else {
                    let is_minor =
                        (200..450).contains(&kind.value) || kind.figure == Figure::CrownedDisc;
                    centrality * if is_minor { 45.0 } else { 10.0 } + pull[place]
                };
                tables.push((bonus as i16).saturating_add(rng.below(JITTER) as i16));
            }
        }
    }
    tables
}

/// What a piece of this kind gains on the far side, if it is of a kind that promotes.
#[inline]
fn promotion_gain(kind: &Kind, equipment: &Equipment) -> Option<f32> {
    let becomes = match kind.figure {
        Figure::Pawn => Figure::Queen,
        Figure::Disc => Figure::CrownedDisc,
        _ => return None,
    };
    let promoted = equipment.kinds.iter().find(|other| other.figure == becomes)?;
    Some((promoted.value as f32 - kind.value as f32).max(0.0))
}

/// What one seat is up against.
struct Enemy {
    /// From 1 in the middlegame to 0 in the endgame.
    phase: f32,
    /// The places to close in on.
    targets: Vec<usize>,
    /// The bonus for each square nearer to the nearest of them.
    attraction: f32,
}

impl Enemy {
    #[inline]
    fn of(seat: Seat, equipment: &Equipment, pieces: &[Piece]) -> Self {
        let (mut own, mut officers, mut all, mut kings) = (0, 0.0, Vec::new(), Vec::new());
        for piece in pieces {
            let value = equipment.kinds.get(piece.kind).map_or(0, |kind| kind.value);
            if piece.seat == Some(seat) {
                own += 1;
            } else if piece.seat.is_some() {
                all.push(piece.place);
                kings.extend((value == 0).then_some(piece.place));
                officers += if value >= 200 { value as f32 } else { 0.0 };
            }
        }
        let is_hunted = all.len() <= FEW_PIECES && own > all.len();
        Self {
            phase: (officers / MIDDLEGAME).min(1.0),
            attraction: if is_hunted { 6.0 } else { 2.0 },
            targets: if is_hunted && kings.is_empty() { all } else { kings },
        }
    }

    /// The bonus on `place` for nearness to the targets. It is 0 at a middling distance.
    #[inline]
    fn pull(&self, geometry: &Geometry, place: usize) -> f32 {
        let distances = self.targets.iter().map(|&target| geometry.distance(place, target));
        distances.reduce(f32::min).map_or(0.0, |nearest| self.attraction * (4.0 - nearest.max(1.0)))
    }
}
