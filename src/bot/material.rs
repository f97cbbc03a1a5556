//! Counting the pieces of a scene, and what a move takes.

use alloc::{vec, vec::Vec};

use super::{piece_squares, root::SceneOf};
use crate::{
    GameState, SeededRng,
    scene::{CounterRole, Detail, Equipment, Piece},
};

/// A piece counts for no more than this, so that no sum overflows.
const MAX_VALUE: i32 = 10_000;

pub(super) struct Material<P: GameState> {
    scene_of: SceneOf<P>,
    /// By kind.
    values: Vec<i32>,
    piece_squares: Vec<i16>,
    /// By counter, the seat and the value of the pieces in hand that it counts. Empty if none does.
    reserves: Vec<Option<(usize, i32)>>,
    /// By place, the value of the piece that was last counted on it.
    occupants: Vec<i32>,
    armies: Vec<Army>,
}

/// One seat's pieces, in hundredths of a pawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Army {
    pub(super) material: i32,
    /// The sum of their piece-square bonuses.
    pub(super) placement: i32,
}

/// What a move does to the material.
#[derive(Clone, Copy, Default)]
pub(super) struct Exchange {
    /// The value of what it takes, and what it gains by promotion.
    pub(super) gain: i32,
    /// The value of the piece that moves, which the enemy may take in return.
    pub(super) stake: i32,
    pub(super) to: Option<u16>,
}

impl<P: GameState> Material<P> {
    pub(super) fn new(
        root: &P,
        scene_of: SceneOf<P>,
        equipment: &Equipment,
        rng: &mut SeededRng,
    ) -> Self {
        let mut pieces = Vec::new();
        if let Some(scene) = scene_of(root) {
            scene.for_each_piece(&mut |piece| pieces.push(piece));
        }
        let values = Vec::from_iter(
            equipment.kinds.iter().map(|kind| kind.value.clamp(-MAX_VALUE, MAX_VALUE)),
        );
        let mut reserves = Vec::from_iter(equipment.counters.iter().map(|counter| {
            let CounterRole::Reserve(name) = &counter.role else { return None };
            let kind = equipment.kinds.iter().position(|kind| kind.name == *name)?;
            Some((counter.seat?.index(), values[kind]))
        }));
        if reserves.iter().all(Option::is_none) {
            reserves.clear();
        }
        Self {
            scene_of,
            values,
            piece_squares: piece_squares::tables(equipment, &pieces, rng),
            reserves,
            occupants: vec![0; equipment.places.len()],
            armies: vec![Army::default(); root.seat_count().into()],
        }
    }

    /// Each seat's army in `position`.
    pub(super) fn count(&mut self, position: &P) -> &[Army] {
        let (values, tables) = (&self.values[..], &self.piece_squares[..]);
        let (occupants, armies) = (&mut self.occupants[..], &mut self.armies[..]);
        armies.fill(Army::default());
        let Some(scene) = (self.scene_of)(position) else { return armies };
        scene.for_each_piece(&mut |Piece { place, kind, seat, .. }| {
            if let Some(seat) = seat
                && let Some(army) = armies.get_mut(seat.index())
                && let Some(&value) = values.get(kind)
                && place < occupants.len()
            {
                let entry = (seat.index() * values.len() + kind) * occupants.len() + place;
                occupants[place] = value;
                army.material = army.material.wrapping_add(value);
                army.placement =
                    army.placement.wrapping_add(tables.get(entry).map_or(0, |&bonus| bonus.into()));
            }
        });
        if !self.reserves.is_empty() {
            scene.for_each_detail(&mut |detail| {
                if let Detail::Counter(counter, number) = detail
                    && let Some(&Some((seat, value))) = self.reserves.get(counter)
                    && let Some(army) = armies.get_mut(seat)
                {
                    army.material = army.material.wrapping_add(value.wrapping_mul(number as i32));
                }
            });
        }
        armies
    }

    /// What `m` does in `position`, which must be the one that was last [counted](Self::count).
    #[inline]
    pub(super) fn exchange(&self, position: &P, m: P::Move) -> Exchange {
        let Some(scene) = (self.scene_of)(position) else { return Exchange::default() };
        let info = scene.describe_move(m);
        let value_on = |&place: &usize| self.occupants.get(place).copied().unwrap_or(0);
        let stake = info.from.as_ref().map_or(0, value_on);
        let promoted =
            info.piece.filter(|_| info.from.is_some()).and_then(|kind| self.values.get(kind));
        // A piece of no value is one whose loss ends the game, so taking it is a capture too.
        let taken: i32 = info.captured.iter().map(|place| value_on(place).max(1)).sum();
        let gain = (taken + promoted.map_or(0, |value| value - stake)).min(MAX_VALUE);
        Exchange { gain, stake, to: info.to.map(|place| place as u16) }
    }
}
