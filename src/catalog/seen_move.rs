//! A move of any game, as one observer saw it.

use alloc::string::String;
use core::fmt;

use crate::text::debug_as_text;

/// A move of an [`AnyPosition`](super::AnyPosition) as one observer saw it. It shows, and is stored, as
/// the text of the typed game's own [`SeenMove`](crate::Secrets::SeenMove).
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct AnySeenMove(pub(super) String);

impl fmt::Display for AnySeenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

debug_as_text!(AnySeenMove);
