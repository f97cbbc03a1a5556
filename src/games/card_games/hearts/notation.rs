//! The text of positions and views.

use alloc::vec::Vec;
use core::fmt;

use super::{
    super::{
        cards::{Card, CardSet},
        pile::{Pile, TextOf},
    },
    Direction, Position, Setup, Table,
    secret::Secret,
};
use crate::{
    Seat,
    text::{ParseError, Scanner, joined},
};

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
    pub(super) fn new(table: &Table, pile: impl Fn(Secret) -> Pile<CardSet>) -> Self {
        Self {
            hands: table.seats().map(Secret::Hand).map(&pile).collect(),
            passed: table.seats().map(Secret::Passed).map(&pile).collect(),
            kitty: pile(Secret::Kitty),
            discards: pile(Secret::Discards),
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
        Sheet::new(&self.table, |secret| self.pile(secret)).fmt(f)
    }
}
