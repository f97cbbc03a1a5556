//! Arranging an army before play, where there is nothing yet to search.
//!
//! The whole army goes in ranks from the back, the king first and then by value, so that the cheapest
//! pieces shield the rest. The files are random, so that an opponent cannot prepare.

use alloc::vec::Vec;

use super::{geometry::Geometry, root::SceneOf};
use crate::{
    GameState, Rng, Seat, SeededRng,
    scene::{Figure, MoveKind},
};

/// The next move of `seat`'s set-up, or `None` if it is not setting up. It reads only the seat's own pieces.
pub(super) fn next_move<P: GameState>(
    position: &P,
    seat: Seat,
    moves: &[P::Move],
    scene_of: SceneOf<P>,
    rng: &mut SeededRng,
) -> Option<P::Move> {
    let scene = scene_of(position)?;
    let mut placements = Vec::new();
    for &m in moves {
        let info = scene.describe_move(m);
        match info.kind {
            MoveKind::Place => placements.push((m, info.piece?, info.to?)),
            MoveKind::Declare => {}
            _ => return None,
        }
    }
    let mut after = position.clone();
    after.apply_unchecked(placements.first()?.0);
    if after.turn() != seat.into() {
        return None;
    }
    let equipment = scene.equipment();
    if equipment.kinds.len() < 2 {
        return None;
    }

    let free_places = |kind| placements.iter().filter(|placement| placement.1 == kind).count();
    // A kind that few places will take goes before those places are full.
    let urgency =
        |&(kind, value): &(usize, i32)| (usize::MAX - free_places(kind), value == 0, value);
    let kinds = equipment.kinds.iter().map(|kind| kind.value).enumerate();
    let (kind, _) = kinds.filter(|&(kind, _)| free_places(kind) > 0).max_by_key(urgency)?;

    let tint = |place: usize| equipment.places.get(place).map(|place| place.tint);
    let mut bishops = Vec::new();
    scene.for_each_piece(&mut |piece| {
        if (piece.seat, piece.kind) == (Some(seat), kind)
            && equipment.kinds[kind].figure == Figure::Bishop
        {
            bishops.push(tint(piece.place));
        }
    });
    let (geometry, angle) = (Geometry::new(&equipment), equipment.players.get(seat.index())?.angle);
    let costs = placements.iter().filter(|placement| placement.1 == kind).map(|&(m, _, place)| {
        let crowding = bishops.iter().filter(|&&other| other == tint(place)).count();
        let rank = (geometry.advance(place, angle) * 1000.0) as usize;
        (m, (crowding, rank + rng.below(16) as usize))
    });
    costs.min_by_key(|&(_, cost)| cost).map(|(m, _)| m)
}
