//! Losses on time, arbiters' decisions and dead stones, in the formats of other programs.

use std::fs;

use ludorum::{
    chess, go,
    prelude::*,
    records::{AnyRecord, pgn, sgf},
};

use crate::common;

fn outcome(file: &str) -> Option<Outcome> {
    AnyRecord::from_bytes(file.as_bytes()).unwrap().to_game_with_result().unwrap().outcome()
}

#[test]
fn a_recorded_result_ends_a_game_that_its_moves_do_not() {
    let (first, second) = (Seats::from(Seat::FIRST), Seats::from(Seat::SECOND));
    for (file, winners, reason) in [
        ("1. e4 1-0", first, Reason::Resignation),
        ("[Termination \"Birch won on time\"] 1. e4 0-1", second, Reason::Timeout),
        ("[Termination \"Abandoned\"] 1. e4 0-1", second, Reason::Adjudication),
        ("[Termination \"Time forfeit\"] 1. e4 1/2-1/2", Seats::EMPTY, Reason::Adjudication),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2", Seats::EMPTY, Reason::ThirdRepetition),
        ("1. f3 e5 2. g4 Qh4# 1-0", second, Reason::Checkmate),
        ("1. 11-15 2-0", first, Reason::Resignation),
        ("(;RE[W+Time];B[aa])", second, Reason::Timeout),
        ("(;RE[b+resign])", first, Reason::Resignation),
        ("(;RE[B+3.5];B[aa])", first, Reason::Adjudication),
        ("(;RE[Draw])", Seats::EMPTY, Reason::Agreement),
    ] {
        assert_eq!(outcome(file), Some(Outcome::win(winners, reason)), "{file}");
    }
    assert_eq!([outcome("1. e4 *"), outcome("(;RE[Void])")], [None, None]);
}

#[test]
fn a_draw_on_time_is_kept() {
    for turn in ["w", "b"] {
        let start: chess::Position =
            format!("4k3/8/8/8/8/8/8/3QK3 {turn} - - 0 1").parse().unwrap();
        let mut game = Game::new(start);
        game.time_out(Seat::FIRST).unwrap();
        let record = pgn::Record::from(&game);
        assert_eq!(record.tag("Termination").unwrap(), "time forfeit");
        assert_eq!((record.result(), record.to_game_with_result().unwrap()), ("1/2-1/2", game));
    }
}

#[test]
fn dead_stones_are_written_as_territory_and_read_back() {
    let rules = "size=5,komi=1.5".parse().unwrap();
    let start = go::Position::parse("1bw2/1bw2/1bw1b/bbw1b/1bw2 b - 0 0 0 0", rules);
    let mut passed = Game::new(start.unwrap());
    for _ in 0..2 {
        passed.apply(go::Move::PASS).unwrap();
    }
    for (dead, result) in [(&["e2"][..], "W+9.5"), (&[], "B+2.5"), (&["e2", "c1"], "B+20.5")] {
        let mut game = passed.clone();
        game.settle(dead).unwrap();
        let record = sgf::Record::from_bytes(&sgf::Record::from(&game).to_bytes()).unwrap();
        assert_eq!(record.root().property("RE").unwrap(), result);
        assert_eq!(record.to_game().unwrap(), game);
    }
    assert!(sgf::Record::from(&passed).end().property("TB").is_none());
}

#[test]
fn real_habits_score_as_their_players_scored_them() {
    for (name, margin, is_over) in [
        ("aga-handicap.sgf", "W+0.5", true),
        ("japanese-seki.sgf", "W+0.5", true),
        ("marked-territory.sgf", "W+8.5", true),
        ("third-pass.sgf", "W+6.5", true),
        ("komi-in-hundredths.sgf", "W+6.5", false),
        ("katago-rules.sgf", "W+7", false),
    ] {
        let file = fs::read(common::data("records/quirks").join(name)).unwrap();
        let game = sgf::Record::from_bytes(&file).unwrap().to_game().unwrap();
        assert_eq!((&*game.score().to_string(), game.is_over()), (margin, is_over), "{name}");
    }
}
