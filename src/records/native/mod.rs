//! The library's own record, for every game of the catalog.
//!
//! It is plain text: a format version, the spec, tags, the start, every event and the ending.
//! Reading one replays it, so a [`Record`] always holds a legal game, and a file that was cut short
//! is an error. It holds every seat's secrets.

mod read;
mod string;
mod write;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::str::FromStr;

pub(super) use read::starts_game;

use super::{Error, reader};
use crate::{Game, Rulebook, catalog::AnyGame};

/// The word that every record starts with.
const SIGNATURE: &str = "ludorum-record";

/// The newest version of the format that this release reads and writes.
///
/// A record is written in the oldest version that holds it. Version 2 adds the events `timeout`,
/// `adjudicate` and `settle`.
pub const VERSION: u32 = 2;

/// The records of a file, one at a time.
pub type Reader<R> = super::Reader<Record, R>;

/// A game with its tags. `Display` writes it, and `FromStr` reads it.
///
/// Make one from an [`AnyGame`] or a typed [`Game`] with `Record::from(&game)`. To get a typed game
/// back, call [`downcast`](AnyGame::downcast) on [`game`](Self::game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    tags: Vec<(String, String)>,
    /// Where the first tag of each name is.
    places: BTreeMap<String, usize>,
    game: AnyGame,
}

impl Record {
    fn new(tags: Vec<(String, String)>, game: AnyGame) -> Self {
        let mut record = Self { tags, places: BTreeMap::new(), game };
        record.index_tags();
        record
    }

    fn index_tags(&mut self) {
        self.places.clear();
        for (place, (name, _)) in self.tags.iter().enumerate() {
            self.places.entry(name.clone()).or_insert(place);
        }
    }

    /// Reads the first record in `bytes`.
    ///
    /// # Errors
    /// If there is none, or it is malformed, cut short, of a newer version or against the rules.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        reader::first(bytes)
    }

    /// The game, as it stands after the last event.
    pub const fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The game, to play on in it and keep the tags.
    pub const fn game_mut(&mut self) -> &mut AnyGame {
        &mut self.game
    }

    /// The game without the tags.
    pub fn into_game(self) -> AnyGame {
        self.game
    }

    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.places.get(name).map(|&place| self.tags[place].1.as_str())
    }

    /// Gives a tag a value, and adds the tag if it is new. Both may be any text.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let place = *self.places.entry(name.into()).or_insert(self.tags.len());
        match self.tags.get_mut(place) {
            Some(tag) => tag.1 = value.into(),
            None => self.tags.push((name.into(), value.into())),
        }
    }

    /// Takes out every tag with this name.
    pub fn remove_tag(&mut self, name: &str) {
        if self.places.contains_key(name) {
            self.tags.retain(|tag| tag.0 != name);
            self.index_tags();
        }
    }
}

impl From<AnyGame> for Record {
    fn from(game: AnyGame) -> Self {
        Self::new(Vec::new(), game)
    }
}

impl From<&AnyGame> for Record {
    fn from(game: &AnyGame) -> Self {
        game.clone().into()
    }
}

impl<P: Rulebook> From<&Game<P>> for Record {
    fn from(game: &Game<P>) -> Self {
        AnyGame::from(game).into()
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_bytes(text.as_bytes())
    }
}
