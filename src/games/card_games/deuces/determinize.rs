//! Determinization: sampling a position that agrees with a view.

use alloc::vec::Vec;

use super::{
    super::cards::{Card, CardCounts},
    Position, THREE, View,
};
use crate::{Rng, Seat, SeededRng};

impl View {
    /// A position that gives this view, or `None` if there are too few cards for one.
    #[inline]
    pub(super) fn determinize(&self, rng: &mut SeededRng) -> Option<Position> {
        let table = self.table();
        let mut position = Position::undealt(table.rules);
        let mut unseen = position.stock;
        unseen.take(self.hand().iter().chain(table.played.iter())).ok()?;
        let known_three = self.three_holder().filter(|&seat| Some(seat) != self.seat());
        unseen.take(known_three.map(|_| THREE)).ok()?;
        let mut unseen = Vec::from_iter(unseen.iter());

        if table.is_dealing() {
            // Dealing in order also settles which three of diamonds came first.
            let mut own = Vec::from_iter(self.hand().iter());
            while position.table.undealt > table.undealt {
                let is_own = self.seat() == Some(Seat::new(position.table.seat));
                let card = take_any(if is_own { &mut own } else { &mut unseen }, rng)?;
                position.deal_card(card.power());
            }
            return Some(position);
        }
        for (seat, hand) in table.seats().zip(&mut position.hands) {
            if Some(seat) == self.seat() {
                *hand = self.hand();
            } else if Some(seat) == known_three {
                hand.insert(THREE);
            }
            for _ in hand.len()..table.hand_size(seat) {
                hand.insert(take_any(&mut unseen, rng)?);
            }
        }
        Some(Position {
            table: *table,
            stock: CardCounts::EMPTY,
            three_holder: self.three_holder(),
            ..position
        })
    }
}

fn take_any(cards: &mut Vec<Card>, rng: &mut SeededRng) -> Option<Card> {
    (!cards.is_empty()).then(|| cards.swap_remove(rng.below(cards.len() as u32) as usize))
}
