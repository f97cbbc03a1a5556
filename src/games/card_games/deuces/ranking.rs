//! What kind of hand a play is, and which of two is higher.

use core::fmt;

use super::{Play, Straights, play::MOST_CARDS};

// Ranks are counted in the order of Deuces, from 0 for the three.
pub(super) const ACE: u8 = 11;
pub(super) const TWO: u8 = 12;
/// The ranks of A2345 and 23456, rising in that order.
pub(super) const LOW_STRAIGHTS: [[u8; MOST_CARDS]; 2] = [[0, 1, 2, ACE, TWO], [0, 1, 2, 3, TWO]];

/// A kind of hand. Those of five cards are listed, and ordered, from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// One card.
    Single,
    /// Two cards of one rank.
    Pair,
    /// Three cards of one rank.
    Triple,
    /// Five ranks in a run.
    Straight,
    /// Five cards of one suit, copies included.
    Flush,
    /// A triple and a pair.
    FullHouse,
    /// Four cards of one rank, and any fifth.
    FourOfAKind,
    /// A straight in one suit.
    StraightFlush,
    /// Five cards of one rank, which takes more than one deck.
    FiveOfAKind,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Single => "single card",
            Self::Pair => "pair",
            Self::Triple => "triple",
            Self::Straight => "straight",
            Self::Flush => "flush",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::StraightFlush => "straight flush",
            Self::FiveOfAKind => "five of a kind",
        })
    }
}

/// How high a hand is. Of two hands with as many cards, the one with the greater strength beats the other.
///
/// Hands with fewer cards sort first, though no hand beats one of another size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength {
    kind: Kind,
    /// The ranks as the hand is laid out, the first in the highest bits, and the suits likewise.
    ranks: u32,
    suits: u16,
}

impl Strength {
    /// The kind of hand.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The rank that is compared first, counted from 0 for the three.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn leading_rank(self) -> u32 {
        let cards = match self.kind {
            Kind::Single => 1,
            Kind::Pair => 2,
            Kind::Triple => 3,
            _ => 5,
        };
        self.ranks >> (4 * (cards - 1))
    }
}

impl Play {
    /// The highest kind of hand that these cards are, or `None` if they are none.
    pub fn kind(self, straights: Straights) -> Option<Kind> {
        self.laid_out(straights).map(|(kind, _)| kind)
    }

    /// How high a hand these cards are, or `None` if they are none.
    pub fn strength(self, straights: Straights) -> Option<Strength> {
        let (kind, moved) = self.laid_out(straights)?;
        let (mut ranks, mut suits) = (0, 0);
        let others = self.size() - moved;
        for index in (0..others).rev().chain((others..self.size()).rev()) {
            ranks = ranks << 4 | u32::from(self.power(index) / 4);
            suits = suits << 2 | u16::from(self.power(index) % 4);
        }
        Some(Strength { kind, ranks, suits })
    }

    /// Whether this may be played on `other`: both are hands of one size, and this is the higher.
    pub fn beats(self, other: Self, straights: Straights) -> bool {
        let higher = |own| other.strength(straights).is_some_and(|other| own > other);
        self.size() == other.size() && self.strength(straights).is_some_and(higher)
    }

    /// A quick test that five cards of one suit pass if they are more than a flush: three of a rank,
    /// or a low end that could begin a straight.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn may_outrank_flushes(self) -> bool {
        let [a, c, e] = [0, 2, 4].map(|index| self.power(index) / 4);
        (a == c) | (c == e) | (c == a + 2)
    }

    /// The kind of hand, and how many of its top cards are laid out last: the smaller group, or
    /// the ace and two of a low straight.
    #[inline]
    fn laid_out(self, straights: Straights) -> Option<(Kind, usize)> {
        let ranks @ [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|index| self.power(index) / 4);
        let straight = if self.is_suited() { Kind::StraightFlush } else { Kind::Straight };
        let poker = straights == Straights::Poker;
        Some(match self.size() {
            1 => (Kind::Single, 0),
            2 if a == b => (Kind::Pair, 0),
            3 if a == c => (Kind::Triple, 0),
            ..MOST_CARDS => return None,
            _ if a == e => (Kind::FiveOfAKind, 0),
            _ if a == d => (Kind::FourOfAKind, 1),
            _ if b == e => (Kind::FourOfAKind, 0),
            _ if a == c && d == e => (Kind::FullHouse, 2),
            _ if a == b && c == e => (Kind::FullHouse, 0),
            _ if [b, c, d, e] == [a + 1, a + 2, a + 3, a + 4] && !(poker && e == TWO) => {
                (straight, 0)
            }
            _ if poker && ranks == LOW_STRAIGHTS[0] => (straight, 2),
            _ if poker && ranks == LOW_STRAIGHTS[1] => (straight, 1),
            _ if self.is_suited() => (Kind::Flush, 0),
            _ => return None,
        })
    }
}
