//! What cards are worth: in a showdown, and in the countdown.

use core::fmt;

use crate::cards::{Card, CardSet, Rank, Suit};

/// What a card counts in the countdown.
#[inline]
pub(super) fn pips(card: Card) -> u8 {
    if card.rank() == Rank::Ace { 1 } else { (card.rank() as u8 + 2).min(10) }
}

/// A kind of hand, ordered from the lowest up. Runs and flushes count for nothing in a showdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HandKind {
    /// Four cards of different ranks.
    #[doc(alias = "high card")]
    OddCards,
    /// Two cards of one rank.
    Pair,
    /// Two cards of one rank, and two of another.
    TwoPairs,
    /// Three cards of one rank.
    ThreeOfAKind,
    /// Four cards of one rank.
    FourOfAKind,
}

impl fmt::Display for HandKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["odd cards", "a pair", "two pairs", "three of a kind", "four of a kind"];
        f.pad(names[*self as usize])
    }
}

/// How good a hand is in a showdown. The greater wins, and of equals the earliest. `Display` writes its kind.
///
/// ```
/// use ludorum::{cards::Suit, glic::{HandKind, Strength}};
///
/// let twos = Strength::of("2c,2d,5h,9s".parse()?, Suit::Hearts).unwrap();
/// assert_eq!(twos.kind(), HandKind::Pair);
/// assert!(Some(twos) > Strength::of("Ah,Kh,Qh,Jh".parse()?, Suit::Hearts));
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("hand ranking", "evaluator"))]
pub struct Strength {
    kind: HandKind,
    // Each of these has a bit for each rank, so that it compares as its cards do from the top down.
    matched: u16,
    odd: u16,
    highest_trump: u16,
}

impl Strength {
    /// The strength of `cards` when this suit is trumps, or `None` unless there are four.
    pub fn of(cards: CardSet, trumps: Suit) -> Option<Self> {
        (cards.len() == 4).then(|| Self::of_four(cards, trumps))
    }

    /// The kind of hand.
    pub const fn kind(self) -> HandKind {
        self.kind
    }

    #[inline]
    pub(super) fn of_four(cards: CardSet, trumps: Suit) -> Self {
        let [c, d, h, s] = Suit::ALL.map(|suit| cards.ranks_in(suit));
        let matched = c & d | h & s | (c | d) & (h | s);
        let odd = (c | d | h | s) & !matched;
        let kind = match (matched.count_ones(), odd.count_ones()) {
            (0, _) => HandKind::OddCards,
            (2, _) => HandKind::TwoPairs,
            (_, 2) => HandKind::Pair,
            (_, 1) => HandKind::ThreeOfAKind,
            _ => HandKind::FourOfAKind,
        };
        let highest_trump = cards.ranks_in(trumps).checked_ilog2().map_or(0, |rank| 1 << rank);
        Self { kind, matched, odd, highest_trump }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}
