//! A set of cards from one deck.

use core::{fmt, hint::select_unpredictable};

use super::card::{Card, Suit};
use crate::{
    Rng,
    board::{bits::Bits, set_algebra},
    cpu::Cpu,
    text::{ParseError, Scanner, from_text, list_or_dash},
};

const ONE_SUIT: u64 = (1 << 13) - 1;

/// A set of cards from one deck, kept as bits. `&`, `|`, `^`, `-` and `!` are the set operations.
///
/// Its text is the cards separated by commas, or `-` for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(super) u64);

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);
    /// The whole deck.
    pub const ALL: Self = Self(ONE_SUIT * 0x0001_0001_0001_0001);

    /// The 13 cards of a suit.
    #[inline]
    pub const fn of_suit(suit: Suit) -> Self {
        Self(ONE_SUIT << (16 * suit as u32))
    }

    /// The cards of every suit that have these ranks, which are a bit each, from the two up.
    #[inline]
    pub(crate) const fn of_ranks(ranks: u16) -> Self {
        Self((ranks as u64 & ONE_SUIT) * 0x0001_0001_0001_0001)
    }

    /// A bit for each rank that the set has in one suit, from the two up.
    #[inline]
    pub(crate) const fn ranks_in(self, suit: Suit) -> u16 {
        (self.0 >> (16 * suit as u32)) as u16
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.bit_index() & 1 == 1
    }

    /// This set and `card`.
    #[must_use]
    #[inline]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << card.bit_index())
    }

    /// This set less `card`.
    #[must_use]
    #[inline]
    pub const fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card.bit_index()))
    }

    /// How many cards are in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards, rising by suit and then by rank.
    #[inline]
    pub const fn iter(self) -> CardIter {
        CardIter(self)
    }

    /// This set, or `other` if this is empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn or_else(self, other: Self) -> Self {
        select_unpredictable(self.is_empty(), other, self)
    }

    /// A random card of this set, which is not empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pick<R: Rng + ?Sized>(self, rng: &mut R, cpu: Cpu) -> Card {
        Card::from_bit_index(self.0.nth(rng.below(self.len() as u32), cpu) as u8 % 64)
    }

    /// `count` random cards of this set, or all of them if it has fewer.
    pub(crate) fn pick_several<R: Rng + ?Sized>(self, count: usize, rng: &mut R) -> Self {
        (0..count.min(self.len()))
            .fold(Self::EMPTY, |picked, _| picked.with((self - picked).pick(rng, Cpu::BASELINE)))
    }

    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut cards = Self::EMPTY;
        scanner.list_or_dash(|scanner| {
            let before = *scanner;
            let card = Card::read(scanner)?;
            if cards.contains(card) {
                return Err(before.error("a card that is not listed yet"));
            }
            cards = cards.with(card);
            Ok(())
        })?;
        Ok(cards)
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self::EMPTY.with(card)
    }
}

set_algebra!([] CardSet, Card, CardIter);

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        list_or_dash(*self).fmt(f)
    }
}

from_text!(CardSet);

/// The cards of a [`CardSet`].
#[derive(Clone, Debug)]
pub struct CardIter(CardSet);

impl Iterator for CardIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let bits = &mut self.0.0;
        let index = bits.ones().next()?;
        *bits = bits.without_lowest();
        Some(Card::from_bit_index(index as u8))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}
