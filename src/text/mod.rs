//! Reading and writing the small texts that every game has.

mod error;
mod impls;
mod lists;
mod scanner;

pub use error::ParseError;
pub(crate) use error::{error_at, excerpt};
pub(crate) use impls::{debug_as_text, from_text, serde_as_text, serde_with};
#[cfg(feature = "serde")]
pub(crate) use impls::{deserialize_text, serialize_text};
pub(crate) use lists::{joined, list_or_dash};
pub(crate) use scanner::{Scanner, split_before};
