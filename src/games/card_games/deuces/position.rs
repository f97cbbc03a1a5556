//! A position of Deuces: the table and every hand.

use super::{super::cards::CardCounts, MAX_SEATS, Rules, Table};
use crate::{Rng, Seat};

/// A position of Deuces, with every seat's hand. Show a player only its [`View`](super::View).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) table: Table,
    pub(super) hands: [CardCounts; MAX_SEATS],
    pub(super) stock: CardCounts,
    /// The seat that a three of diamonds gives the lead, until it plays one. It is a secret until the deal ends.
    pub(super) three_holder: Option<Seat>,
}

impl Position {
    pub(super) fn undealt(rules: Rules) -> Self {
        let (hands, stock) = ([CardCounts::EMPTY; MAX_SEATS], CardCounts::of_decks(rules.decks));
        Self { table: Table::new(rules), hands, stock, three_holder: None }
    }

    /// What everyone sees.
    #[inline]
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The cards that a seat holds.
    #[inline]
    pub fn hand(&self, seat: Seat) -> CardCounts {
        self.hands.get(seat.index()).copied().unwrap_or_default()
    }

    /// Deals the rest of the cards at random, or does nothing if chance is not on turn.
    ///
    /// To deal real decks instead, apply a [`Move::Deal`](super::Move::Deal) for each card.
    pub fn deal<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        while let Some(card) = self.stock.pick(rng) {
            self.deal_card(card);
        }
    }
}
