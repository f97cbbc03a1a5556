//! What the umpire has told one observer. It is compiled once for each type of move, not for each game.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::Announcement;
use crate::{
    Observer, Outcome, ParseError, Seat, Turn,
    text::{error_at, list_or_dash},
};

/// Whose move it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Running(Turn),
    Over(Outcome),
}

impl Status {
    pub(super) fn new(outcome: Option<Outcome>, turn: Turn) -> Self {
        outcome.map_or(Self::Running(turn), Self::Over)
    }

    fn read(text: &str) -> Option<Self> {
        let seat = |text: &str| text.parse().ok().map(Seat::new);
        Some(match *text.trim().to_ascii_lowercase().split(':').collect::<Vec<_>>() {
            ["chance"] => Self::Running(Turn::Chance),
            [number] => Self::Running(seat(number)?.into()),
            ["drawn", reason] => Self::Over(Outcome::draw(reason.parse().ok()?)),
            ["won", winner, reason] => {
                Self::Over(Outcome::win(seat(winner)?, reason.parse().ok()?))
            }
            _ => return None,
        })
    }

    pub(super) fn awaits(&self, observer: Observer) -> bool {
        matches!(*self, Self::Running(turn) if observer.is_on(turn))
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Running(Turn::Seat(seat)) => seat.fmt(f),
            Self::Running(Turn::Chance) => f.write_str("chance"),
            Self::Over(outcome) => match outcome.winner() {
                Some(winner) => write!(f, "won:{winner}:{}", outcome.reason()),
                None => write!(f, "drawn:{}", outcome.reason()),
            },
        }
    }
}

/// All of a view but the observer's own pieces. `M` is a game's `Move`, and `C` its `Cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Told<M, C> {
    pub(super) observer: Observer,
    pub(super) status: Status,
    pub(super) announcements: Vec<Announcement<C>>,
    /// Only the observer's own.
    pub(super) refused: Vec<M>,
}

/// The part of a view's text that comes before what it was told.
pub(super) fn sight_part(text: &str) -> &str {
    text.split_once('|').map_or(text, |(sight, _)| sight)
}

/// The items of a list that is separated by commas, or is `-`.
fn items(list: &str) -> Vec<&str> {
    if list.trim() == "-" { Vec::new() } else { list.split(',').map(str::trim).collect() }
}

impl<M: Copy + Eq + FromStr + fmt::Display, C: Copy + FromStr + fmt::Display> Told<M, C> {
    /// Adds to `announcements` that each of `refused` was illegal.
    #[inline(never)]
    pub(super) fn new(
        observer: Observer,
        status: Status,
        mut announcements: Vec<Announcement<C>>,
        refused: &[M],
    ) -> Self {
        announcements.resize(announcements.len() + refused.len(), Announcement::Illegal);
        let refused = if status.awaits(observer) { refused.into() } else { Vec::new() };
        Self { observer, status, announcements, refused }
    }

    /// Reads what follows the [`sight_part`] of `text`. The observer would have `attempts` if it were to move.
    #[inline(never)]
    pub(super) fn read(text: &str, observer: Observer, attempts: &[M]) -> Result<Self, ParseError> {
        let [_, status, words, refused] = *text.split('|').collect::<Vec<_>>() else {
            return Err(error_at(text, text, "four parts, with `|` between them"));
        };
        let status = Status::read(status)
            .ok_or_else(|| error_at(text, status, "whose move it is, or how the game ended"))?;
        let mut told = Self::new(observer, status, Vec::new(), &[]);
        for word in items(words) {
            let read = Announcement::read(word);
            told.announcements.push(read.ok_or_else(|| error_at(text, word, "an announcement"))?);
        }
        for word in items(refused) {
            let m = word.parse().ok().filter(|m| status.awaits(observer) && attempts.contains(m));
            told.refused
                .push(m.ok_or_else(|| error_at(text, word, "an attempt of the observer's"))?);
        }
        Ok(told)
    }
}

impl<M: fmt::Display, C: fmt::Display> fmt::Display for Told<M, C> {
    #[inline(never)]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, refused) = (list_or_dash(&self.announcements), list_or_dash(&self.refused));
        write!(f, "{} | {words} | {refused}", self.status)
    }
}
