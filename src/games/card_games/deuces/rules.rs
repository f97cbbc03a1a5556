//! The options of Deuces.

use super::MAX_SEATS;
use crate::engine::options::{choice, rules};

choice! {
    /// Who leads first.
    Lead {
        /// The seat that was dealt the three of diamonds, or the first one of several.
        Three = "three",
        /// Seat 0, on the dealer's left.
        Position = "position",
    }
}

choice! {
    /// What the first lead may be.
    Opening {
        /// Any play.
        Free = "free",
        /// A play that includes the three of diamonds.
        Three = "three",
    }
}

choice! {
    /// Which runs of five ranks are straights.
    Straights {
        /// From 34567 up to JQKA2.
        HighTwo = "high-two",
        /// From A2345 and 23456 up to TJQKA.
        Poker = "poker",
    }
}

rules! {
    /// The options of Deuces.
    pub struct Rules {
        players: u8 = 4, in 2..=MAX_SEATS as i64 => "how many seats play",
        decks: u8 = 1, in 1..=8 => "how many decks are dealt",
        lead: Lead = Lead::Three => "whether the first lead goes with the three of diamonds, or to seat 0",
        /// [`Opening::Three`] needs [`Lead::Three`].
        opening: Opening = Opening::Free => "whether the first lead is free, or must include the three of diamonds",
        straights: Straights = Straights::HighTwo => "whether straights run from 34567 to JQKA2, or from A2345 to TJQKA",
    }
}

impl Rules {
    /// How many cards are dealt.
    pub(super) const fn cards(self) -> usize {
        52 * self.decks as usize
    }
}
