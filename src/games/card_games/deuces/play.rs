//! The cards that a seat puts down in one move.

use core::fmt;

use super::super::cards::Card;
use crate::text::{ParseError, Scanner, from_text, joined};

pub(super) const MOST_CARDS: usize = 5;
/// The width of one card's field in a [`Play`].
pub(super) const FIELD: u32 = 6;
/// What is added to a card's power in its field. It keeps 0 free for "no card", and the suit in the low two bits.
pub(super) const OFFSET: u32 = 4;

/// One to five cards, in no order. They need not make a hand: [`strength`](Self::strength) says whether they do.
///
/// The text is the cards, rising in the order of Deuces and joined by `+`.
///
/// ```
/// use ludorum::deuces::{Kind, Play, Straights};
///
/// let straight: Play = "2s+Jd+Qc+Kh+As".parse()?;
/// let flush: Play = "3c+4c+5c+6c+8c".parse()?;
/// assert_eq!(straight.to_string(), "Jd+Qc+Kh+As+2s");
/// assert_eq!(straight.kind(Straights::HighTwo), Some(Kind::Straight));
/// assert_eq!(straight.kind(Straights::Poker), None);
/// assert!(flush.beats(straight, Straights::HighTwo));
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("combination", "meld"))]
pub struct Play(
    /// A field for each card, the lowest card in the lowest bits. So plays of one rank and size compare as numbers.
    pub(super) u32,
);

impl Play {
    /// The play of these cards, or `None` unless there are one to five.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Option<Self> {
        let mut powers = [0; MOST_CARDS];
        let mut len = 0;
        for card in cards {
            *powers.get_mut(len)? = card.power();
            len += 1;
        }
        powers[..len].sort_unstable();
        let fields = powers[..len].iter().rev().map(|&power| u32::from(power) + OFFSET);
        fields.reduce(|code, field| code << FIELD | field).map(Self)
    }

    /// How many cards there are.
    #[inline]
    pub const fn size(self) -> usize {
        (u32::BITS - self.0.leading_zeros()).div_ceil(FIELD) as usize
    }

    /// The cards, rising in the order of Deuces.
    #[inline]
    pub fn cards(self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        (0..self.size()).map(move |index| Card::from_power(self.power(index)))
    }

    /// Whether `card` is among the cards.
    pub fn contains(self, card: Card) -> bool {
        self.cards().any(|own| own == card)
    }

    /// The power of the card at `index`, counted from the lowest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn power(self, index: usize) -> u8 {
        ((self.0 >> (FIELD * index as u32)) % (1 << FIELD)).wrapping_sub(OFFSET) as u8
    }

    /// Whether the three of diamonds, which is the lowest card, is among the cards.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn has_three(self) -> bool {
        self.power(0) == 0
    }

    /// Whether five cards are all of one suit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_suited(self) -> bool {
        const SUITS_OF_FOUR: u32 = 0o03_03_03_03;
        (self.0 ^ self.0 >> FIELD) & SUITS_OF_FOUR == 0
    }

    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let start = *scanner;
        let mut cards = [Card::read(scanner)?; MOST_CARDS + 1];
        let mut len = 1;
        while len < cards.len() && scanner.eat("+") {
            cards[len] = Card::read(scanner)?;
            len += 1;
        }
        Self::new(cards.into_iter().take(len)).ok_or_else(|| start.error("at most five cards"))
    }
}

impl From<Card> for Play {
    fn from(card: Card) -> Self {
        Self(u32::from(card.power()) + OFFSET)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(self.cards(), "+").fmt(f)
    }
}

from_text!(Play, Debug);
