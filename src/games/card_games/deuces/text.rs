//! The text of positions and views: `hands turn last passes three`, and in a view the cards played.

use alloc::vec::Vec;
use core::fmt;

use super::{
    super::{
        cards::CardCounts,
        pile::{Pile, TextOf},
    },
    Play, Position, Setup, Table,
};
use crate::{
    Seat, Turn,
    text::{ParseError, Scanner, joined, list_or_dash},
};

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
                    Seat::new(scanner.number(0..=u8::MAX, "`deal` or the seat on turn")?).into()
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

impl Position {
    pub(super) fn sheet(&self) -> Sheet {
        Sheet::new(
            &self.table,
            TextOf::Position,
            |seat| Pile::shown(self.hand(seat)),
            self.three_holder,
        )
    }
}
