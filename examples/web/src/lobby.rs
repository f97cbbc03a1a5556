//! The games on offer, the open rooms and their links.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use ludorum::{
    Values,
    catalog::{self, AnyGame},
    prelude::*,
    records::AnyRecord,
    scene::Describe,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    SystemRng,
    room::{Room, lock},
    table::{Refusal, Table},
};

/// A room that nobody has looked at for this long gives way to a new one, if the server is full.
const ABANDONED: Duration = Duration::from_secs(60 * 60);
const LONGEST_NAME: usize = 24;

/// Each game of the catalog, with all that a form for its options needs.
pub fn games() -> Value {
    let game = |entry: &catalog::Entry| {
        let options = entry.options().into_iter().map(|option| {
            let words = if let Values::Words(words) = option.values() { *words } else { &[] };
            json!({
                "name": option.name(),
                "help": option.help(),
                "words": words,
                "values": option.values().to_string(),
                "default": option.default_value(),
            })
        });
        json!({
            "name": entry.name(),
            "summary": entry.summary(),
            "seats": [entry.seat_counts().start(), entry.seat_counts().end()],
            "options": Value::from_iter(options),
        })
    };
    catalog::games().iter().map(game).collect()
}

/// Where a game comes from.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Spec(String),
    /// The bytes of a file.
    Record(Vec<u8>),
}

impl Source {
    fn open(&self) -> Result<AnyGame, Refusal> {
        Ok(match self {
            Self::Spec(spec) => catalog::start(spec)?,
            Self::Record(bytes) => AnyRecord::from_bytes(bytes)?.to_game_with_result()?,
        })
    }

    /// The game's name and the titles of its seats, whose number may depend on the options.
    pub fn preview(&self) -> Result<Value, Refusal> {
        let game = self.open()?;
        let titles = game.position().equipment().players.into_iter().map(|player| player.name);
        Ok(json!({ "game": game.position().played_as().name(), "seats": Value::from_iter(titles) }))
    }
}

#[derive(Deserialize)]
pub struct Order {
    source: Source,
    /// For each seat a person's name, or `None` for the bot.
    names: Vec<Option<String>>,
}

impl Order {
    pub fn table(self) -> Result<Table, Refusal> {
        let game = self.source.open()?;
        let seats = game.position().seat_count();
        if self.names.len() != usize::from(seats) {
            return Err(format!("this game has {seats} seats").into());
        } else if self.names.iter().flatten().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(format!("a name has at most {LONGEST_NAME} characters").into());
        }
        Ok(Table::new(game, self.names))
    }
}

/// A link's token is all that is needed to use it.
#[derive(Serialize)]
pub struct Tokens {
    /// `None` for the bot's seats.
    seats: Vec<Option<String>>,
    spectator: String,
}

pub struct Lobby {
    links: Mutex<HashMap<String, (Arc<Room>, Observer)>>,
    max_rooms: usize,
    bot_time: Duration,
}

impl Lobby {
    pub fn new(max_rooms: usize, bot_time: Duration) -> Self {
        Self { links: Mutex::default(), max_rooms, bot_time }
    }

    pub fn find(&self, token: &str) -> Option<(Arc<Room>, Observer)> {
        lock(&self.links).get(token).cloned()
    }

    /// Gives a table a room, or returns `None` if there is no more.
    pub fn admit(&self, table: Table) -> Option<Tokens> {
        let mut links = lock(&self.links);
        let is_full = |links: &HashMap<_, (_, Observer)>| {
            links.values().filter(|link| link.1 == Observer::Spectator).count() >= self.max_rooms
        };
        if is_full(&links) {
            let oldest = links.values().map(|link| &link.0).max_by_key(|room| room.idle_time());
            let oldest = oldest.filter(|room| room.idle_time() > ABANDONED).cloned()?;
            links.retain(|_, (room, _)| !Arc::ptr_eq(room, &oldest));
        }
        let people = Vec::from_iter(
            (0..table.players.len() as u8).map(|it| table.seat_of(Seat::new(it).into())),
        );
        let room = Arc::new(Room::new(table, self.bot_time));
        let mut link = |observer| {
            let token = format!("{:016x}{:016x}", SystemRng.next_u64(), SystemRng.next_u64());
            links.insert(token.clone(), (Arc::clone(&room), observer));
            token
        };
        let seats = people.into_iter().map(|seat| Some(link(seat?.into()))).collect();
        Some(Tokens { seats, spectator: link(Observer::Spectator) })
    }
}
