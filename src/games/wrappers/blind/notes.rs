//! What the umpire keeps in mind between moves. It is compiled once for each type of move, not for each game.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::{Announcement, CheckLine, Umpire};
use crate::{
    MoveList, ParseError, Seat,
    rulebook::MoveCode,
    text::{error_at, joined, split_before},
};

/// `M` is a game's `Move`, and `C` its `Cell`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Notes<M, C> {
    pub(super) umpire: Umpire,
    /// In the order of their codes, so that equal states compare equal.
    pub(super) refused: Vec<M>,
    /// Where the last move captured, if the umpire says so.
    pub(super) capture: Option<C>,
}

/// The part of a blind position's text that comes before the notes.
pub(super) fn open_part(text: &str) -> &str {
    split_before(split_before(text, "refused=").0, "capture=").0
}

#[inline(never)]
pub(super) fn remove_refused<M: Copy + Eq>(attempts: &mut MoveList<M>, refused: &[M]) {
    if !refused.is_empty() {
        attempts.retain(|m| !refused.contains(m));
    }
}

impl<M: Copy + Eq + MoveCode + FromStr, C: Copy + FromStr> Notes<M, C> {
    pub(super) const fn new(umpire: Umpire) -> Self {
        Self { umpire, refused: Vec::new(), capture: None }
    }

    #[inline(never)]
    pub(super) fn refuse(&mut self, m: M) {
        let index = self.refused.partition_point(|earlier| earlier.code() < m.code());
        self.refused.insert(index, m);
    }

    /// Reads what follows the [`open_part`] of `text`.
    #[inline(never)]
    pub(super) fn read(
        &mut self,
        text: &str,
        has_cell: &dyn Fn(C) -> bool,
        would_refuse: &dyn Fn(M) -> bool,
    ) -> Result<(), ParseError> {
        let (rest, refused) = split_before(text, "refused=");
        if let Some((_, word)) = split_before(rest, "capture=").1.split_once('=') {
            let cell = word.parse().ok().filter(|&cell| has_cell(cell));
            let cell = cell.ok_or_else(|| error_at(text, word, "the cell of the last capture"))?;
            self.capture = Some(cell).filter(|_| self.umpire == Umpire::Berkeley);
        }
        let Some((_, list)) = refused.split_once('=') else { return Ok(()) };
        for word in list.split(',') {
            let m = word.parse().ok().filter(|&m| would_refuse(m) && !self.refused.contains(&m));
            self.refuse(
                m.ok_or_else(|| error_at(text, word, "an attempt that the umpire would refuse"))?,
            );
        }
        Ok(())
    }

    /// Adds what the umpire says of the position that the last move left.
    #[inline(never)]
    pub(super) fn announce(
        &self,
        words: &mut Vec<Announcement<C>>,
        mut checks: Vec<(Seat, CheckLine)>,
        is_compelled: bool,
    ) {
        // The order in which they were found would tell where the attackers stand.
        checks.sort_unstable();
        let gives_lines = self.umpire == Umpire::Berkeley;
        checks.dedup_by(|check, earlier| !gives_lines && check.0 == earlier.0);
        words.extend(self.capture.map(Announcement::Capture));
        for (seat, line) in checks {
            words.push(Announcement::Check(seat, gives_lines.then_some(line)));
        }
        words.extend(is_compelled.then_some(Announcement::Compulsion));
    }
}

impl<M: fmt::Display, C: fmt::Display> fmt::Display for Notes<M, C> {
    #[inline(never)]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(cell) = &self.capture {
            write!(f, " capture={cell}")?;
        }
        if self.refused.is_empty() {
            Ok(())
        } else {
            write!(f, " refused={}", joined(&self.refused, ","))
        }
    }
}
