//! The kinds of hand, and their points.

use core::{fmt, ops::RangeInclusive};

use crate::{
    cards::{CardSet, Suit},
    stakes::notation::read_word,
    text::{ParseError, Scanner, from_text},
};

/// The 40 cards of Primero: the deck without its eights, nines and tens.
pub const PACK: CardSet = CardSet::of_ranks(0b1_1110_0011_1111);

/// The points of each rank, from the two up to the ace.
const POINTS: [u8; 13] = [12, 13, 14, 15, 18, 21, 0, 0, 0, 10, 10, 10, 16];
/// The ranks of the ace, seven and six.
const SUPREMUS: u16 = 0b1_0000_0011_0000;

pub(super) const WORDS: [&str; 5] = ["numerus", "primero", "supremus", "fluxus", "chorus"];

/// A kind of hand, ordered from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HandKind {
    /// Two or three cards of one suit, which alone count.
    Numerus,
    /// One card of each suit.
    #[doc(alias = "prime")]
    Primero,
    /// The ace, six and seven of one suit.
    Supremus,
    /// Four cards of one suit.
    #[doc(alias = "flush")]
    Fluxus,
    /// Four cards of one rank.
    Chorus,
}

impl HandKind {
    /// Every kind, from the lowest up.
    pub const ALL: [Self; 5] =
        [Self::Numerus, Self::Primero, Self::Supremus, Self::Fluxus, Self::Chorus];

    /// The points that a hand of this kind can be named with.
    #[inline]
    pub const fn points(self) -> RangeInclusive<u8> {
        let (fewest, most) = [(20, 54), (40, 81), (55, 55), (42, 70), (40, 84)][self as usize];
        fewest..=most
    }

    #[inline]
    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let expected = "`numerus`, `primero`, `supremus`, `fluxus` or `chorus`";
        read_word(scanner, &WORDS, expected).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for HandKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(WORDS[*self as usize])
    }
}

from_text!(HandKind);

/// A hand as it is named or shown: its kind and its points, written `primero 49`. The greater wins.
///
/// ```
/// use ludorum::primero::{Hand, HandKind};
///
/// let hand = Hand::of("7c,6c,Kd,2s".parse()?).unwrap();
/// assert_eq!((hand.kind(), hand.points()), (HandKind::Numerus, 21 + 18));
/// assert!(Some(hand) < Hand::new(HandKind::Primero, 40));
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("hand ranking", "evaluator"))]
pub struct Hand {
    pub(super) kind: HandKind,
    pub(super) points: u8,
}

impl Hand {
    /// The hand of this kind and these points, or `None` if they are not in the kind's range.
    pub fn new(kind: HandKind, points: u8) -> Option<Self> {
        kind.points().contains(&points).then_some(Self { kind, points })
    }

    /// The highest hand that `cards` make, or `None` unless they are four of the [`PACK`].
    pub fn of(cards: CardSet) -> Option<Self> {
        (cards.len() == 4 && (cards - PACK).is_empty()).then(|| Self::of_four(cards))
    }

    /// The kind of hand.
    pub const fn kind(self) -> HandKind {
        self.kind
    }

    /// The points of the cards that count.
    pub const fn points(self) -> u8 {
        self.points
    }

    #[inline]
    pub(super) fn of_four(cards: CardSet) -> Self {
        let mut by_suit = [0; 4];
        cards.iter().for_each(|card| by_suit[card.suit() as usize] += POINTS[card.rank() as usize]);
        let (suits, all) = (Suit::ALL.map(|suit| cards.ranks_in(suit)), by_suit.iter().sum());
        let (kind, points) = if suits == [suits[0]; 4] {
            (HandKind::Chorus, all)
        } else if !suits.contains(&0) {
            (HandKind::Primero, all)
        } else if by_suit.contains(&all) {
            (HandKind::Fluxus, all)
        } else if suits.contains(&SUPREMUS) {
            (HandKind::Supremus, 55)
        } else {
            let has_several = |&suit: &usize| suits[suit] & suits[suit].wrapping_sub(1) != 0;
            (HandKind::Numerus, (0..4).filter(has_several).map(|it| by_suit[it]).fold(0, u8::max))
        };
        Self { kind, points }
    }

    #[inline]
    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let kind = HandKind::read(scanner)?;
        Ok(Self {
            kind,
            points: scanner.number(kind.points(), "points that such a hand can have")?,
        })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.points)
    }
}

from_text!(Hand);
