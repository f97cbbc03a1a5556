//! A position of Hearts: the table and every secret.

use super::{
    super::{cards::CardSet, pile::Pile},
    MAX_SEATS, Phase, Table,
    secret::Secret,
};
use crate::{Rng, Seat, cpu};

/// A position of Hearts, with every seat's secrets. Show a player only its [`View`](super::View).
///
/// It remembers the tricks and passes of the hand in play, since they are what the seats know.
///
/// ```
/// use ludorum::{hearts::{Phase, Position}, prelude::*};
///
/// let mut position = Position::default();
/// position.deal(&mut SeededRng::new(1));
/// assert_eq!(position.table().phase(), Phase::Passing);
/// assert_eq!((position.hand(Seat::FIRST).len(), position.kitty().len()), (12, 4));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) table: Table,
    pub(super) hands: [CardSet; MAX_SEATS],
    pub(super) passed: [CardSet; MAX_SEATS],
    /// The cards that have not been dealt. After the deal they are the kitty, even once it is taken.
    pub(super) stock: CardSet,
    pub(super) discards: CardSet,
}

impl Position {
    /// The position at a table where nothing has been dealt.
    #[inline]
    pub(super) fn undealt(table: Table) -> Self {
        let none = [CardSet::EMPTY; MAX_SEATS];
        let stock = if table.phase == Phase::Over { CardSet::EMPTY } else { CardSet::ALL };
        Self { table, hands: none, passed: none, stock, discards: CardSet::EMPTY }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cards_in(&self, secret: Secret) -> CardSet {
        match secret {
            Secret::Hand(seat) => self.hand(seat),
            Secret::Passed(seat) => self.passed(seat),
            Secret::Kitty => self.kitty(),
            Secret::Discards => self.discards,
        }
    }

    /// A pile, face up.
    #[inline]
    pub(super) fn pile(&self, secret: Secret) -> Pile<CardSet> {
        Pile::shown(self.cards_in(secret))
    }

    /// What everyone sees.
    #[inline]
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The cards that a seat holds, not counting those that it has picked to pass.
    #[inline]
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.hands.get(seat.index()).copied().unwrap_or_default()
    }

    /// The cards that a seat has picked to pass in this hand, whether or not they have gone yet.
    pub fn passed(&self, seat: Seat) -> CardSet {
        self.passed.get(seat.index()).copied().unwrap_or_default()
    }

    /// The four cards left from the deal, whether or not they have been taken. Empty until the deal ends.
    pub const fn kitty(&self) -> CardSet {
        if self.table.has_kitty() { self.stock } else { CardSet::EMPTY }
    }

    /// The cards that the kitty's taker has discarded.
    pub const fn discards(&self) -> CardSet {
        self.discards
    }

    /// Deals the rest of the hand at random, or does nothing if chance is not to move.
    ///
    /// To deal a real deck instead, apply a [`Move::Deal`](super::Move::Deal) for each of its top 48 cards.
    pub fn deal<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| {
                while self.table.phase == Phase::Dealing {
                    self.deal_card(self.stock.pick(rng, cpu));
                }
            },
        );
    }
}
