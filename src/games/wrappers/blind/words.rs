//! What the umpire says.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::{Seat, games::wrappers::Played, scene::CheckLine, text::joined};

/// One thing that the umpire tells an observer. `C` is the game's `Cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Announcement<C> {
    /// An attempt was refused: `illegal`.
    Illegal,
    /// A move was made: `moved`.
    Moved,
    /// The Berkeley umpire gives the cell of the piece that was captured: `capture:d5`.
    Capture(C),
    /// The observer's own piece was taken from this cell: `lost:d5`.
    Lost(C),
    /// A seat was put out: `out:2`.
    Out(Seat),
    /// A seat is in check: `check:1`. The Berkeley umpire says so once for each line: `check:1:file`.
    Check(Seat, Option<CheckLine>),
    /// The observer must capture with a checker or duke: `compulsion`.
    Compulsion,
}

impl<C: FromStr> Announcement<C> {
    pub(super) fn read(word: &str) -> Option<Self> {
        let seat = |text: &str| text.parse().ok().map(Seat::new);
        Some(match *word.to_ascii_lowercase().split(':').collect::<Vec<_>>() {
            ["illegal"] => Self::Illegal,
            ["moved"] => Self::Moved,
            ["capture", cell] => Self::Capture(cell.parse().ok()?),
            ["lost", cell] => Self::Lost(cell.parse().ok()?),
            ["out", number] => Self::Out(seat(number)?),
            ["check", number] => Self::Check(seat(number)?, None),
            ["check", number, name] => Self::Check(seat(number)?, Some(CheckLine::read(name)?)),
            ["compulsion"] => Self::Compulsion,
            _ => return None,
        })
    }
}

impl<C: fmt::Display> fmt::Display for Announcement<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal => f.write_str("illegal"),
            Self::Moved => f.write_str("moved"),
            Self::Capture(cell) => write!(f, "capture:{cell}"),
            Self::Lost(cell) => write!(f, "lost:{cell}"),
            Self::Out(seat) => write!(f, "out:{seat}"),
            Self::Check(seat, None) => write!(f, "check:{seat}"),
            Self::Check(seat, Some(line)) => write!(f, "check:{seat}:{line}"),
            Self::Compulsion => f.write_str("compulsion"),
        }
    }
}

/// A move of blind play as one observer saw it. `M` is the game's `Move`, and `C` its `Cell`.
///
/// It shows as the move, if that is known, and then the announcements: `d1h5 moved check:1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SeenMove<M, C> {
    pub(super) known: Option<M>,
    pub(super) announcements: Vec<Announcement<C>>,
}

impl<M: Copy, C> SeenMove<M, C> {
    #[inline(never)]
    pub(super) fn refused(known: Option<M>) -> Self {
        Self { known, announcements: [Announcement::Illegal].into() }
    }

    /// What a move itself made known, before anything is said of the position that it left.
    #[inline(never)]
    pub(super) fn played(
        known: Option<M>,
        is_attempt: bool,
        lost: Option<C>,
        played: Played,
    ) -> Self {
        let mut announcements = Vec::new();
        announcements.extend(is_attempt.then_some(Announcement::Moved));
        announcements.extend(lost.map(Announcement::Lost));
        for exit in played.exits {
            announcements.extend(exit.map(|(seat, _)| Announcement::Out(seat)));
        }
        Self { known, announcements }
    }

    /// The move itself, if it was the observer's own, a `ready` or chance's.
    pub const fn known_move(&self) -> Option<M> {
        self.known
    }

    /// What the umpire told the observer of it.
    pub fn announcements(&self) -> &[Announcement<C>] {
        &self.announcements
    }
}

impl<M: fmt::Display, C: fmt::Display> fmt::Display for SeenMove<M, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(m) = &self.known {
            write!(f, "{m}{}", if self.announcements.is_empty() { "" } else { " " })?;
        }
        joined(&self.announcements, " ").fmt(f)
    }
}
