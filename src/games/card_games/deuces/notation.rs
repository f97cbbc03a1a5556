//! The moves, and the text of moves, positions and views.
//!
//! A position is `hands turn last passes three`, and a view adds the cards that have been played.

use alloc::vec::Vec;
use core::fmt;

use super::{
    super::{
        cards::{Card, CardCounts},
        pile::{Pile, TextOf, write_seen},
    },
    Play, Position, Setup, Table, View,
};
use crate::{
    Seat, Turn,
    rulebook::MoveCode,
    text::{ParseError, Scanner, from_text, joined, list_or_dash},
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

crate::rulebook::order_by_code!([] Move);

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

/// All that a position's or a view's text says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    pub(super) hands: Vec<Pile<CardCounts>>,
    turn: Turn,
    last: Option<Play>,
    passes: u8,
    three_holder: Option<Seat>,
    /// Only a view has this, since in a position it follows from the hands.
    pub(super) played: Option<CardCounts>,
}

impl Sheet {
    pub(super) fn new(
        table: &Table,
        kind: TextOf,
        hand: impl Fn(Seat) -> Pile<CardCounts>,
        three_holder: Option<Seat>,
    ) -> Self {
        Self {
            hands: table.seats().map(hand).collect(),
            turn: table.turn(),
            last: table.last,
            passes: table.passes,
            three_holder,
            played: (kind == TextOf::View).then_some(table.played),
        }
    }

    /// The set-up that has only the cards that are face up.
    pub(super) fn to_setup(&self) -> Setup {
        let Self { turn, last, passes, three_holder, .. } = *self;
        let hands = self.hands.iter().map(|hand| hand.faces).collect();
        Setup { hands, turn, last_play: last, passes, three_holder }
    }

    #[inline]
    pub(super) fn read(text: &str, kind: TextOf, players: u8) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            Ok(Self {
                hands: Pile::read_each(scanner, kind, players)?,
                turn: if scanner.eat("deal") {
                    Turn::Chance
                } else {
                    Seat::new(scanner.number(0..=u8::MAX, "`deal` or the seat to move")?).into()
                },
                last: (!scanner.eat("-")).then(|| Play::read(scanner)).transpose()?,
                passes: scanner.number(0..=u8::MAX, "the count of passes")?,
                three_holder: scanner
                    .number_or_dash("the seat with the three of diamonds, or `-`")?
                    .map(Seat::new),
                played: (kind == TextOf::View).then(|| CardCounts::read(scanner)).transpose()?,
            })
        })
    }
}

impl fmt::Display for Sheet {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", joined(&self.hands, "/"))?;
        match self.turn {
            Turn::Chance => f.write_str("deal")?,
            Turn::Seat(seat) => write!(f, "{seat}")?,
        }
        write!(
            f,
            " {} {} {}",
            list_or_dash(self.last),
            self.passes,
            list_or_dash(self.three_holder)
        )?;
        self.played.map_or(Ok(()), |played| write!(f, " {played}"))
    }
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hand = |seat| Pile::shown(self.hand(seat));
        Sheet::new(&self.table, TextOf::Position, hand, self.three_holder).fmt(f)
    }
}

impl fmt::Display for View {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
    }
}
