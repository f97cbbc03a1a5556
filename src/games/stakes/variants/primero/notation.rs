//! The moves of Primero, and the text of moves, positions and views.

use core::fmt;

use super::{Hand, HandKind, Phase, Position};
use crate::{
    Seat,
    cards::{Card, CardSet, Rank, Suit},
    rulebook::MoveCode,
    stakes::{
        betting::Betting,
        error::require,
        hands::Hands,
        notation::{read_argument, read_word},
    },
    text::{ParseError, Scanner, from_text, joined},
};

/// A card that is dealt, or a step of a seat's turn. A bid is three moves: `Bid`, `Points` and `Bet`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Chance deals this card: `deal:Qs`.
    Deal(Card),
    /// The seat begins a bid by naming a kind of hand: `bid:primero`.
    Bid(HandKind),
    /// It names the points of that hand: `points:49`.
    Points(u8),
    /// It pays what it owes, and 1 to 4 counters more: `bet:2`.
    #[doc(alias = "raise")]
    Bet(u8),
    /// The seat pays what it owes: `call`.
    #[doc(alias = "stake")]
    Call,
    /// The seat pays nothing, and changes these cards: `pass:2d+Qs`, or with none `pass`.
    Pass(CardSet),
}

impl Move {
    #[inline]
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let expected = "`deal:`, `bid:`, `points:`, `bet:`, `call` or `pass`";
        match read_word(scanner, &["deal", "bid", "points", "bet", "call", "pass"], expected)? {
            0 => Card::read_after_colon(scanner).map(Self::Deal),
            1 => scanner.expect(":", "`:`").and_then(|()| HandKind::read(scanner)).map(Self::Bid),
            2 => read_argument(scanner, "the points of a hand").map(Self::Points),
            3 => read_argument(scanner, "a bet from 1 to 4").map(Self::Bet),
            4 => Ok(Self::Call),
            _ => {
                let mut cards = CardSet::EMPTY;
                while scanner.eat(if cards.is_empty() { ":" } else { "+" }) {
                    let (before, card) = (*scanner, Card::read(scanner)?);
                    require(!cards.contains(card), before.error("a card that is not listed yet"))?;
                    cards = cards.with(card);
                }
                Ok(Self::Pass(cards))
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal(card) => write!(f, "deal:{card}"),
            Self::Bid(kind) => write!(f, "bid:{kind}"),
            Self::Points(points) => write!(f, "points:{points}"),
            Self::Bet(bet) => write!(f, "bet:{bet}"),
            Self::Call => f.write_str("call"),
            Self::Pass(CardSet::EMPTY) => f.write_str("pass"),
            Self::Pass(cards) => {
                let by_rank = (0..52).map(|it| Card::new(Rank::ALL[it / 4], Suit::ALL[it % 4]));
                write!(f, "pass:{}", joined(by_rank.filter(|&card| cards.contains(card)), "+"))
            }
        }
    }
}

from_text!(Move);

/// The low three bits tell the moves apart, and a discard has 13 bits a suit above them.
impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        let (tag, value) = match self {
            Self::Deal(card) => (0, card.bit_index().into()),
            Self::Bid(kind) => (1, kind as u64),
            Self::Points(points) => (2, points.into()),
            Self::Bet(bet) => (3, bet.into()),
            Self::Call => (4, 0),
            Self::Pass(cards) => (
                5,
                Suit::ALL.iter().fold(0, |bits, &it| bits << 13 | u64::from(cards.ranks_in(it))),
            ),
        };
        value << 3 | tag
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        let value = code >> 3;
        match code % 8 {
            0 => Self::Deal(Card::from_bit_index(value as u8)),
            1 => Self::Bid(HandKind::ALL[value as usize]),
            2 => Self::Points(value as u8),
            3 => Self::Bet(value as u8),
            4 => Self::Call,
            _ => Self::Pass(Suit::ALL.into_iter().fold(CardSet::EMPTY, |cards, suit| {
                let ranks = (value >> (13 * (3 - suit as u32))) as u16;
                cards | CardSet::of_ranks(ranks) & CardSet::of_suit(suit)
            })),
        }
    }
}

crate::rulebook::order_by_code!([] Move);

pub(super) const PHASES: [&str; 5] = ["deal", "turn", "points", "bet", "draw"];

impl Phase {
    /// Its index in [`PHASES`].
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Deal => 0,
            Self::Betting => 1,
            Self::KindNamed(_) => 2,
            Self::HandNamed(_) => 3,
            Self::Draw => 4,
        }
    }
}

impl Position {
    /// Reads the table, the turn with what has been said of a new bid, the betting, the last bid and the hands.
    #[inline]
    pub(super) fn read(mut self, text: &str, is_view: bool) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            self.table.read(scanner)?;
            let phase =
                read_word(scanner, &PHASES, "`deal:`, `turn:`, `points:`, `bet:` or `draw:`")?;
            self.seat = read_argument(scanner, "a seat")?;
            self.phase = match phase {
                0 => Phase::Deal,
                1 => Phase::Betting,
                2 => Phase::KindNamed(HandKind::read(scanner)?),
                3 => Phase::HandNamed(Hand::read(scanner)?),
                _ => Phase::Draw,
            };
            self.betting = Betting::read(scanner, &self.table)?;
            if let Some(bidder) = scanner.number_or_dash("the seat that bid last, or `-`")? {
                scanner.expect(":", "`:` and the hand that it named")?;
                self.last_bid = Some((Seat::new(bidder), Hand::read(scanner)?));
            }
            Hands::read(scanner, &self.table, is_view).map(|hands| self.hands = hands)
        })?;
        Ok(self)
    }
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.table.write(f)?;
        write!(f, " {}:{}", PHASES[self.phase.index()], self.seat)?;
        match self.phase {
            Phase::KindNamed(kind) => write!(f, " {kind}")?,
            Phase::HandNamed(hand) => write!(f, " {hand}")?,
            _ => {}
        }
        self.betting.write(f, &self.table)?;
        match self.last_bid {
            Some((bidder, hand)) => write!(f, " {bidder}:{hand}")?,
            None => f.write_str(" -")?,
        }
        self.hands.write(f, &self.table)
    }
}
