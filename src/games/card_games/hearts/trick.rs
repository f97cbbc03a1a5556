//! One trick.

use super::{super::cards::Card, MAX_SEATS};
use crate::Seat;

/// A trick, whole or still being played. It has at least one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trick {
    /// Those past `len` repeat the first.
    cards: [Card; MAX_SEATS],
    len: u8,
    leader: u8,
    players: u8,
}

impl Trick {
    #[inline]
    pub(super) fn new(played: &[Card], leader: u8, players: u8) -> Self {
        let cards = core::array::from_fn(|nth| *played.get(nth).unwrap_or(&played[0]));
        Self { cards, len: played.len() as u8, leader, players }
    }

    /// The seat that led.
    pub const fn leader(&self) -> Seat {
        Seat::new(self.leader)
    }

    /// The cards, in the order of play.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }

    /// Each card with the seat that played it, in the order of play.
    #[inline]
    pub fn plays(self) -> impl Iterator<Item = (Seat, Card)> + Clone {
        let seats =
            (self.leader..self.leader + self.len).map(move |seat| Seat::new(seat % self.players));
        seats.zip(self.cards)
    }

    /// Whether every seat has played to it.
    pub const fn is_complete(&self) -> bool {
        self.len == self.players
    }

    /// The seat that played the highest card of the suit led, so far.
    pub fn winner(&self) -> Seat {
        let followed = self.plays().filter(|(_, card)| card.suit() == self.cards[0].suit());
        followed.max_by_key(|&(_, card)| card).map_or(self.leader(), |(seat, _)| seat)
    }
}
