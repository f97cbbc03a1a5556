//! The serde forms of positions and views. Each stores text, so reading one validates it as text is.

use alloc::string::{String, ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Rulebook, ViewText, spec_of};
use crate::{
    engine::{Observer, RulesError, Seat, View, options, spec::Spec},
    text::excerpt,
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
pub(crate) struct StoredPosition {
    pub(crate) game: String,
    pub(crate) position: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
pub(crate) struct StoredView {
    pub(crate) game: String,
    /// `None` for a spectator.
    pub(crate) seat: Option<Seat>,
    pub(crate) view: String,
}

impl StoredView {
    pub(crate) fn new(game: String, view: &impl View) -> Self {
        Self { game, seat: view.observer().seat(), view: view.to_string() }
    }

    pub(crate) fn observer(&self) -> Observer {
        self.seat.map_or(Observer::Spectator, Observer::Seat)
    }
}

/// The rules in a spec that must be of `P`'s own game.
fn read_rules<P: Rulebook>(text: &str) -> Result<P::Rules, RulesError> {
    let mut spec = Spec::parse(text);
    if spec.name != P::ABOUT.name {
        return Err(RulesError::UnknownGame {
            name: excerpt(&spec.name),
            known: [P::ABOUT.name].into(),
        });
    }
    if let Some(option) = P::switches().into_iter().find(|switch| !spec.take_exactly(switch, "on"))
    {
        return Err(RulesError::Conflict { option, why: "this type of position needs it on" });
    }
    spec.check_names(options::names(P::Rules::default()))?;
    spec.take(P::Rules::default())
}

pub(crate) fn serialize_position<P: Rulebook, S: Serializer>(
    position: &P,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    StoredPosition { game: position.spec(), position: position.to_string() }.serialize(serializer)
}

pub(crate) fn deserialize_position<'de, P: Rulebook, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<P, D::Error> {
    let stored = StoredPosition::deserialize(deserializer)?;
    P::parse(&stored.position, read_rules::<P>(&stored.game).map_err(Error::custom)?)
        .map_err(Error::custom)
}

pub(crate) fn serialize_view<V: View + ViewText, S: Serializer>(
    view: &V,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    StoredView::new(spec_of::<V::Of>(view.view_rules()), view).serialize(serializer)
}

pub(crate) fn deserialize_view<'de, V: ViewText, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<V, D::Error> {
    let stored = StoredView::deserialize(deserializer)?;
    let rules = read_rules::<V::Of>(&stored.game).map_err(Error::custom)?;
    V::parse_view(&stored.view, rules, stored.observer()).map_err(Error::custom)
}
