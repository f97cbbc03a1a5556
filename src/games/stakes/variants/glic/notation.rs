//! The moves of Glic, and the text of moves, positions and views.

use core::fmt;

use super::{Phase, Pool, Position, ranking::pips};
use crate::{
    cards::Card,
    rulebook::MoveCode,
    stakes::{
        betting::Betting,
        hands::Hands,
        notation::{read_argument, read_word},
    },
    text::{ParseError, Scanner, from_text, joined, list_or_dash},
};

/// A card that is dealt, or a seat's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The seat puts a counter on this pool: `ante:king`.
    Ante(Pool),
    /// Chance deals this card to the next seat, or face up for trumps: `deal:Qs`.
    Deal(Card),
    /// The seat owes nothing, and pays nothing: `check`.
    Check,
    /// The seat pays what it owes: `call`.
    Call,
    /// The seat gives up its claim to the pot: `fold`.
    Fold,
    /// The seat pays what it owes, and 1 to 4 counters more: `bet:2`.
    #[doc(alias = "raise")]
    Bet(u8),
    /// The seat plays this card in the countdown: `Qs`.
    Play(Card),
}

impl Move {
    #[inline]
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let expected = "`ante:`, `deal:`, `bet:`, `check`, `call`, `fold` or a card";
        match read_word(scanner, &["ante", "deal", "bet", "check", "call", "fold"], expected) {
            Ok(0) => scanner.expect(":", "`:`").and_then(|()| Pool::read(scanner)).map(Self::Ante),
            Ok(1) => Card::read_after_colon(scanner).map(Self::Deal),
            Ok(2) => read_argument(scanner, "a bet from 1 to 4").map(Self::Bet),
            Ok(word) => Ok([Self::Check, Self::Call, Self::Fold][word - 3]),
            Err(error) => Card::read(scanner).map(Self::Play).map_err(|_| error),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ante(pool) => write!(f, "ante:{pool}"),
            Self::Deal(card) => write!(f, "deal:{card}"),
            Self::Check => f.write_str("check"),
            Self::Call => f.write_str("call"),
            Self::Fold => f.write_str("fold"),
            Self::Bet(bet) => write!(f, "bet:{bet}"),
            Self::Play(card) => card.fmt(f),
        }
    }
}

from_text!(Move);

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        let bytes = match self {
            Self::Ante(pool) => [0, pool as u8],
            Self::Deal(card) => [1, card.bit_index()],
            Self::Check => [2, 0],
            Self::Call => [3, 0],
            Self::Fold => [4, 0],
            Self::Bet(bet) => [5, bet],
            Self::Play(card) => [6, card.bit_index()],
        };
        u16::from_le_bytes(bytes).into()
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        match (code as u16).to_le_bytes() {
            [0, pool] => Self::Ante(Pool::ALL[usize::from(pool)]),
            [1, card] => Self::Deal(Card::from_bit_index(card)),
            [2, _] => Self::Check,
            [3, _] => Self::Call,
            [4, _] => Self::Fold,
            [5, bet] => Self::Bet(bet),
            [_, card] => Self::Play(Card::from_bit_index(card)),
        }
    }
}

pub(super) const PHASES: [&str; 4] = ["ante", "deal", "bet", "count"];

impl Position {
    /// Reads the table, the turn, the betting, the pools, the trump card, the hands and the seats skipped.
    #[inline]
    pub(super) fn read(mut self, text: &str, is_view: bool) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            self.table.read(scanner)?;
            let phase = read_word(scanner, &PHASES, "`ante:`, `deal:`, `bet:` or `count:`")?;
            self.phase = [Phase::Ante, Phase::Deal, Phase::Betting, Phase::Countdown][phase];
            self.seat = read_argument(scanner, "a seat")?;
            self.betting = Betting::read(scanner, &self.table)?;
            for (index, pool) in self.pools.0.iter_mut().enumerate() {
                if index > 0 {
                    scanner.expect(",", "`,` and the next of the seven pools")?;
                }
                *pool = scanner.number(0..=u32::MAX, "the counters on a pool")?;
            }
            self.trump_card = scanner.or_dash("the card that sets trumps, or `-`", Card::read)?;
            self.hands = Hands::read(scanner, &self.table, is_view)?;
            scanner.list_or_dash(|scanner| {
                self.skipped |= 1 << scanner.number(0..=5u8, "a seat that was skipped, or `-`")?;
                Ok(())
            })
        })?;
        self.sum = self.hands.laid.all().iter().map(pips).fold(0, u8::saturating_add);
        Ok(self)
    }
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.table.write(f)?;
        write!(f, " {}:{}", PHASES[self.phase as usize], self.seat)?;
        self.betting.write(f, &self.table)?;
        write!(f, " {} {}", joined(self.pools.0, ","), list_or_dash(self.trump_card))?;
        self.hands.write(f, &self.table)?;
        write!(f, " {}", list_or_dash(self.skipped()))
    }
}
