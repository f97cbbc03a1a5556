//! Every game's golden files, opened through the catalog. `typed_games.rs` opens them with the games' own types.

use std::fs;

use ludorum::{
    catalog::{self, AnyGame, AnyPosition, AnyView},
    prelude::*,
    records::native,
};
use serde::Deserialize;

use crate::{common, golden};

#[derive(Deserialize)]
struct Sample {
    moments: Vec<Moment>,
    game: AnyGame,
    outcome: Option<Outcome>,
}

#[derive(Deserialize)]
struct Moment {
    position: AnyPosition,
    views: [AnyView; 2],
    move_count: usize,
}

#[test]
fn every_saved_game_opens_in_the_catalog() {
    let releases = fs::read_dir(common::data("golden")).unwrap();
    let releases = releases.map(|release| release.unwrap().path()).filter(|path| path.is_dir());
    let files = releases.flat_map(|release| fs::read_dir(release).unwrap());
    let names = files.filter_map(|file| {
        Some(file.unwrap().file_name().to_str()?.strip_suffix(".ludorum")?.to_owned())
    });
    let names = Vec::from_iter(names);
    for entry in catalog::games() {
        assert!(names.iter().any(|name| name == entry.name()), "{entry:?} has no golden files");
    }
    for name in names {
        let open = |extension| fs::read(golden::path(&name, extension)).unwrap();
        let sample: Sample = serde_json::from_slice(&open("json")).expect(&name);
        let record = native::Record::from_bytes(&open("ludorum")).expect(&name);
        assert_eq!(record.into_game(), sample.game, "{name}");
        assert_eq!(sample.game.outcome(), sample.outcome, "{name}");
        for Moment { position, views, move_count } in sample.moments {
            assert!(sample.game.positions().any(|it| it == position), "{name}");
            assert_eq!(position.count_moves(), move_count, "{name}");
            let seen = [position.view(Seat::SECOND), position.view(Observer::Spectator)];
            assert_eq!(seen, views, "{name}");
        }
    }
}
