//! Cards from several decks.

use core::{fmt, iter};

use super::{card::Card, set::CardSet};
use crate::{
    board::bits::Bits,
    cpu::Cpu,
    text::{ParseError, Scanner, from_text, list_or_dash},
};

/// Cards among which there may be copies, up to 15 of each.
///
/// They are listed in the order of Deuces, from `3d` up to `2s`. The text is the cards separated by
/// commas, or `-` for none.
///
/// ```
/// use ludorum::cards::CardCounts;
///
/// let hand: CardCounts = "2s,Qh,3d,Qh".parse()?;
/// assert_eq!(hand.count("Qh".parse()?), 2);
/// assert_eq!(hand.to_string(), "3d,Qh,Qh,2s");
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[doc(alias = "multiset")]
pub struct CardCounts {
    /// Word `n` has binary digit `n` of each card's count, at the bit of the card's power.
    pub(super) digits: [u64; 4],
}

impl CardCounts {
    /// No card.
    pub const EMPTY: Self = Self { digits: [0; 4] };

    /// Every card of this many decks.
    pub(super) fn of_decks(decks: u8) -> Self {
        Self { digits: [0, 1, 2, 3].map(|digit| u64::from(decks >> digit & 1) * ((1 << 52) - 1)) }
    }

    /// How many copies of `card` there are.
    #[inline]
    pub fn count(&self, card: Card) -> u8 {
        let power = card.power();
        self.digits.iter().rev().fold(0, |count, digit| 2 * count + (digit >> power & 1) as u8)
    }

    /// Whether there is a copy of `card`.
    #[inline]
    pub fn contains(&self, card: Card) -> bool {
        self.powers().has(card.power().into())
    }

    /// Adds a copy of `card`. Returns `false`, and changes nothing, if there are 15 already.
    #[inline]
    pub fn insert(&mut self, card: Card) -> bool {
        self.insert_power(card.power())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn insert_power(&mut self, power: u8) -> bool {
        let mut carry = 1 << power & !self.digits.iter().fold(!0, |full, digit| full & digit);
        let fits = carry != 0;
        for digit in &mut self.digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        fits
    }

    /// Takes away a copy of `card`. Returns `false` if there is none.
    #[inline]
    pub fn remove(&mut self, card: Card) -> bool {
        self.remove_power(card.power())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn remove_power(&mut self, power: u8) -> bool {
        let mut borrow = 1 << power & self.powers();
        let found = borrow != 0;
        for digit in &mut self.digits {
            (*digit, borrow) = (*digit ^ borrow, !*digit & borrow);
        }
        found
    }

    /// How many cards there are, copies included.
    #[inline]
    pub fn len(&self) -> usize {
        self.digits.iter().rev().fold(0, |len, digit| 2 * len + digit.count() as usize)
    }

    /// Whether there is no card.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.powers() == 0
    }

    /// The cards of which there is a copy.
    pub fn distinct(&self) -> CardSet {
        self.iter().collect()
    }

    /// Every copy of every card, rising in the order of Deuces.
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        let counts = *self;
        let cards = self.powers().ones().map(|power| Card::from_power(power as u8));
        cards.flat_map(move |card| iter::repeat_n(card, counts.count(card).into()))
    }

    /// A bit at the power of each card of which there is a copy.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn powers(&self) -> u64 {
        let [ones, twos, fours, eights] = self.digits;
        ones | twos | fours | eights
    }

    /// For `n` from 1 to 5, the powers of the cards of which there are at least `n` copies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn layers(&self) -> [u64; 5] {
        let [ones, twos, fours, eights] = self.digits;
        let four = fours | eights;
        [self.powers(), twos | four, ones & twos | four, four, fours & (ones | twos) | eights]
    }

    /// Takes away `cards`.
    ///
    /// # Errors
    /// The first card that has run out. Those before it have been taken.
    pub(super) fn take(&mut self, cards: impl IntoIterator<Item = Card>) -> Result<(), Card> {
        cards.into_iter().find(|&card| !self.remove(card)).map_or(Ok(()), Err)
    }

    /// The power of the copy with this index, which is below the length, in an order that is quick to index.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn nth_power(&self, mut index: u32, cpu: Cpu) -> u8 {
        for (place, digit) in self.digits.into_iter().enumerate() {
            match index.checked_sub(digit.count() << place) {
                Some(rest) => index = rest,
                None => return digit.nth(index >> place, cpu) as u8,
            }
        }
        0
    }

    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut cards = Self::EMPTY;
        scanner.list_or_dash(|scanner| {
            let before = *scanner;
            let fits = cards.insert(Card::read(scanner)?);
            if fits { Ok(()) } else { Err(before.error("at most 15 copies of a card")) }
        })?;
        Ok(cards)
    }
}

impl From<CardSet> for CardCounts {
    fn from(cards: CardSet) -> Self {
        cards.iter().collect()
    }
}

/// Copies of a card past the 15th are dropped.
impl FromIterator<Card> for CardCounts {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut counts = Self::EMPTY;
        counts.extend(cards);
        counts
    }
}

/// Copies of a card past the 15th are dropped.
impl Extend<Card> for CardCounts {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| _ = self.insert(card));
    }
}

impl fmt::Display for CardCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        list_or_dash(self.iter()).fmt(f)
    }
}

impl fmt::Debug for CardCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

from_text!(CardCounts);
