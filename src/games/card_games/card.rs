//! One playing card.

use core::{fmt, str::FromStr};

use crate::text::{ParseError, Scanner, debug_as_text, from_text, serde_as_text};

const RANK_LETTERS: &str = "23456789TJQKA";
const SUIT_LETTERS: &str = "cdhs";

/// A card's rank. `Ord` puts aces high and twos low, as Hearts does and Deuces does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each name says it all")]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, from the two up to the ace.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    /// The rank's character in a card's text, one of `23456789TJQKA`.
    pub const fn letter(self) -> char {
        RANK_LETTERS.as_bytes()[self as usize] as char
    }

    fn read(scanner: &mut Scanner<'_>) -> Option<Self> {
        if scanner.eat("10") {
            return Some(Self::Ten);
        }
        scanner.letter(|c| RANK_LETTERS.find(c.to_ascii_uppercase())).map(|index| Self::ALL[index])
    }
}

/// A card's suit. `Ord` is alphabetical, which is not how Deuces ranks suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each name says it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's character in a card's text, one of `cdhs`.
    pub const fn letter(self) -> char {
        SUIT_LETTERS.as_bytes()[self as usize] as char
    }

    /// The suit's name, such as `clubs`.
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    fn read(scanner: &mut Scanner<'_>) -> Option<Self> {
        scanner.letter(|c| SUIT_LETTERS.find(c.to_ascii_lowercase())).map(|index| Self::ALL[index])
    }
}

/// One of the 52 cards, written as a rank and a suit: `Qs`, `Td`. `Ord` goes by suit and then by rank.
///
/// ```
/// use ludorum::cards::{Card, Rank, Suit};
///
/// assert_eq!("10D".parse(), Ok(Card::new(Rank::Ten, Suit::Diamonds)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(16 * suit as u8 + rank as u8)
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.0 as usize % 16]
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 16 % 4]
    }

    /// The card's bit in a `CardSet`: 16 to a suit, of which 13 are used.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn bit_index(self) -> u8 {
        self.0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn from_bit_index(index: u8) -> Self {
        Self(index)
    }

    /// The card's place in the order of Deuces, from 0 for `3d` to 51 for `2s`: 4 to a rank.
    #[inline]
    pub(super) const fn power(self) -> u8 {
        4 * ((self.0 % 16 + 12) % 13) + swap_minor_suits(self.0 / 16)
    }

    #[inline]
    pub(super) const fn from_power(power: u8) -> Self {
        Self(16 * swap_minor_suits(power % 4) + (power / 4 + 1) % 13)
    }

    pub(crate) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut ahead = *scanner;
        let card =
            Rank::read(&mut ahead).and_then(|rank| Some(Self::new(rank, Suit::read(&mut ahead)?)));
        let card = card.ok_or_else(|| scanner.error("a card such as `Qs`"))?;
        *scanner = ahead;
        Ok(card)
    }

    /// Reads the `:Qs` that follows a word such as `deal`.
    pub(crate) fn read_after_colon(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        scanner.expect(":", "`:` and a card")?;
        Self::read(scanner)
    }
}

/// Deuces puts diamonds below clubs.
const fn swap_minor_suits(suit: u8) -> u8 {
    if suit < 2 { suit ^ 1 } else { suit }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

debug_as_text!(Card);
from_text!(Card);

macro_rules! letter_text {
    ($name:ident, $expected:literal) => {
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.letter().fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Scanner::whole(text, |scanner| {
                    Self::read(scanner).ok_or_else(|| scanner.error($expected))
                })
            }
        }

        serde_as_text!($name);
    };
}

letter_text!(Rank, "a rank from `23456789TJQKA`");
letter_text!(Suit, "a suit from `cdhs`");
