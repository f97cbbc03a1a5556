//! Many games that step together.

use alloc::vec::Vec;

use super::{
    Buffers, Element, Encode, Encoder, EncodingError,
    error::check_len,
    legal::{ActionCache, Legal},
    reward,
};
use crate::{
    cpu::tuned,
    engine::{Game, Observer, Rng, Seat, SeededRng, Step},
};

/// Games that step together with one action each, as a vectorised environment for reinforcement learning.
///
/// Chance plays by itself, and a game that ends starts again in the same step. Each slot is a whole [`Game`], so
/// superko, repetition and the limits hold. A slot keeps its memory from game to game, so a step allocates only
/// where listing the game's moves does, or when a game outgrows all before it. Besides its games, a batch may keep a
/// table of actions of 128 KiB. It is `Send`: to use several cores, give each thread its own.
///
/// ```
/// use ludorum::{checkers, encoding::{Batch, Buffers}, prelude::*};
///
/// let mut batch = Batch::new(&Game::<checkers::Position>::default(), 64, &mut SeededRng::new(1));
/// let mut observations = vec![0.0_f32; 64 * batch.encoder().observation_len()];
/// let mut ends = [false; 64];
/// for _ in 0..100 {
///     let actions = Vec::from_iter((0..64).map(|slot| batch.legal_actions(slot)[0]));
///     batch.step(&actions, Buffers::new().with_observations(&mut observations).with_ends(&mut ends))?;
/// }
/// # Ok::<(), ludorum::encoding::EncodingError>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("environment", "vectorized", "VecEnv"))]
pub struct Batch<P: Encode> {
    encoder: Encoder<P>,
    cache: ActionCache,
    slots: Vec<Slot<P>>,
}

#[derive(Clone, Debug)]
struct Slot<P: Encode> {
    game: Game<P>,
    rng: SeededRng,
    legal: Legal<P::Move>,
    /// The move that this step is to play, and then what playing it has left for the history.
    chosen: Option<P::Move>,
    played: Option<Step>,
}

impl<P: Encode> Slot<P> {
    /// Plays chance, lists the moves that follow, and sets their actions in `mask`.
    #[inline]
    fn advance(&mut self, encoder: &Encoder<P>, cache: &mut ActionCache, mask: &mut [bool]) {
        self.game.play_chance(&mut self.rng);
        self.legal.set(&self.game.legal_moves(), encoder, cache, mask);
    }
}

/// The part of `buffer` that is one slot's, which is empty if the buffer is.
#[cfg_attr(not(debug_assertions), inline(always))]
fn part<T>(buffer: &mut [T], slot: usize, len: usize) -> &mut [T] {
    buffer.get_mut(slot * len..(slot + 1) * len).unwrap_or_default()
}

impl<P: Encode> Batch<P> {
    /// `len` games from the start of `game`, under its limits. `rng` seeds each one's chance.
    ///
    /// Some games never end by their own rules, so give those a limit such as `max-moves`.
    pub fn new<R: Rng + ?Sized>(game: &Game<P>, len: usize, rng: &mut R) -> Self {
        let (encoder, mut cache) = (Encoder::new(game.start()), ActionCache::new::<P>());
        let slot = |_| {
            let game = Game::forward_only(game.start().clone(), game.limits());
            let mut slot = Slot {
                game,
                rng: SeededRng::new(rng.next_u64()),
                legal: Legal::new(),
                chosen: None,
                played: None,
            };
            slot.advance(&encoder, &mut cache, &mut []);
            slot
        };
        Self { slots: (0..len).map(slot).collect(), encoder, cache }
    }

