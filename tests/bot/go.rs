//! Passing and resigning.

use ludorum::{
    bot::{self, Search},
    catalog::{self, AnyGame},
    prelude::*,
};

use crate::{choices, played};

#[test]
fn it_obeys_superko() {
    for seed in 0..20 {
        let mut game = catalog::start("go:size=2,ko=positional,komi=0.5").unwrap();
        let mut rng = SeededRng::new(seed);
        while let Some(m) = bot::choose(&game, 20, &mut rng) {
            game.apply(m).unwrap();
        }
        assert_eq!(game.outcome().unwrap().reason(), Reason::Score);
    }
}

#[test]
fn in_go_it_spares_its_eyes_and_passes_when_that_is_right() {
    let spec = "go:size=5,scoring=area,komi=0.5";
    let settled = played(spec, Some("1bbw1/bbbww/1bbw1/bbbww/1bbw1 b - 0 0 0 0"), "");
    assert_eq!(choices(&settled, 200), ["pass"; 8]);
    // The other side has passed, so a pass ends the game with every stone alive.
    assert_eq!(choices(&played(spec, None, "c3 pass"), 200), ["pass"; 8]);
    let behind = played(spec, None, "c3 a1");
    assert!(!choices(&behind, 200).contains(&"pass".into()));
}

/// Black has the four files on the left, where White's stone on b4 is dead. White has the other three.
fn finished(komi: &str, side: char, passes: u8) -> AnyGame {
    let position = format!("3bw2/3bw2/bbbbwww/1w1bw2/bbbbwww/3bw2/3bw2 {side} - 0 0 {passes} 0");
    played(&format!("go:size=7,scoring=area,komi={komi}"), Some(&position), "")
}

/// The move where dead stones will be agreed, and whether the bot would sooner resign.
fn decision(game: &AnyGame, iterations: u32) -> (String, bool) {
    let mut search = Search::new(game, &mut SeededRng::new(1)).expecting_settlement();
    search.run(iterations);
    (search.best_move().unwrap().to_string(), search.should_resign())
}

#[test]
fn it_leaves_dead_stones_on_the_board_only_if_they_will_be_settled() {
    let game = finished("6.5", 'b', 1);
    assert_eq!(decision(&game, 300), ("pass".into(), false));
    assert!(!choices(&game, 100).contains(&"pass".into()));
}

#[test]
fn it_passes_first_when_the_game_is_over_and_not_before() {
    assert_eq!(decision(&finished("0.5", 'b', 0), 1000).0, "pass");
    assert_ne!(decision(&played("go:size=7,komi=0.5", None, "d4 a1"), 300).0, "pass");
}

#[test]
fn it_resigns_a_lost_game_but_not_an_open_board_or_a_close_count() {
    assert!(decision(&finished("-20.5", 'w', 0), 1000).1);
    assert!(!decision(&finished("-20.5", 'w', 0), 100).1);
    assert!(!decision(&played("go:size=5,komi=60", None, ""), 1000).1);
    assert_eq!(decision(&finished("6.5", 'w', 1), 1000).0, "pass");
}
