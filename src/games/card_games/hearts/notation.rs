//! Moves, as they are made and as they are seen, and the text of moves, positions and views.

use alloc::vec::Vec;
use core::fmt;

use super::{
    super::{
        cards::{Card, CardSet},
        pile::{Pile, TextOf, write_seen},
    },
    Direction, Position, Setup, Table,
    position::Piles,
};
use crate::{
    Seat,
    rulebook::MoveCode,
    text::{ParseError, Scanner, from_text, joined},
};

/// One card that is dealt, passed, played or discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// All that a position's or a view's text says: `hands passed kitty discards tricks scores direction`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    pub(super) hands: Vec<Pile<CardSet>>,
    pub(super) passed: Vec<Pile<CardSet>>,
    pub(super) kitty: Pile<CardSet>,
    pub(super) discards: Pile<CardSet>,
    opener: Option<Seat>,
    plays: Vec<Card>,
    scores: Vec<u16>,
    direction: Direction,
}

impl Sheet {
    pub(super) fn new(table: &Table, piles: &Piles) -> Self {
        let players = usize::from(table.rules.players);
        Self {
            hands: piles.hands[..players].into(),
            passed: piles.passed[..players].into(),
            kitty: piles.kitty,
            discards: piles.discards,
            opener: table.opener,
            plays: table.plays().into(),
            scores: table.scores().into(),
            direction: table.direction,
        }
    }

    /// The set-up that has only the cards that are face up.
    pub(super) fn to_setup(&self) -> Setup {
        let faces = |piles: &[Pile<CardSet>]| piles.iter().map(|pile| pile.faces).collect();
        Setup {
            hands: faces(&self.hands),
            passed: faces(&self.passed),
            kitty: self.kitty.faces,
            discards: self.discards.faces,
            opener: self.opener,
            plays: self.plays.clone(),
            scores: self.scores.iter().copied().collect(),
            direction: self.direction,
        }
    }

    #[inline]
    pub(super) fn read(text: &str, kind: TextOf, players: u8) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            let hands = Pile::read_each(scanner, kind, players)?;
            let passed = Pile::read_each(scanner, kind, players)?;
            let (kitty, discards) = (Pile::read(scanner, kind)?, Pile::read(scanner, kind)?);
            let opener =
                scanner.number_or_dash("the seat that leads first, or `-`")?.map(Seat::new);
            let plays = if opener.is_some() { read_tricks(scanner, players)? } else { Vec::new() };
            let score = |scanner: &mut Scanner<'_>| scanner.number(0..=u16::MAX, "a score");
            let scores = scanner.several(players, ",", "`,` and the next seat's score", score)?;
            let direction =
                Direction::ALL.into_iter().find(|direction| scanner.eat(direction.word()));
            let direction = direction
                .ok_or_else(|| scanner.error("`next`, `previous`, `opposite` or `hold`"))?;
            Ok(Self { hands, passed, kitty, discards, opener, plays, scores, direction })
        })
    }
}

/// Reads the `:2c,5c,8c,Jc/Ad` or `:-` that follows the first leader's number.
fn read_tricks(scanner: &mut Scanner<'_>, players: u8) -> Result<Vec<Card>, ParseError> {
    scanner.expect(":", "`:` and the tricks")?;
    let mut plays = Vec::new();
    let mut more = !scanner.eat("-");
    while more {
        plays.push(Card::read(scanner)?);
        more = scanner.eat(if plays.len() % usize::from(players) == 0 { "/" } else { "," });
    }
    Ok(plays)
}

impl fmt::Display for Sheet {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hands, passed) = (joined(&self.hands, "/"), joined(&self.passed, "/"));
        write!(f, "{hands} {passed} {} {} ", self.kitty, self.discards)?;
        if let Some(opener) = self.opener {
            write!(f, "{opener}:")?;
        }
        if self.plays.is_empty() {
            f.write_str("-")?;
        }
        let tricks = self.plays.chunks(self.hands.len()).map(|trick| joined(trick, ","));
        write!(f, "{} {} {}", joined(tricks, "/"), joined(&self.scores, ","), self.direction)
    }
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet::new(&self.table, &self.piles()).fmt(f)
    }
}
