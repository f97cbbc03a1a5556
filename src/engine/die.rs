//! The six-sided die of every game that has one.

use core::{fmt, ops::RangeInclusive};

use super::Rng;
use crate::text::{ParseError, Scanner};

/// The numbers that it can show.
pub(crate) const FACES: RangeInclusive<u8> = 1..=6;

/// A random face.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn roll<R: Rng + ?Sized>(rng: &mut R) -> u8 {
    1 + rng.below(6) as u8
}

/// Reads `roll:4`, if the text begins with that word. The face need not be one that the die has.
pub(crate) fn read_roll(scanner: &mut Scanner<'_>) -> Result<Option<u8>, ParseError> {
    if !scanner.eat("roll") {
        return Ok(None);
    }
    scanner.expect(":", "`:`")?;
    scanner.number(0..=u8::MAX, "a throw from 1 to 6").map(Some)
}

pub(crate) fn write_roll(f: &mut fmt::Formatter<'_>, face: u8) -> fmt::Result {
    write!(f, "roll:{face}")
}
