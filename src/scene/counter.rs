//! The numbers that are kept beside the board.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, ops::RangeInclusive};

use crate::engine::{Points, Seat};

/// A number that a game keeps: a score, the pieces in hand, the die, a pot, a phase.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Counter {
    /// What it counts, in a few small words: `score`, `in hand`.
    pub name: String,
    /// The seat whose number it is, if it is one seat's.
    pub seat: Option<Seat>,
    /// What its value means.
    pub role: CounterRole,
    /// The lowest value that it usually has.
    pub min: i64,
    /// The highest value that it usually has. Encoders scale by this, and a value may pass it.
    pub max: i64,
    /// Whether players want to see it. The other counters are there for encoders, and are in no scene.
    pub shown: bool,
}

impl Counter {
    /// A plain number that players want to see, and that usually lies in `range`.
    pub fn new(name: impl Display, range: RangeInclusive<i64>) -> Self {
        let (min, max) = range.into_inner();
        Self {
            name: name.to_string(),
            seat: None,
            role: CounterRole::Number,
            min,
            max,
            shown: true,
        }
    }

    /// A counter whose value is an index into `words`.
    #[inline]
    pub fn of_words(name: impl Display, words: &[&str]) -> Self {
        let role = CounterRole::Words(words.iter().map(|&word| word.into()).collect());
        Self::new(name, 0..=words.len() as i64 - 1).with_role(role)
    }

    /// This counter with another meaning.
    #[must_use]
    pub fn with_role(self, role: CounterRole) -> Self {
        Self { role, ..self }
    }

    /// This counter, kept out of scenes.
    #[must_use]
    pub fn unshown(self) -> Self {
        Self { shown: false, ..self }
    }

    #[inline]
    pub(super) fn reading(&self, value: i64) -> Reading {
        let word = |words: &[String]| words.get(usize::try_from(value).ok()?).cloned();
        let text = match &self.role {
            CounterRole::Halves => Some(Points::from_halves(value as i32).to_string()),
            CounterRole::Words(words) => word(words),
            _ => None,
        };
        Reading {
            name: self.name.clone(),
            seat: self.seat,
            role: self.role.clone(),
            value,
            text: text.unwrap_or_else(|| value.to_string()),
        }
    }
}

/// What the value of a [`Counter`] means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum CounterRole {
    /// A whole number.
    Number,
    /// A number of half points, as for komi.
    Halves,
    /// A seat's score.
    Score,
    /// What a die shows.
    Die,
    /// How many pieces of the kind with this name a seat has yet to place.
    Reserve(String),
    /// An index into these words.
    Words(Vec<String>),
}

/// A [`Counter`] with its value in a scene.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reading {
    /// What it counts.
    pub name: String,
    /// The seat whose number it is, if it is one seat's.
    pub seat: Option<Seat>,
    /// What its value means.
    pub role: CounterRole,
    /// Its value.
    pub value: i64,
    /// Its value for people: `7`, `6.5`, `opposite`.
    pub text: String,
}
