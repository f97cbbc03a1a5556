//! The caller's memory that a batch fills.

use super::Element;

/// The slices that a [`Batch`](super::Batch) fills, each with its games' parts one after another.
///
/// Start from [`new`](Self::new), and add those that you want. One that is empty is skipped.
#[derive(Debug)]
pub struct Buffers<'a, T = f32> {
    pub(super) masks: &'a mut [bool],
    pub(super) observations: &'a mut [T],
    pub(super) rewards: &'a mut [f32],
    pub(super) seats: &'a mut [u8],
    pub(super) ends: &'a mut [bool],
}

impl Buffers<'_> {
    /// No slice at all.
    #[inline]
    pub fn new() -> Self {
        Self {
            masks: &mut [],
            observations: &mut [],
            rewards: &mut [],
            seats: &mut [],
            ends: &mut [],
        }
    }
}

impl Default for Buffers<'_> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<'a, T> Buffers<'a, T> {
    /// Which actions are legal: [`action_count`](super::Encoder::action_count) for each game.
    #[must_use]
    #[inline]
    pub fn with_masks(self, masks: &'a mut [bool]) -> Self {
        Self { masks, ..self }
    }

    /// What the seat to move sees: [`observation_len`](super::Encoder::observation_len) for each game.
    #[must_use]
    #[inline]
    pub fn with_observations<U: Element>(self, observations: &'a mut [U]) -> Buffers<'a, U> {
        let Self { masks, rewards, seats, ends, .. } = self;
        Buffers { masks, observations, rewards, seats, ends }
    }

    /// Each seat's [`reward`](super::reward) if the game has just ended, and otherwise 0: one for each seat of each game.
    #[must_use]
    #[inline]
    pub fn with_rewards(self, rewards: &'a mut [f32]) -> Self {
        Self { rewards, ..self }
    }

    /// The number of the seat to move: one for each game.
    #[must_use]
    #[inline]
    pub fn with_seats(self, seats: &'a mut [u8]) -> Self {
        Self { seats, ..self }
    }

    /// Whether the game has just ended, so that the mask, observation and seat are of a new one: one for each game.
    #[must_use]
    #[inline]
    pub fn with_ends(self, ends: &'a mut [bool]) -> Self {
        Self { ends, ..self }
    }
}
