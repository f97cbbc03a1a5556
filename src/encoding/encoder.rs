//! One game's actions and observations.

use alloc::{string::String, vec, vec::Vec};

use super::{
    Element, Encode, EncodingError,
    error::check_len,
    layout::Layout,
    symmetry,
    writer::{Sink, Writer},
};
use crate::{
    engine::{Observer, View},
    scene::{DescribeMoves, Equipment},
};

/// The action numbers, observation tensor and symmetries of one game under one set of rules.
///
/// Make it once, and use it for any position or view under the same rules. Its answers for those of other
/// rules mean nothing.
#[derive(Clone, Debug)]
#[doc(alias("tensor", "features", "action space"))]
pub struct Encoder<P> {
    position: P,
    equipment: Equipment,
    action_count: usize,
    layout: Layout,
    /// For each symmetry, the place that each place goes to.
    symmetries: Vec<Vec<usize>>,
}

impl<P: Encode> Encoder<P> {
    /// The encoder for the rules that `position` is played under.
    pub fn new(position: &P) -> Self {
        let equipment = position.equipment();
        let unmoved: Vec<_> = (0..equipment.places.len()).collect();
        let symmetries =
            position.map_action(0, &unmoved).and_then(|_| symmetry::of_square(&equipment));
        Self {
            position: position.clone(),
            action_count: position.action_count(&equipment),
            layout: Layout::new(&equipment),
            symmetries: symmetries.unwrap_or_else(|| vec![unmoved]),
            equipment,
        }
    }

    /// How many actions there are. They are numbered from 0, and some may never be legal.
    pub const fn action_count(&self) -> usize {
        self.action_count
    }

    /// The action of a seat's move, which is the same wherever the move is legal. Chance's moves have none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn action(&self, m: P::Move) -> Option<usize> {
        self.position.action(m, &self.equipment).filter(|&action| action < self.action_count)
    }

    /// The move that `action` is in a view or position, or `None` if it is not legal there.
    pub fn move_of(&self, source: &impl DescribeMoves<P::Move>, action: usize) -> Option<P::Move> {
        source.offered_moves().iter().copied().find(|&m| self.action(m) == Some(action))
    }

    /// The legal actions of a view or position, from the lowest up.
    ///
    /// Neither knows of superko. Where that matters, take the [`action`](Self::action) of each of a
    /// [`Game`](crate::Game)'s legal moves.
    pub fn legal_actions(&self, source: &impl DescribeMoves<P::Move>) -> Vec<usize> {
        let moves = source.offered_moves();
        let mut actions: Vec<_> = moves.iter().filter_map(|&m| self.action(m)).collect();
        actions.sort_unstable();
        actions
    }

    /// Sets the [legal actions](Self::legal_actions) in `mask`, and clears the others.
    ///
    /// # Errors
    /// If `mask` does not have one element for each action.
    pub fn write_mask(
        &self,
        source: &impl DescribeMoves<P::Move>,
        mask: &mut [bool],
    ) -> Result<(), EncodingError> {
        check_len("mask", mask.len(), self.action_count)?;
        mask.fill(false);
        let moves = source.offered_moves();
        moves.iter().filter_map(|&m| self.action(m)).for_each(|action| mask[action] = true);
        Ok(())
    }

    /// The shape of an observation, in row-major order: `[planes, ranks, files]` on a board, and
    /// `[fields]` at a table of cards or dice.
    pub fn shape(&self) -> &[usize] {
        &self.layout.shape
    }

    /// How many numbers an observation has, which is the product of its [`shape`](Self::shape).
    pub const fn observation_len(&self) -> usize {
        self.layout.len
    }

    /// A name for each plane or field, such as `pawn of seat 0` or `seat 1 to move`.
    pub fn names(&self) -> Vec<String> {
        self.layout.names(&self.equipment)
    }

    /// Writes the observation of a view, without allocating. It holds one moment, and no secret.
    ///
    /// # Errors
    /// If `observation` is not of the [right length](Self::observation_len).
    pub fn observe<T: Element>(
        &self,
        view: &P::View,
        observation: &mut [T],
    ) -> Result<(), EncodingError> {
        check_len("observation", observation.len(), self.layout.len)?;
        let mut writer = Writer::new(&self.layout, view.observer(), observation);
        writer.scene(view);
        writer.finish();
        Ok(())
    }

    /// As [`observe`](Self::observe), for the view that `observer` has of `position`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn observe_as<T: Element>(&self, position: &P, observer: Observer, out: &mut [T]) {
        let mut writer = Writer::new(&self.layout, observer, out);
        position.walk_view(observer, &mut writer);
        writer.finish();
    }

    /// How many symmetries the game has: 8 on a square board that plays the same every way round, and
    /// otherwise 1. Symmetry 0 changes nothing.
    ///
    /// Bit 0 of a symmetry's number reverses the files, bit 1 reverses the ranks, and bit 2 then swaps the two.
    #[doc(alias = "augmentation")]
    pub fn symmetry_count(&self) -> usize {
        self.symmetries.len()
    }

    /// What `action` becomes under a symmetry, or `None` if there is no such action or symmetry.
    pub fn map_action(&self, symmetry: usize, action: usize) -> Option<usize> {
        let places = self.symmetries.get(symmetry).filter(|_| action < self.action_count)?;
        if symmetry == 0 { Some(action) } else { self.position.map_action(action, places) }
    }

    /// Writes to `image` what `observation` becomes under a symmetry.
    ///
    /// # Errors
    /// If there is no such symmetry, or a slice is not of the [right length](Self::observation_len).
    pub fn map_observation<T: Element>(
        &self,
        symmetry: usize,
        observation: &[T],
        image: &mut [T],
    ) -> Result<(), EncodingError> {
        let places =
            self.symmetries.get(symmetry).ok_or(EncodingError::UnknownSymmetry(symmetry))?;
        let Layout { len, plane, offsets, features, .. } = &self.layout;
        check_len("observation", observation.len(), *len)?;
        check_len("image", image.len(), *len)?;
        image.copy_from_slice(observation);
        for start in (0..features.len()).map(|feature| feature * plane) {
            for (from, &to) in offsets.iter().zip(places) {
                image[start + offsets[to]] = observation[start + from];
            }
        }
        Ok(())
    }
}
