//! The serde forms of games, outcomes and sets of seats.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Event, FullEvent, Game, GameState, Limits, Outcome, Reason, Seat, Seats};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame<P> {
    start: P,
    limits: Limits,
    events: Vec<StoredEvent>,
}

/// An [`Event`] with its details. Binary formats store a variant by its index, so these keep their order.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Event", rename_all = "kebab-case")]
enum StoredEvent {
    Move(String),
    Foul(Seat),
    Resignation(Seat),
    Agreement,
    Claim,
    Timeout(Seat),
    Adjudication(Seats),
    Settlement(Vec<String>),
}

impl StoredEvent {
    fn new(event: FullEvent<impl fmt::Display>) -> Self {
        match event {
            FullEvent::Small(Event::Move(m)) => Self::Move(m.to_string()),
            FullEvent::Small(Event::Foul(seat)) => Self::Foul(seat),
            FullEvent::Small(Event::Resignation(seat)) => Self::Resignation(seat),
            FullEvent::Small(Event::Agreement) => Self::Agreement,
            FullEvent::Small(Event::Claim) => Self::Claim,
            FullEvent::Small(Event::Timeout(seat)) => Self::Timeout(seat),
            FullEvent::Small(Event::Adjudication | Event::Settlement) => {
                unreachable!("a game gives these events with their details")
            }
            FullEvent::Adjudication(winners) => Self::Adjudication(winners),
            FullEvent::Settlement(dead) => Self::Settlement(dead),
        }
    }

    fn into_event(self) -> FullEvent<String> {
        match self {
            Self::Move(text) => FullEvent::Small(Event::Move(text)),
            Self::Foul(seat) => FullEvent::Small(Event::Foul(seat)),
            Self::Resignation(seat) => FullEvent::Small(Event::Resignation(seat)),
            Self::Agreement => FullEvent::Small(Event::Agreement),
            Self::Claim => FullEvent::Small(Event::Claim),
            Self::Timeout(seat) => FullEvent::Small(Event::Timeout(seat)),
            Self::Adjudication(winners) => FullEvent::Adjudication(winners),
            Self::Settlement(dead) => FullEvent::Settlement(dead),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct StoredOutcome {
    winners: Seats,
    reason: Reason,
}

impl<P: GameState + Serialize> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let events = self.full_events().map(StoredEvent::new).collect();
        StoredGame { start: self.start(), limits: self.limits(), events }.serialize(serializer)
    }
}

/// Replays every event, and refuses a game in which one is not legal.
impl<'de, P: GameState + Deserialize<'de>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::<P>::deserialize(deserializer)?;
        let mut game = Self::with_limits(stored.start, stored.limits);
        for (index, event) in stored.events.into_iter().enumerate() {
            let refuse =
                |why: &dyn fmt::Display| D::Error::custom(format_args!("event {index}: {why}"));
            let event = event
                .into_event()
                .try_map(|text| game.position().parse_move(&text))
                .map_err(|why| refuse(&why))?;
            game.apply_full_event(event).map_err(|why| refuse(&why))?;
        }
        Ok(game)
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Seat>::deserialize(deserializer)?.into_iter().collect())
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredOutcome { winners: self.winners(), reason: self.reason() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredOutcome::deserialize(deserializer)
            .map(|stored| Self::win(stored.winners, stored.reason))
    }
}
