//! The library's own record.

use ludorum::{
    Event, catalog, go,
    prelude::*,
    records::{
        ErrorKind,
        native::{Reader, Record},
    },
};

use crate::{common, ends, play_on};

const SAMPLE: &str = "ludorum-record 1
game go:size=9,max-moves=50
tag \"Black\" \"Alder\"
start 9/9/9/9/9/9/9/9/9 b - 0 0 0 0
move e5
move pass
resign 1
end win 0 resignation
";

#[track_caller]
fn round_trip(game: &catalog::AnyGame) -> String {
    let text = Record::from(game).to_string();
    let read: Record = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!((read.game(), read.game().outcome()), (game, game.outcome()));
    text
}

#[test]
fn the_text_is_fixed() {
    let mut game = catalog::start("go:size=9,max-moves=50").unwrap();
    game.apply_text("e5").unwrap();
    game.apply_text("pass").unwrap();
    game.resign(Seat::SECOND).unwrap();
    let mut record = Record::from(game);
    record.set_tag("Black", "Alder");
    assert_eq!(record.to_string(), SAMPLE);
    assert_eq!(SAMPLE.parse::<Record>().unwrap(), record);
}

#[test]
fn every_game_round_trips_from_any_start_and_with_any_ending() {
    for entry in common::games() {
        let start = catalog::start(entry.name()).unwrap();
        round_trip(&play_on(start.clone(), 600, 1));
        let middle = play_on(start, 7, 2).position().to_string();
        let game = play_on(catalog::start_from(entry.name(), &middle).unwrap(), 5, 3);
        for event in [Event::Resignation(Seat::SECOND), Event::Agreement, Event::Foul(Seat::FIRST)]
        {
            let mut game = game.clone();
            _ = game.apply_event(event);
            assert!(round_trip(&game).starts_with("ludorum-record 1\n"));
        }
        let (mut late, mut decided) = (game.clone(), game);
        if late.time_out(Seat::SECOND).is_ok() {
            decided.adjudicate(Seats::all(2)).unwrap();
            for game in [late, decided] {
                assert!(round_trip(&game).starts_with("ludorum-record 2\n"));
            }
        }
    }
}

#[test]
fn every_settlement_is_kept_until_it_is_undone() {
    let text = "1bw2/1bw2/1bw1b/1bw1b/1bw2 b - 0 0 2 0";
    let mut game = catalog::start_from("go:size=5,komi=1.5", text).unwrap();
    game.settle([""; 0]).unwrap();
    game.settle(["E3"]).unwrap();
    assert!(round_trip(&game).ends_with("settle -\nsettle e2,e3\nend win 1 score\n"));
    while game.undo().is_some() {}
    assert!(round_trip(&game).starts_with("ludorum-record 1\n"));
}

#[test]
fn claims_and_fouls_are_kept() {
    let mut game = catalog::start_from("chess", "4k3/8/8/8/8/8/R7/4K3 w - - 100 90").unwrap();
    game.claim_draw().unwrap();
    assert!(round_trip(&game).ends_with("claim\nend draw fifty-moves\n"));

    let fouled = common::games()
        .flat_map(|entry| (0..80).map(move |moves| (entry, moves)))
        .find_map(|(entry, moves)| {
            let mut game = play_on(catalog::start(entry.name()).unwrap(), moves, 1);
            game.foul(Seat::SECOND).ok().map(|()| game)
        });
    assert!(round_trip(&fouled.unwrap()).contains("foul 1\n"));
}

#[test]
fn a_typed_game_comes_back_with_limits_that_no_spec_can_give() {
    let mut limits = Limits::NONE.with_max_moves(9);
    limits.repetition = 4;
    let game = play_on(Game::with_limits(go::Position::default(), limits), 20, 1);
    let read: Record = Record::from(&game).to_string().parse().unwrap();
    assert_eq!(read.game().downcast::<go::Position>().unwrap(), game);
}

#[test]
fn a_file_cut_anywhere_is_never_a_game() {
    for length in 0..SAMPLE.trim_end().len() {
        let error = SAMPLE[..length].parse::<Record>().unwrap_err();
        if length >= "ludorum-record 1".len() {
            assert!(matches!(error.kind(), ErrorKind::CutShort(_)), "{length}: {error}");
            let joined = format!("{}\n{SAMPLE}", &SAMPLE[..length]);
            let read: Vec<_> =
                Reader::new(joined.as_bytes()).map(|record| record.is_ok()).collect();
            assert_eq!(read, [false, true]);
        }
    }
}

#[test]
fn faults_name_their_line_and_cause() {
    for (old, new, message) in [
        (
            "record 1",
            "record 3",
            "line 1: the record is in format version 3, and this release reads only up to 2",
        ),
        ("record 1", "record 99999999999", "line 1: the record is in format version 99999999999"),
        ("record 1", "record 0", "line 1: expected a format version"),
        ("go:", "gone:", "line 2: the game cannot be set up: unknown game `gone`"),
        ("\"Alder\"", "Alder", "line 3: expected two quoted strings"),
        ("start 9/", "start ", "line 4: the game cannot be set up"),
        ("pass", "e5", "line 6, move 2 (e5): e5 is occupied"),
        ("move pass", "skip", "line 6: expected `move`"),
        ("resign 1", "adjudicate 0,x", "line 7: expected a seat's number"),
        ("resign 1", "adjudicate 0,2", "line 7, move 3 (adjudicate): seat 2 is not in the game"),
        ("resign 1", "settle e5", "line 7, move 3 (settle): dead stones are agreed only"),
        ("resign 1", "resign 7", "line 7, move 3 (resign): seat 7 is not in the game"),
        (
            "resign 1\n",
            "",
            "line 7: the record ends in `win 0 resignation`, but its moves lead to `unfinished`",
        ),
    ] {
        let read = ends(SAMPLE.replace(old, new) + SAMPLE);
        assert!(read[0].starts_with(&format!("error: {message}")), "{read:?}");
        assert_eq!(read[1..], ends(SAMPLE));
    }
}

#[test]
fn a_tag_holds_any_text() {
    let text = " \"a\\\"\r\nend unfinished\nludorum-record 1\0\u{2028}\u{feff}é\\u{41} ";
    let mut record: Record = SAMPLE.parse().unwrap();
    record.set_tag(text, text);
    record.set_tag("Black", "");
    let mut read: Record = record.to_string().parse().unwrap();
    assert_eq!(read.tags().collect::<Vec<_>>(), [("Black", ""), (text, text)]);
    read.remove_tag("Black");
    assert_eq!((read.tag("Black"), read.tag(text)), (None, Some(text)));
}
