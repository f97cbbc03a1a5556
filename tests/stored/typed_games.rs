//! Every game's own types, in every stored form. A new game takes a line in `games!`, and one run with `WRITE_GOLDEN=1`.
//!
//! This takes minutes to compile, so it is a program of its own that is run by name.

#[path = "../common/mod.rs"]
mod common;
mod formats;
#[expect(dead_code, reason = "`main.rs` uses the rest")]
mod golden;

use std::fmt::Debug;

use ludorum::{
    catalog::{self, AnyGame, AnyPosition},
    prelude::*,
    records::{AnyRecord, Notation, Record},
    *,
};

use crate::formats::{Storable, round_trip};

/// Plays a game of `spec`, stores all that there is to store on the way, and opens its golden files.
fn check<P: Storable>(name: &str, spec: &str) -> Game<P> {
    let mut game = catalog::start(spec).unwrap().downcast::<P>().expect(spec);
    let mut rng = SeededRng::new(1);
    round_trip(&game.position().rules());
    for count in 0..300 {
        let Some(m) = game.random_move(&mut rng) else { break };
        assert_eq!(round_trip(&m), m.to_string());
        game.apply(m).unwrap();
        if count % 8 == 0 {
            let any = AnyPosition::from(game.position().clone());
            assert_eq!(round_trip(game.position()), round_trip(&any));
            for observer in [Seat::FIRST.into(), Seat::SECOND.into(), Observer::Spectator] {
                assert_eq!(round_trip(&game.view(observer)), round_trip(&any.view(observer)));
            }
        }
    }
    _ = game.foul(Seat::SECOND);
    _ = game.resign(Seat::FIRST);
    round_trip(&game.outcome());
    round_trip(&game.events_seen_by(Seat::FIRST));
    assert_eq!(round_trip(&game), round_trip(&AnyGame::from(&game)));
    golden::open_game(name, &game)
}

/// The same game in the format that other programs know it by.
fn open_standard<F>(name: &str, extension: &str, game: &Game<F::Position>)
where
    F: Notation<Position: Rulebook + Debug>,
{
    let file = golden::open(name, extension, || Record::<F>::from(game).to_bytes());
    let read = AnyRecord::from_bytes(&file).unwrap().to_game().unwrap();
    assert!(read.positions().zip(AnyGame::from(game).positions()).all(|(a, b)| a == b), "{name}");
    assert_eq!(read.moves().count(), game.moves().count(), "{name}");
}

/// A test for each game, named for its module, under some options that are not its defaults.
macro_rules! games {
    ($($module:ident: $options:literal $(=> $format:ty, $extension:literal)?;)*) => {
        $(#[test]
        fn $module() {
            let name = stringify!($module).replace('_', "-");
            let _game = check::<$module::Position>(&name, &format!("{name}:{}", $options));
            $(open_standard::<$format>(&name, $extension, &_game);)?
        })*

        #[test]
        fn no_game_is_left_out() {
            let modules = [$(stringify!($module)),*];
            assert!(catalog::games().iter().all(|entry| modules.contains(&&*entry.name().replace('-', "_"))));
        }
    };
}

games! {
    chess: "quiet=30" => records::pgn::Pgn, "pgn";
    chess960: "start=3";
    medieval_chess: "promotion=queen,baremate=reply";
    progressive_chess: "";
    kriegspiel: "umpire=berkeley";
    fortress_chess: "eggs=2,snakes=1";
    double_fortress_chess: "";
    chessers: "duke-checks=on";
    fortress_chessers: "gap=always";
    yalta: "sacrifice=off";
    grand_fortress_chessers: "players=3";
    checkers: "" => records::pdn::Pdn, "pdn";
    alquerque: "";
    hound_and_hare: "chains=on";
    fox_and_geese: "fox-start=any";
    nine_mens_morris: "taking=may";
    brandubh: "king=strong";
    tablut: "king=weak";
    hnefatafl: "size=13,forts=off";
    tawlbwrdd: "king-returns=on";
    go: "size=9,komi=-2.5,ko=positional" => records::sgf::Sgf, "sgf";
    haeseni_chess: "players=3";
    hearts: "players=3";
    deuces: "players=5,decks=2";
    in_and_in: "players=3,rounds=100";
    thirty_one: "players=5,purse=3";
    three_throws: "players=8,rounds=3";
    glic: "players=3,rounds=20";
    primero: "players=5,purse=30";
    bowles: "target=21";
}

#[test]
fn wrapped_games() {
    let spec = "chessers:progressive=on";
    check::<Progressive<chessers::Position>>("progressive-chessers", spec);
    let spec =
        "grand-fortress-chessers:mode=destruction,snakes=2,progressive=on,blind=on,umpire=berkeley";
    check::<Blind<Progressive<grand_fortress_chessers::Position>>>("progressive-blind-grand", spec);
}
