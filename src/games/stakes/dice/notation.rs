//! The moves of the dice games, and the text of moves and positions.

use core::fmt;

use super::{
    super::{
        notation::{read_argument, read_word},
        table::Table,
    },
    DiceGame, DicePosition,
    position::Round,
};
use crate::{
    engine::die,
    rulebook::MoveCode,
    text::{ParseError, Scanner, from_text, joined, list_or_dash},
};

/// One die, or a choice in Thirty-one. The other dice games have no choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DiceMove {
    /// Chance throws this number, 1 to 6: `roll:4`.
    Roll(u8),
    /// The seat asks for one more die: `throw`.
    #[doc(alias = "hit")]
    Throw,
    /// The seat keeps its total: `stand`.
    Stand,
}

impl DiceMove {
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        if let Some(face) = die::read_roll(scanner)? {
            return Ok(Self::Roll(face));
        }
        let word = read_word(scanner, &["throw", "stand"], "`roll:`, `throw` or `stand`")?;
        Ok([Self::Throw, Self::Stand][word])
    }
}

impl fmt::Display for DiceMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Roll(face) => die::write_roll(f, face),
            Self::Throw => f.write_str("throw"),
            Self::Stand => f.write_str("stand"),
        }
    }
}

from_text!(DiceMove);

impl MoveCode for DiceMove {
    #[inline]
    fn code(self) -> u64 {
        match self {
            Self::Roll(face) => face.into(),
            Self::Throw => 256,
            Self::Stand => 257,
        }
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        match code {
            256 => Self::Throw,
            257 => Self::Stand,
            face => Self::Roll(face as u8),
        }
    }
}

const TURNS: [&str; 2] = ["roll", "choose"];

impl<G: DiceGame> DicePosition<G> {
    /// Reads the table, the turn and the dice, and then the totals and the throws if the game has them.
    pub(super) fn read(text: &str, table: Table) -> Result<Self, ParseError> {
        let mut round = Round { table, ..Round::begun(table) };
        Scanner::whole(text, |scanner| {
            round.table.read(scanner)?;
            round.is_asked = read_word(scanner, &TURNS, "`roll:` or `choose:`")? == 1;
            round.thrower = read_argument(scanner, "the seat that throws")?;
            scanner.list_or_dash(|scanner| {
                if round.thrown == G::DICE {
                    return Err(scanner.error("no more dice than a throw has"));
                }
                round.dice[usize::from(round.thrown)] = scanner.number(die::FACES, "a die")?;
                round.thrown += 1;
                Ok(())
            })?;
            if G::HIGHEST_TOTAL > 0 {
                table.read_each(scanner, &mut |scanner, seat| {
                    let total = scanner.number(0..=G::HIGHEST_TOTAL, "a total that dice can make");
                    total.map(|total| round.totals[seat] = total)
                })?;
            }
            if G::THROWS > 1 {
                round.throws = scanner.number(0..=G::THROWS - 1, "how many throws are made")?;
            }
            Ok(Self::of(round))
        })
    }
}

impl<G: DiceGame> fmt::Display for DicePosition<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Round { table, totals, thrower, throws, is_asked, .. } = self.round;
        table.write(f)?;
        write!(f, " {}:{thrower} {}", TURNS[usize::from(is_asked)], list_or_dash(self.dice()))?;
        if G::HIGHEST_TOTAL > 0 {
            write!(f, " {}", joined(&totals[..table.players.into()], "/"))?;
        }
        if G::THROWS > 1 { write!(f, " {throws}") } else { Ok(()) }
    }
}
