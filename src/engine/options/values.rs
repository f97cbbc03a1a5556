//! The values that an option takes, and their text.

use alloc::string::{String, ToString};
use core::{fmt, ops::RangeInclusive};

use crate::{engine::Points, text::joined};

/// The values that an option takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values {
    /// One of these words.
    Words(&'static [&'static str]),
    /// A whole number in this range.
    Whole(RangeInclusive<i64>),
    /// A multiple of 0.5 in this range.
    Halves(RangeInclusive<Points>),
}

/// A type in which the ends of an option's range can be written.
pub(crate) trait Bound: Sized {
    fn values(range: RangeInclusive<Self>) -> Values;
}

impl Bound for i64 {
    fn values(range: RangeInclusive<Self>) -> Values {
        Values::Whole(range)
    }
}

impl Bound for Points {
    fn values(range: RangeInclusive<Self>) -> Values {
        Values::Halves(range)
    }
}

// Inside the crate a value is a number: a word's index, the number itself, or a count of halves.
impl Values {
    pub(super) fn contains(&self, value: i64) -> bool {
        match self {
            Self::Words(words) => (0..words.len() as i64).contains(&value),
            Self::Whole(range) => range.contains(&value),
            Self::Halves(range) => range.contains(&Points::from_halves(value as i32)),
        }
    }

    pub(super) fn read(&self, text: &str) -> Option<i64> {
        let value = match self {
            Self::Words(words) => words.iter().position(|&word| word == text)? as i64,
            Self::Whole(_) => match text.split_once('.') {
                Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => {
                    whole.parse().ok()?
                }
                _ => text.parse().ok()?,
            },
            Self::Halves(_) => text.parse::<Points>().ok()?.halves().into(),
        };
        self.contains(value).then_some(value)
    }

    pub(super) fn write(&self, value: i64) -> String {
        match self {
            Self::Words(words) => {
                words.get(value as usize).map_or_else(|| value.to_string(), |&word| word.into())
            }
            Self::Whole(_) => value.to_string(),
            Self::Halves(_) => Points::from_halves(value as i32).to_string(),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => joined(*words, " | ").fmt(f),
            Self::Whole(range) if *range.end() == i64::from(u32::MAX) => {
                write!(f, "{} or more", range.start())
            }
            Self::Whole(range) => write!(f, "{} to {}", range.start(), range.end()),
            Self::Halves(range) => write!(f, "{} to {} in halves", range.start(), range.end()),
        }
    }
}
