//! The errors that every game shares.

use alloc::{string::String, vec::Vec};
use core::{error::Error, fmt};

use super::{Outcome, Seat, Values};
use crate::text::{ParseError, joined};

/// Why a [`Game`](crate::Game) refused an event. `E` is the game's own reason for refusing a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError<E> {
    /// The game has ended.
    Over(Outcome),
    /// The text is not a move.
    Parse(ParseError),
    /// The rules forbid the move.
    Illegal(E),
    /// The seat is not at this table, or is out.
    NotPlaying(Seat),
    /// No draw can be claimed now.
    NoClaim,
    /// The game knows no foul, or none can be made now.
    NoFoul,
    /// The game has no dead stones to agree on, or has not reached the point where they are agreed.
    NoSettlement,
    /// A place that was named as part of a dead group has no stone. This holds the start of its name.
    NoGroup(String),
    /// The event does not hold the winners or the dead stones that it needs in order to be played.
    NeedsDetails,
}

impl<E: fmt::Display> fmt::Display for GameError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over(outcome) => write!(f, "the game is over: {outcome}"),
            Self::Parse(error) => error.fmt(f),
            Self::Illegal(why) => why.fmt(f),
            Self::NotPlaying(seat) => write!(f, "seat {seat} is not in the game"),
            Self::NoClaim => f.write_str("there is no draw to claim"),
            Self::NoFoul => f.write_str("no foul can be recorded here"),
            Self::NoSettlement => f.write_str(
                "dead stones are agreed only in Go, once two passes have ended the game",
            ),
            Self::NoGroup(place) => write!(f, "`{place}` has no stone, so it names no dead group"),
            Self::NeedsDetails => f.write_str(
                "the event does not hold its winners or dead stones; call `adjudicate` or `settle`",
            ),
        }
    }
}

impl<E: Error> Error for GameError<E> {}

/// Why a spec or a game's `Rules` was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this name.
    #[non_exhaustive]
    UnknownGame {
        /// The start of the name given.
        name: String,
        /// The names that would do.
        known: Vec<&'static str>,
    },
    /// The game has no such option.
    #[non_exhaustive]
    UnknownOption {
        /// The start of the name given.
        name: String,
        /// The game's options.
        known: Vec<&'static str>,
    },
    /// The option does not take this value.
    #[non_exhaustive]
    UnknownValue {
        /// The option.
        option: &'static str,
        /// The start of the value given.
        value: String,
        /// The values that it takes.
        known: Values,
    },
    /// The option's value does not go with the rest.
    #[non_exhaustive]
    Conflict {
        /// The option.
        option: &'static str,
        /// What it conflicts with, in a player's words.
        why: &'static str,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownGame { name, known } => {
                write!(f, "unknown game `{name}`; known: {}", joined(known, ", "))
            }
            Self::UnknownOption { name, known } if known.is_empty() => {
                write!(f, "unknown option `{name}`; there are none")
            }
            Self::UnknownOption { name, known } => {
                write!(f, "unknown option `{name}`; known: {}", joined(known, ", "))
            }
            Self::UnknownValue { option, value, known } if value.is_empty() => {
                write!(f, "option `{option}` has no value; it takes {known}")
            }
            Self::UnknownValue { option, value, known } => {
                write!(f, "option `{option}` cannot be `{value}`; it takes {known}")
            }
            Self::Conflict { option, why } => write!(f, "option `{option}`: {why}"),
        }
    }
}

impl Error for RulesError {}

/// Why a position was refused. `E` is the game's own list of what a position may not be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError<E> {
    /// The rules that came with it are not valid.
    Rules(RulesError),
    /// Its text is malformed.
    Parse(ParseError),
    /// It is well formed, and breaks a limit of the game.
    Invalid(E),
}

impl<E> From<RulesError> for PositionError<E> {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl<E> From<ParseError> for PositionError<E> {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl<E: fmt::Display> fmt::Display for PositionError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(error) => error.fmt(f),
            Self::Parse(error) => error.fmt(f),
            Self::Invalid(error) => error.fmt(f),
        }
    }
}

impl<E: Error> Error for PositionError<E> {}
