//! The one error of every format.

use alloc::{boxed::Box, string::String};
use core::{error, fmt};
use std::io;

use super::encoding;
use crate::{
    GameError,
    engine::any_error::{AnyError, AnyPositionError},
    text::excerpt,
};

/// Why a game could not be read, replayed or edited: the line, the move and the cause.
///
/// It shows as `line 7, move 2 (Ke3): …`, and quotes only a short piece of the input.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    line: Option<u64>,
    step: Option<(u32, String)>,
    kind: ErrorKind,
}

/// The cause of an [`Error`].
#[derive(Debug)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source of the bytes failed. A reader gives nothing after this.
    Io(io::Error),
    /// The input holds no game.
    NoGame,
    /// The text breaks the format.
    #[non_exhaustive]
    Syntax {
        /// What should have stood there, in words.
        expected: &'static str,
        /// The start of what stood there.
        found: String,
    },
    /// Something was begun and never ended, as in a file that was cut short.
    CutShort(&'static str),
    /// The game is past one of the [`ReadLimits`](super::ReadLimits).
    #[non_exhaustive]
    Limit {
        /// The name of the limit's field.
        limit: &'static str,
        /// Its value.
        most: usize,
    },
    /// A later release of the library wrote the record.
    #[non_exhaustive]
    NewerVersion {
        /// The start of the version given.
        found: String,
        /// The newest version that can be read.
        known: u32,
    },
    /// A tag or property has a value that cannot be meant, or names a game that cannot be played.
    #[non_exhaustive]
    Value {
        /// The tag or property.
        name: &'static str,
        /// The start of its value.
        value: String,
        /// What is wrong with it.
        why: &'static str,
    },
    /// The game's options or a set-up position are refused.
    Setup(AnyPositionError),
    /// The rules refuse a move or another event. [`AnyError::downcast_ref`] gives the game's own reason.
    Refused(GameError<AnyError>),
    /// A [`Game`](crate::Game) was asked for, and the record has a null move.
    NullMove,
    /// A [`Game`](crate::Game) was asked for, and the record sets up a position after its start.
    LateSetup,
    /// A [`Game`](crate::Game) was asked for, and the record has a move by the side that is not to move.
    OutOfTurn,
    /// The ending that the record gives is not the one that its moves lead to.
    #[non_exhaustive]
    WrongEnding {
        /// The start of the ending given.
        recorded: String,
        /// The ending that the moves lead to.
        played: String,
    },
    /// The file is of draughts whose squares have letters, as in `c3-d4`.
    LetteredDraughts,
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(why) => write!(f, "the file cannot be read: {why}"),
            Self::NoGame => f.write_str("no game was found"),
            Self::Syntax { expected, found } => {
                write!(f, "expected {expected}, but found `{found}`")
            }
            Self::CutShort(what) => write!(f, "{what} is cut short: its end is missing"),
            Self::Limit { limit, most } => {
                write!(f, "the game is too large: the limit on its {limit} is {most}")
            }
            Self::NewerVersion { found, known } => write!(
                f,
                "the record is in format version {found}, and this release reads only up to {known}"
            ),
            Self::Value { name, value, why } => write!(f, "{name} cannot be `{value}`: {why}"),
            Self::Setup(why) => write!(f, "the game cannot be set up: {why}"),
            Self::Refused(why) => write!(f, "{why}"),
            Self::NullMove => f.write_str("the rules have no null move"),
            Self::LateSetup => f.write_str("the rules allow no set-up after the start"),
            Self::OutOfTurn => f.write_str("it is the other side's turn"),
            Self::LetteredDraughts => f.write_str(
                "this is draughts with lettered squares, and only English draughts, with numbered ones, can be played",
            ),
            Self::WrongEnding { recorded, played } => {
                write!(f, "the record ends in `{recorded}`, but its moves lead to `{played}`")
            }
        }
    }
}

impl error::Error for ErrorKind {}

impl ErrorKind {
    #[cold]
    pub(super) fn syntax(expected: &'static str, found: &[u8]) -> Self {
        Self::Syntax { expected, found: quote(found) }
    }

    #[cold]
    pub(super) fn value(name: &'static str, value: &[u8], why: &'static str) -> Self {
        Self::Value { name, value: quote(value), why }
    }

    #[cold]
    pub(super) fn illegal(why: impl error::Error + Send + Sync + 'static) -> Self {
        Self::Refused(GameError::Illegal(AnyError::new(why)))
    }

    #[cold]
    pub(super) fn refused(why: GameError<impl error::Error + Send + Sync + 'static>) -> Self {
        Self::Refused(match why {
            GameError::Over(outcome) => GameError::Over(outcome),
            GameError::Parse(error) => GameError::Parse(error),
            GameError::Illegal(why) => return Self::illegal(why),
            GameError::NotPlaying(seat) => GameError::NotPlaying(seat),
            GameError::NoClaim => GameError::NoClaim,
            GameError::NoFoul => GameError::NoFoul,
            GameError::NoSettlement => GameError::NoSettlement,
            GameError::NoGroup(place) => GameError::NoGroup(place),
            GameError::NeedsDetails => GameError::NeedsDetails,
        })
    }
}

/// The start of `bytes`, safe to show.
pub(super) fn quote(bytes: &[u8]) -> String {
    const ENOUGH: usize = 160;
    let end = (ENOUGH..bytes.len()).take(4).find(|&at| bytes[at] & 0xC0 != 0x80);
    excerpt(&encoding::decode_unlabelled(&bytes[..end.unwrap_or(bytes.len().min(ENOUGH))]))
}

impl Error {
    #[cold]
    pub(super) fn new(line: impl Into<Option<u64>>, kind: ErrorKind) -> Self {
        Self(Box::new(Details { line: line.into(), step: None, kind }))
    }

    #[cold]
    pub(super) fn at_move(mut self, number: u32, text: &[u8]) -> Self {
        self.0.step = Some((number, quote(text)));
        self
    }

    /// The line of the file, counted from 1, if the fault is in something that was read.
    pub fn line_number(&self) -> Option<u64> {
        self.0.line
    }

    /// The number of the move at fault, as its format counts: PGN and PDN give one number to a move
    /// by each side.
    pub fn move_number(&self) -> Option<u32> {
        self.0.step.as_ref().map(|step| step.0)
    }

    /// The start of the text of the move at fault.
    pub fn move_text(&self) -> Option<&str> {
        self.0.step.as_ref().map(|step| step.1.as_str())
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self::new(None, kind)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.line, &self.0.step) {
            (Some(line), Some((number, text))) => {
                write!(f, "line {line}, move {number} ({text}): ")?;
            }
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some((number, text))) => write!(f, "move {number} ({text}): ")?,
            (None, None) => {}
        }
        fmt::Display::fmt(&self.0.kind, f)
    }
}

impl error::Error for Error {}
