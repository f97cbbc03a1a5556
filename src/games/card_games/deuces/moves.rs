//! The moves of Deuces, as they are made and as they are seen.

use core::fmt;

use super::{
    super::{cards::Card, pile::write_seen},
    Play,
};
use crate::{
    Seat,
    engine::rulebook::MoveCode,
    text::{ParseError, Scanner, from_text},
};

/// A card that is dealt, or a seat's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Chance deals this card to the next seat round the table: `deal:Qs`.
    Deal(Card),
    /// The seat plays these cards: `3d+3s`.
    Play(Play),
    /// The seat lets the last play stand: `pass`.
    Pass,
}

impl Move {
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        if scanner.eat("deal") {
            Card::read_after_colon(scanner).map(Self::Deal)
        } else if scanner.eat("pass") {
            Ok(Self::Pass)
        } else {
            Play::read(scanner).map(Self::Play)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal(card) => write_seen(f, "deal", Some(card)),
            Self::Play(play) => play.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

from_text!(Move);

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        match self {
            Self::Deal(card) => u64::from(card.bit_index()),
            Self::Play(play) => 1 << 32 | u64::from(play.0),
            Self::Pass => 2 << 32,
        }
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        match code >> 32 {
            0 => Self::Deal(Card::from_bit_index(code as u8)),
            1 => Self::Play(Play(code as u32)),
            _ => Self::Pass,
        }
    }
}

/// A move as one observer saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum SeenMove {
    /// This seat was dealt a card. Another seat's is only "a card": `None`, which is written `deal:??`.
    Deal(Seat, Option<Card>),
    /// This seat played these cards.
    Play(Seat, Play),
    /// This seat played these cards, and announced that it has one left: `3d+3s (last card)`.
    LastCard(Seat, Play),
    /// This seat passed.
    Pass(Seat),
}

impl fmt::Display for SeenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal(_, card) => write_seen(f, "deal", card),
            Self::Play(_, play) => play.fmt(f),
            Self::LastCard(_, play) => write!(f, "{play} (last card)"),
            Self::Pass(_) => Move::Pass.fmt(f),
        }
    }
}