    /// The actions and observations of these games.
    pub const fn encoder(&self) -> &Encoder<P> {
        &self.encoder
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The game in a slot, with all its secrets, if there is such a slot.
    pub fn game(&self, slot: usize) -> Option<&Game<P>> {
        self.slots.get(slot).map(|slot| &slot.game)
    }

    /// The legal actions in a slot, in no set order. This serves where a mask would be too large.
    ///
    /// There are none if chance has played the whole game, as in some games of dice. The next step then takes
    /// any action for that slot, and reports how its game ended.
    pub fn legal_actions(&self, slot: usize) -> &[usize] {
        self.slots.get(slot).map_or(&[], |slot| slot.legal.actions())
    }

    /// Fills the buffers for the games as they stand, with no rewards and no ends. Call it before the first step.
    ///
    /// # Errors
    /// If a buffer is neither empty nor of the right length.
    pub fn observe<T: Element>(&self, mut buffers: Buffers<'_, T>) -> Result<(), EncodingError> {
        self.check(&buffers)?;
        buffers.rewards.fill(0.0);
        buffers.ends.fill(false);
        for (index, slot) in self.slots.iter().enumerate() {
            let mask = part(buffers.masks, index, self.encoder.action_count());
            mask.fill(false);
            for &action in slot.legal.actions() {
                if let Some(is_legal) = mask.get_mut(action) {
                    *is_legal = true;
                }
            }
            self.write(index, &mut buffers);
        }
        Ok(())
    }

    /// Plays one action in each game, and fills the buffers.
    ///
    /// # Errors
    /// If a slice is of the wrong length, or an action is not legal in its slot. Then no game and no buffer is changed.
    pub fn step<T: Element>(
        &mut self,
        actions: &[usize],
        mut buffers: Buffers<'_, T>,
    ) -> Result<(), EncodingError> {
        check_len("actions", actions.len(), self.len())?;
        self.check(&buffers)?;
        tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |_| {
                for (index, (slot, &action)) in self.slots.iter_mut().zip(actions).enumerate() {
                    slot.chosen = slot.legal.find(action);
                    if slot.chosen.is_none() && !slot.legal.is_empty() {
                        return Err(EncodingError::IllegalAction { slot: index, action });
                    }
                }
                Ok(())
            },
        )?;
        for slot in &mut self.slots {
            // The move is from the game's own list.
            slot.played = slot.chosen.and_then(|m| slot.game.begin_move(m).ok());
        }
        // In a loop this short, the games wait for their histories to come from memory together.
        for slot in &mut self.slots {
            if let Some(step) = slot.played {
                slot.game.update_history(step);
            }
        }
        buffers.rewards.fill(0.0);
        for index in 0..self.len() {
            let slot = &mut self.slots[index];
            let mask = part(buffers.masks, index, self.encoder.action_count());
            mask.fill(false);
            if !slot.legal.is_empty() {
                slot.advance(&self.encoder, &mut self.cache, mask);
            }
            let outcome = if slot.legal.is_empty() { slot.game.outcome() } else { None };
            if let Some(end) = buffers.ends.get_mut(index) {
                *end = outcome.is_some();
            }
            if let Some(outcome) = outcome {
                let seats = slot.game.position().seat_count();
                for (element, seat) in
                    part(buffers.rewards, index, seats.into()).iter_mut().zip(0..seats)
                {
                    *element = reward(outcome, Seat::new(seat), seats);
                }
                slot.game.restart();
                slot.advance(&self.encoder, &mut self.cache, mask);
            }
            self.write(index, &mut buffers);
        }
        Ok(())
    }

    fn check<T>(&self, buffers: &Buffers<'_, T>) -> Result<(), EncodingError> {
        let seats = self.game(0).map_or(0, |game| game.position().seat_count().into());
        let lengths = [
            ("masks", buffers.masks.len(), self.encoder.action_count()),
            ("observations", buffers.observations.len(), self.encoder.observation_len()),
            ("rewards", buffers.rewards.len(), seats),
            ("seats", buffers.seats.len(), 1),
            ("ends", buffers.ends.len(), 1),
        ];
        let mut given = lengths.into_iter().filter(|&(_, found, _)| found != 0);
        given.try_for_each(|(name, found, each)| {
            check_len(name, found, each.saturating_mul(self.len()))
        })
    }

    #[inline]
    fn write<T: Element>(&self, index: usize, buffers: &mut Buffers<'_, T>) {
        let Slot { game, legal, .. } = &self.slots[index];
        let seat = game.turn().seat().filter(|_| !legal.is_empty());
        if let Some(number) = buffers.seats.get_mut(index) {
            *number = seat.map_or(0, Seat::number);
        }
        if !buffers.observations.is_empty() {
            let observation = part(buffers.observations, index, self.encoder.observation_len());
            let observer = seat.map_or(Observer::Spectator, Observer::Seat);
            tuned(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |_| self.encoder.observe_as(game.position(), observer, observation),
            );
        }
    }
}
