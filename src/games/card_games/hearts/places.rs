//! Dealing the deck at random into places of given sizes, each of which takes only some cards.

use super::super::cards::{Card, CardSet};
use crate::{Rng, SeededRng, cpu::Cpu};

pub(super) const PLACES: usize = 7;

/// How many swaps are tried for each card that has a choice of places. Each try is as likely as
/// its reverse, so together they even out the odds that dealing one card at a time leaves.
const SWAPS_PER_CARD: usize = 6;

const FACTORIALS: [f64; 53] = {
    let mut factorials = [1.0; 53];
    let mut n = 1;
    while n < factorials.len() {
        factorials[n] = factorials[n - 1] * n as f64;
        n += 1;
    }
    factorials
};

/// Places whose sizes add up to the deck.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) sizes: [usize; PLACES],
    pub(super) allowed: [CardSet; PLACES],
}

impl Places {
    /// Lets `cards` lie only in `places`.
    #[inline]
    pub(super) fn confine(&mut self, cards: CardSet, places: &[usize]) {
        for (place, allowed) in self.allowed.iter_mut().enumerate() {
            if !places.contains(&place) {
                *allowed -= cards;
            }
        }
    }

    /// Keeps `cards` out of `places`.
    #[inline]
    pub(super) fn bar(&mut self, cards: CardSet, places: &[usize]) {
        places.iter().for_each(|&place| self.allowed[place] -= cards);
    }

    /// Places the cards that have no choice. `None` if they do not fit, or one has no place at all.
    #[inline]
    pub(super) fn begin(&self) -> Option<Deal> {
        let mut allowed = self.allowed;
        let (mut placeable, mut free) = (CardSet::EMPTY, CardSet::EMPTY);
        for (allowed, size) in allowed.iter_mut().zip(self.sizes) {
            if size == 0 {
                *allowed = CardSet::EMPTY;
            }
            free |= placeable & *allowed;
            placeable |= *allowed;
        }
        let held = allowed.map(|allowed| allowed - free);
        let mut room = self.sizes;
        for (room, held) in room.iter_mut().zip(held) {
            *room = room.checked_sub(held.len())?;
        }
        (placeable == CardSet::ALL).then_some(Deal { allowed, held, room, free })
    }
}

/// A deal in which the `free` cards have yet to be placed.
#[derive(Clone, Copy)]
pub(super) struct Deal {
    allowed: [CardSet; PLACES],
    held: [CardSet; PLACES],
    room: [usize; PLACES],
    free: CardSet,
}

impl Deal {
    /// How many ways there would be to finish, if each free card could go anywhere.
    #[inline]
    pub(super) fn ways(&self) -> f64 {
        self.room.iter().fold(FACTORIALS[self.free.len()], |ways, &room| ways / FACTORIALS[room])
    }

    /// The cards of each place, or `None` if there is no way to finish.
    pub(super) fn finish(mut self, rng: &mut SeededRng) -> Option<[CardSet; PLACES]> {
        let open = (0..PLACES).filter(|&place| self.room[place] > 0);
        let anywhere = open.fold(self.free, |cards, place| cards & self.allowed[place]);
        let choosy = self.free - anywhere;
        for card in choosy.iter().chain(anywhere) {
            let place = self.find_place(card, rng)?;
            self.held[place] |= card.into();
            self.room[place] -= 1;
        }
        if !choosy.is_empty() {
            self.mix(rng);
        }
        Some(self.held)
    }

    /// A place with room for `card`, the likelier the more room it has.
    #[inline]
    fn find_place(&mut self, card: Card, rng: &mut SeededRng) -> Option<usize> {
        let mut total = 0;
        let running: [usize; PLACES] = core::array::from_fn(|place| {
            total += self.room[place] * usize::from(self.allowed[place].contains(card));
            total
        });
        if total > 0 {
            let ticket = rng.below(total as u32) as usize;
            return Some(running.iter().filter(|&&sum| sum <= ticket).count());
        }
        let mut tried = [false; PLACES];
        (0..PLACES).find(|&place| {
            self.allowed[place].contains(card) && self.make_room(place, &mut tried, rng)
        })
    }

    /// Moves a card out of `place` if it is full, making room elsewhere in turn: an augmenting
    /// path, so it fails only where no deal exists.
    fn make_room(&mut self, place: usize, tried: &mut [bool; PLACES], rng: &mut SeededRng) -> bool {
        if core::mem::replace(&mut tried[place], true) {
            return false;
        } else if self.room[place] > 0 {
            return true;
        }
        for other in 0..PLACES {
            let movable = self.held[place] & self.allowed[other];
            if !movable.is_empty() && self.make_room(other, tried, rng) {
                let card = movable.pick(rng, Cpu::BASELINE).into();
                self.held[place] -= card;
                self.held[other] |= card;
                self.room[place] += 1;
                self.room[other] -= 1;
                return true;
            }
        }
        false
    }

    #[inline]
    fn mix(&mut self, rng: &mut SeededRng) {
        let mut slots = [(0, CardSet::EMPTY); 52];
        let placed = (0..PLACES).flat_map(|place| {
            (self.held[place] & self.free).iter().map(move |card| (place, card.into()))
        });
        let len = slots.iter_mut().zip(placed).map(|(slot, placed)| *slot = placed).count();
        let slots = &mut slots[..len];
        for first in (0..len).cycle().take(SWAPS_PER_CARD * len) {
            let second = rng.below(len as u32) as usize;
            let ((here, card), (there, other)) = (slots[first], slots[second]);
            let barred = (card - self.allowed[there]) | (other - self.allowed[here]);
            let change =
                core::hint::select_unpredictable(barred.is_empty(), card ^ other, CardSet::EMPTY);
            slots[first].1 = card ^ change;
            slots[second].1 = other ^ change;
        }
        self.held = self.held.map(|held| held - self.free);
        slots.iter().for_each(|&(place, card)| self.held[place] |= card);
    }
}
