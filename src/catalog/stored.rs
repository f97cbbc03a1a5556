//! Serde for the erased types, in the same forms as the typed ones so that either reads the other's.

use alloc::{boxed::Box, string::ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{AnyMove, AnyPosition, AnyView, erased::Maker};
use crate::{
    RulesError,
    engine::{options, spec::Spec},
    rulebook::stored::{StoredPosition, StoredView},
};

/// Settles a spec that may give no limit, since only a game has those.
fn maker(spec: &str) -> Result<Box<dyn Maker>, RulesError> {
    let mut spec = Spec::parse(spec);
    let entry = super::resolve(&mut spec)?;
    let limits = options::names(crate::Limits::NONE);
    spec.check_names(
        entry.option_names().into_iter().filter(|name| !limits.contains(name)).collect(),
    )?;
    (entry.open)(&mut spec)
}

impl Serialize for AnyPosition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPosition { game: self.spec(), position: self.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyPosition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredPosition::deserialize(deserializer)?;
        maker(&stored.game)
            .map_err(Error::custom)?
            .position(Some(&stored.position))
            .map_err(Error::custom)
    }
}

impl Serialize for AnyView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredView::new(self.spec(), self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyView {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredView::deserialize(deserializer)?;
        maker(&stored.game)
            .map_err(Error::custom)?
            .view(&stored.view, stored.observer())
            .map_err(Error::custom)
    }
}

/// A handle is written as its text. Text does not say which game it is of, so a position reads it back.
impl Serialize for AnyMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
