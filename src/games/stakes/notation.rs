//! The text of the table, and the words that moves are made of.

use core::fmt;

use super::table::Table;
use crate::{
    Seat,
    text::{ParseError, Scanner, joined, list_or_dash},
};

impl Table {
    /// Reads an item for each seat, separated by `/`.
    #[inline]
    pub(super) fn read_each(
        &self,
        scanner: &mut Scanner<'_>,
        item: &mut dyn FnMut(&mut Scanner<'_>, usize) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        (0..self.players.into()).try_for_each(|seat| {
            if seat > 0 {
                scanner.expect("/", "`/` and the next seat's entry")?;
            }
            item(scanner, seat)
        })
    }

    /// Reads `round eldest purses pot`, with `over` before it if the match is.
    #[inline]
    pub(super) fn read(&mut self, scanner: &mut Scanner<'_>) -> Result<(), ParseError> {
        self.is_over = scanner.eat("over");
        self.round = scanner.number(0..=u32::MAX, "the number of the round")?;
        self.eldest = scanner.number(0..=u8::MAX, "the eldest seat")?;
        { *self }.read_each(scanner, &mut |scanner, seat| {
            let expected = "a purse, or `-` for a seat that has left";
            let purse = scanner.or_dash(expected, |it| it.number(0..=u32::MAX, expected))?;
            self.seated &= !(u8::from(purse.is_none()) << seat);
            self.purses.0[seat] = purse.unwrap_or(0);
            Ok(())
        })?;
        self.pot = scanner.number(0..=u32::MAX, "the pot")?;
        Ok(())
    }

    #[inline]
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let purse =
            |seat: Seat| list_or_dash(self.is_seated(seat.number()).then(|| self.purse(seat)));
        let purses = joined(Seat::each(self.players).map(purse), "/");
        let over = if self.is_over { "over " } else { "" };
        write!(f, "{over}{} {} {purses} {}", self.round, self.eldest, self.pot)
    }
}

/// Reads the `:3` that follows a word.
#[inline]
pub(super) fn read_argument(
    scanner: &mut Scanner<'_>,
    expected: &'static str,
) -> Result<u8, ParseError> {
    scanner.expect(":", "`:`")?;
    scanner.number(0..=u8::MAX, expected)
}

/// Reads one of `words`, of which none begins a later one, and returns its index.
#[inline]
pub(super) fn read_word(
    scanner: &mut Scanner<'_>,
    words: &[&str],
    expected: &'static str,
) -> Result<usize, ParseError> {
    words.iter().position(|word| scanner.eat(word)).ok_or_else(|| scanner.error(expected))
}
