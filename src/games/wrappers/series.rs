//! The count of plays in progressive play.

use crate::{ParseError, text::Scanner};

/// The series that is being played. Without progressive play, every turn is [`Series::SINGLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Series {
    pub(crate) length: u32,
    /// The plays left, this one included.
    pub(crate) left: u32,
    /// The pawns that made a double step in this series and have not moved since: bit `8 * army + file`.
    pub(crate) double_steps: u32,
}

impl Series {
    pub(crate) const SINGLE: Self = Self { length: 1, left: 1, double_steps: 0 };
    /// What must follow `passed=` in position text.
    pub(crate) const PASSED: &str = "cells that the mover's pawns have passed in this series";

    /// Whether a play of this series is complete.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn has_begun(&self) -> bool {
        self.left < self.length
    }

    /// Counts a play, and says whether the series goes on. If not, the caller must [`end`](Self::end) it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn goes_on(&mut self, gives_check: impl FnOnce() -> bool) -> bool {
        let goes_on = self.left > 1 && !gives_check();
        self.left -= u32::from(goes_on);
        goes_on
    }

    /// Starts the next series, and returns the double steps that its first play may answer en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn end(&mut self) -> u32 {
        self.length = self.length.saturating_add(1);
        self.left = self.length;
        core::mem::take(&mut self.double_steps)
    }

    /// Reads the length and the plays left, which may both be left out.
    pub(crate) fn read(
        scanner: &mut Scanner<'_>,
        has_en_passant: bool,
    ) -> Result<Self, ParseError> {
        if !scanner.peek().is_some_and(|next| next.is_ascii_digit()) {
            return Ok(Self::SINGLE);
        }
        let length = scanner.number(1..=u32::MAX, "the length of the series, 1 or more")?;
        let left = if has_en_passant {
            let expected = "all the series' plays left, since only its first may take en passant";
            scanner.number(length..=length, expected)?
        } else {
            scanner.number(1..=length, "the plays left, from 1 to the length of the series")?
        };
        Ok(Self { length, left, double_steps: 0 })
    }
}
