//! Files that a release has saved, which every later release must open whole.
//!
//! Never edit or remake one. `WRITE_GOLDEN=1` writes only those that are missing, into the folder of
//! the latest release.

use std::{collections::HashSet, env, fs, path::PathBuf};

use ludorum::{
    Event,
    catalog::AnyGame,
    prelude::*,
    records::{AnyRecord, native},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    common,
    formats::{Storable, Stored},
};

/// One of each thing that a game can store.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
struct Sample<P: Storable> {
    rules: P::Rules,
    moments: Vec<Moment<P>>,
    seen: Vec<Event<P::SeenMove>>,
    game: Game<P>,
    outcome: Option<Outcome>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
struct Moment<P: Storable> {
    after: P::Move,
    position: P,
    views: [P::View; 2],
    /// Shows that the position still means what it did.
    move_count: u32,
}

/// What tells one kind of move from another: `roll`, `stop`, `@`.
fn kind_of(text: &str) -> String {
    match text.split_once(':') {
        Some((verb, _)) => verb.into(),
        None if text.contains(|c: char| c.is_ascii_digit()) => {
            text.matches(['@', 'x', '+']).take(1).collect()
        }
        None => text.into(),
    }
}

impl<P: Storable> Sample<P> {
    /// Keeps the first position after each kind of move, with the turn kept or passed, and the last.
    fn of(game: &Game<P>) -> Self {
        let (positions, mut kinds) = (Vec::from_iter(game.positions()), HashSet::new());
        let last = game.moves().count();
        let steps =
            game.moves().zip(positions.windows(2)).zip(1..).filter(|&((m, pair), count)| {
                kinds.insert((kind_of(&m.to_string()), pair[0].turn() == pair[1].turn()))
                    || count == last
            });
        let moment = |((after, pair), _): ((P::Move, &[P]), usize)| Moment {
            after,
            position: pair[1].clone(),
            views: [pair[1].view(Seat::SECOND), pair[1].view(Observer::Spectator)],
            move_count: pair[1].count_moves() as u32,
        };
        let mut seen = game.events_seen_by(Seat::FIRST);
        let mut seen_kinds = HashSet::new();
        seen.retain(|event| seen_kinds.insert(kind_of(&event.to_string())));
        Self {
            rules: game.position().rules(),
            moments: steps.map(moment).collect(),
            seen,
            game: game.clone(),
            outcome: game.outcome(),
        }
    }
}

pub fn path(name: &str, extension: &str) -> PathBuf {
    let [first, latest] =
        ["1", "0.1.1"].map(|release| common::data(&format!("golden/{release}/{name}.{extension}")));
    if first.exists() { first } else { latest }
}

pub fn open(name: &str, extension: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let path = path(name, extension);
    if !path.exists() && env::var_os("WRITE_GOLDEN").is_some() {
        fs::write(&path, make()).unwrap();
    }
    fs::read(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()))
}

/// The value that the JSON and the postcard file both hold. Writing it again must lose nothing.
pub fn open_serde<T: Stored>(name: &str, fresh: &T) -> T {
    let json = open(name, "json", || [serde_json::to_vec(fresh).unwrap(), vec![b'\n']].concat());
    let binary = open(name, "postcard", || postcard::to_allocvec(fresh).unwrap());
    let value: T = serde_json::from_slice(&json).unwrap_or_else(|why| panic!("{name}: {why}"));
    assert_eq!(postcard::from_bytes::<T>(&binary).unwrap(), value, "{name}");
    let written: Value = serde_json::from_slice(&serde_json::to_vec(&value).unwrap()).unwrap();
    assert_eq!(written, serde_json::from_slice::<Value>(&json).unwrap(), "{name}");
    value
}

/// Opens the files called `name`, and returns the game in them. `fresh` only fills missing files.
pub fn open_game<P: Storable>(name: &str, fresh: &Game<P>) -> Game<P> {
    let sample = open_serde(name, &Sample::of(fresh));
    assert_eq!(sample.game.outcome(), sample.outcome, "{name}");
    for moment in &sample.moments {
        assert!(sample.game.positions().any(|position| position == moment.position), "{name}");
        assert_eq!(moment.position.count_moves(), moment.move_count as usize, "{name}");
        assert_eq!(moment.position.view(Seat::SECOND), moment.views[0], "{name}");
    }

    let mut record = native::Record::from(&sample.game);
    record.set_tag("Event", "Æthelred's \"golden\" cup\nround 1");
    let file = open(name, "ludorum", || record.to_string().into());
    assert_eq!(native::Record::from_bytes(&file).unwrap(), record, "{name}");
    sample.game
}

/// Opens a game that was saved in the format of other programs, with its ending.
pub fn open_usual(name: &str, game: &AnyGame) -> AnyGame {
    let record = AnyRecord::from(game);
    let file = open(name, record.extension(), || record.to_bytes());
    AnyRecord::from_bytes(&file).unwrap().to_game_with_result().unwrap()
}
