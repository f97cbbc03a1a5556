//! Settling a finished game, and the options `seki` and `compensation`.

use ludorum::{
    Event, GameError, Points,
    catalog::{self, AnyGame},
    go::CellSet,
    prelude::*,
};

use super::{cells, position};

const FINISHED: &str = "1bw2/1bw2/1bw1b/1bw1b/1bw2 b - 0 0 2 0";
const NO_STONES: [&str; 0] = [];

#[test]
fn a_later_settlement_replaces_an_earlier_one_and_each_can_be_undone() {
    let mut game = Game::new(position(FINISHED, "komi=1.5"));
    let result = |game: &Game<_>| (game.score().to_string(), game.outcome().unwrap().winner());
    let (black, white) =
        (("B+3.5".into(), Some(Seat::FIRST)), ("W+8.5".into(), Some(Seat::SECOND)));
    game.settle(cells("e3")).unwrap();
    assert_eq!(result(&game), white);
    assert_eq!(game.scores().unwrap(), game.score().totals());
    game.settle(NO_STONES).unwrap();
    assert_eq!(result(&game), black);
    assert_eq!(game.events_seen_by(Seat::SECOND), [Event::Settlement; 2]);

    let settled = game.clone();
    assert_eq!((game.undo(), result(&game)), (Some(Event::Settlement), white.clone()));
    assert_eq!((game.undo(), result(&game)), (Some(Event::Settlement), black));
    assert_eq!((game.redo(), result(&game)), (Some(Event::Settlement), white));
    game.redo();
    assert_eq!(game, settled);
    assert_eq!(AnyGame::from(&game).downcast(), Some(game));
}

#[test]
fn a_front_end_settles_by_the_names_of_places() {
    let mut game = catalog::start_from("go:size=5,komi=1.5", FINISHED).unwrap();
    let unsettled = game.clone();
    assert!(game.can_settle());
    for name in ["a1", "t19", "pass", ""] {
        assert!(matches!(game.settle(["e2", name]), Err(GameError::NoGroup(bad)) if bad == name));
    }
    let preview = game.preview_settlement([" E2"]).unwrap();
    assert_eq!(preview.dead(), ["e2", "e3"]);
    assert_eq!(game, unsettled);
    game.settle(preview.dead()).unwrap();
    assert_eq!(game.settlement(), Some(&preview));
}

#[test]
fn only_a_game_of_go_that_two_passes_have_ended_can_be_settled() {
    let mut resigned = catalog::start("go").unwrap();
    resigned.resign(Seat::FIRST).unwrap();
    let mated = catalog::start_from("chess", "k6R/8/1K6/8/8/8/8/8 b - - 0 1").unwrap();
    for mut game in [catalog::start("go").unwrap(), resigned, mated] {
        assert!(!game.can_settle());
        assert!(matches!(game.settle(NO_STONES), Err(GameError::NoSettlement)));
    }
    assert!(matches!(
        catalog::start("chess").unwrap().propose_dead(),
        Err(GameError::NoSettlement)
    ));
}

#[test]
fn a_score_names_its_seki_and_its_compensation() {
    let text = "3wb2/3wb2/3wb2/3wb2/wwwbbbb/bbbwwww/1b1b1w1 b - 0 0 2 0";
    assert_eq!(position(text, "seki=neutral").score().seki(), cells("a1 c1 g1"));
    assert_eq!(position(text, "").score().seki(), CellSet::EMPTY);
    for (rules, points) in [("3,compensation=all-but-one", 2), ("1,compensation=all", 0)] {
        let score = position(text, &format!("handicap={rules}")).score();
        assert_eq!(score.compensation(), Points::new(points));
    }
}
