//! The moves of Hearts, as they are made and as they are seen.

use core::fmt;

use super::super::{cards::Card, pile::write_seen};
use crate::{
    Seat,
    rulebook::MoveCode,
    text::{ParseError, Scanner, from_text},
};

/// One card that is dealt, passed, played or discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Chance deals this card to the next seat round the table: `deal:Qs`.
    Deal(Card),
    /// The seat picks this as one of the three cards that it passes: `pass:Qs`.
    Pass(Card),
    /// The seat plays this card to the trick: `Qs`.
    Play(Card),
    /// The seat that took the kitty lays this card away: `discard:Qs`.
    Discard(Card),
}

impl Move {
    /// The card that moves.
    #[inline]
    pub const fn card(self) -> Card {
        let (Self::Deal(card) | Self::Pass(card) | Self::Play(card) | Self::Discard(card)) = self;
        card
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        if scanner.eat("deal") {
            Card::read_after_colon(scanner).map(Self::Deal)
        } else if scanner.eat("pass") {
            Card::read_after_colon(scanner).map(Self::Pass)
        } else if scanner.eat("discard") {
            Card::read_after_colon(scanner).map(Self::Discard)
        } else {
            Card::read(scanner).map(Self::Play)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        SeenMove::new(*self, Seat::FIRST, true).fmt(f)
    }
}

from_text!(Move);

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        let kind = match self {
            Self::Deal(_) => 0,
            Self::Pass(_) => 1,
            Self::Play(_) => 2,
            Self::Discard(_) => 3,
        };
        kind << 8 | u64::from(self.card().bit_index())
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        let card = Card::from_bit_index(code as u8);
        match code >> 8 {
            0 => Self::Deal(card),
            1 => Self::Pass(card),
            2 => Self::Play(card),
            _ => Self::Discard(card),
        }
    }
}

/// A move as one observer saw it. Another seat's deal, pass or discard is only "a card": `None`,
/// which is written `deal:??`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum SeenMove {
    /// This seat was dealt a card.
    Deal(Seat, Option<Card>),
    /// This seat picked a card to pass.
    Pass(Seat, Option<Card>),
    /// This seat played this card to the trick.
    Play(Seat, Card),
    /// This seat discarded a card.
    Discard(Seat, Option<Card>),
}

impl SeenMove {
    /// `seat`'s move `m`, as it is seen by that seat (`own`) or by anyone else.
    pub(super) fn new(m: Move, seat: Seat, own: bool) -> Self {
        let seen = own.then_some(m.card());
        match m {
            Move::Deal(_) => Self::Deal(seat, seen),
            Move::Pass(_) => Self::Pass(seat, seen),
            Move::Play(card) => Self::Play(seat, card),
            Move::Discard(_) => Self::Discard(seat, seen),
        }
    }
}

impl fmt::Display for SeenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal(_, card) => write_seen(f, "deal", card),
            Self::Pass(_, card) => write_seen(f, "pass", card),
            Self::Play(_, card) => card.fmt(f),
            Self::Discard(_, card) => write_seen(f, "discard", card),
        }
    }
}
