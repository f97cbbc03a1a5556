//! The pools of the board, and the cards that win them.

use core::fmt;

use crate::{
    cards::{Card, CardSet, Rank, Suit},
    stakes::notation::read_word,
    text::{ParseError, Scanner, from_text},
};

/// A compartment of the board, which holds antes until the right trumps win them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pool {
    /// The ace of trumps wins it.
    Ace,
    /// The king of trumps wins it.
    King,
    /// The queen of trumps wins it.
    Queen,
    /// The jack of trumps wins it.
    Jack,
    /// The ten of trumps wins it.
    Ten,
    /// The king and the queen of trumps win it together.
    Marriage,
    /// The nine, eight and seven of trumps win it together, or else four cards of any one suit.
    Sequence,
}

const WORDS: [&str; 7] = ["ace", "king", "queen", "jack", "ten", "marriage", "sequence"];

impl Pool {
    /// Every pool.
    pub const ALL: [Self; 7] =
        [Self::Ace, Self::King, Self::Queen, Self::Jack, Self::Ten, Self::Marriage, Self::Sequence];

    pub(super) const fn word(self) -> &'static str {
        WORDS[self as usize]
    }

    /// The trumps that win it.
    #[inline]
    pub(super) fn winning_cards(self, trumps: Suit) -> CardSet {
        use Rank::*;
        const RANKS: [&[Rank]; 7] =
            [&[Ace], &[King], &[Queen], &[Jack], &[Ten], &[King, Queen], &[Nine, Eight, Seven]];
        RANKS[self as usize].iter().map(|&rank| Card::new(rank, trumps)).collect()
    }

    #[inline]
    pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let expected = "`ace`, `king`, `queen`, `jack`, `ten`, `marriage` or `sequence`";
        read_word(scanner, &WORDS, expected).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

from_text!(Pool);
