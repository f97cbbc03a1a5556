//! Who is to move, and who observes.

use core::fmt;

use super::Seat;

/// Whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Turn {
    /// A seat decides.
    Seat(Seat),
    /// A die, a toss or a deal decides, by [`GameState::weight`](crate::GameState::weight).
    Chance,
}

impl Turn {
    /// The seat to move, unless chance is.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Chance => None,
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seat(seat) => write!(f, "seat {seat}"),
            Self::Chance => f.write_str("chance"),
        }
    }
}

impl From<Seat> for Turn {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

/// Someone who is shown a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Observer {
    /// A player, who knows its own secrets.
    Seat(Seat),
    /// An onlooker, who knows only what every seat knows.
    Spectator,
}

impl Observer {
    /// The observer's seat, unless it is a spectator.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator => None,
        }
    }

    /// Whether `turn` is this observer's.
    #[inline]
    pub(crate) fn is_on(self, turn: Turn) -> bool {
        self.seat().is_some_and(|seat| turn == Turn::Seat(seat))
    }
}

impl fmt::Display for Observer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seat(seat) => write!(f, "seat {seat}"),
            Self::Spectator => f.write_str("spectator"),
        }
    }
}

impl From<Seat> for Observer {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}
