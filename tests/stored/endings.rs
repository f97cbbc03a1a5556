//! Games that ended on time, by an arbiter's decision or with a settlement.

use ludorum::{Event, catalog::AnyGame, chess, go, prelude::*};

use crate::{
    common::{after, start, under},
    formats::round_trip,
    golden,
};

#[test]
fn a_loss_on_time_and_an_adjudication() {
    let mut game = after(chess::Position::default(), "e2e4");
    game.time_out(Seat::SECOND).unwrap();
    assert_eq!(golden::open_game("timeout", &game), game);
    game.undo();
    game.adjudicate(Seat::SECOND).unwrap();
    assert_eq!(golden::open_game("adjudication", &game), game);
    assert_eq!(round_trip(&game), round_trip(&AnyGame::from(&game)));
}

#[test]
fn settlements() {
    let rules = "size=5,handicap=2,placement=free,seki=neutral,compensation=all-but-one";
    let text = "1bw2/1bw2/1bw1b/1bw1b/1bw2 b - 0 0 0 0";
    let mut game = after(under::<go::Position>(rules, text), "pass pass");
    game.settle([""; 0]).unwrap();
    game.settle(["e2"]).unwrap();
    assert_eq!(golden::open_game("settled-go", &game), game);
    assert_eq!(round_trip(&game), round_trip(&AnyGame::from(&game)));

    let events = [Event::<go::Move>::Timeout(Seat::FIRST), Event::Adjudication, Event::Settlement];
    let values = (events, game.settlement().cloned());
    assert_eq!(golden::open_serde("ending-events", &values), values);
}

#[test]
fn a_settlement_of_an_empty_point_is_refused() {
    let mut game = after(start::<go::Position>("size=5"), "c3 pass pass");
    game.settle(["c3"]).unwrap();
    let json = serde_json::to_string(&game).unwrap().replace(r#"["c3"]"#, r#"["c4"]"#);
    let error = serde_json::from_str::<AnyGame>(&json).unwrap_err().to_string();
    assert!(error.starts_with("event 3: `c4` has no stone"), "{error}");
}

#[test]
fn endings_and_chess960_in_the_formats_of_other_programs() {
    type End = fn(&mut AnyGame) -> bool;
    let timeout: End = |game| game.time_out(Seat::SECOND).is_ok();
    let forfeit: End = |game| game.adjudicate(Seat::SECOND).is_ok();
    let settlement: End = |game| game.settle(["a1"]).is_ok();
    for (name, spec, moves, end) in [
        ("timeout", "chess", "e2e4", timeout),
        ("timeout", "checkers", "11-15", timeout),
        ("timeout", "go:size=5,seki=neutral", "c3", timeout),
        ("adjudication", "chess", "e2e4", forfeit),
        ("adjudication", "go:size=5", "c3", forfeit),
        ("settled-go", "go:size=5", "c3 a1 pass pass", settlement),
        ("chess960", "chess960", "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1h1", timeout),
    ] {
        let mut game = ludorum::catalog::start(spec).unwrap();
        moves.split(' ').for_each(|text| _ = game.apply_text(text).unwrap());
        assert!(end(&mut game));
        assert_eq!(golden::open_usual(name, &game), game);
    }
}
