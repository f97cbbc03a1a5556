//! Our engine beside GNU Go.

use ludorum::{Color, go, prelude::*};

use super::engine::{Engine, words};
use crate::common;

fn gnugo() -> Engine {
    let quick = ["--mode", "gtp", "--level", "0", "--seed", "1", "--never-resign"];
    Engine::start(common::installed("gnugo").args(quick))
}

fn assert_agree(engines: &mut [Engine; 2], command: &str) {
    let [ours, theirs] =
        engines.each_mut().map(|engine| engine.ask(command).ok().as_deref().map(words));
    assert_eq!(ours, theirs, "`{command}` on\n{}", engines[0].tell("showboard"));
}

fn assert_same_board(engines: &mut [Engine; 2]) {
    for side in Color::ALL {
        for question in ["list_stones", "captures", "all_legal"] {
            assert_agree(engines, &format!("{question} {side}"));
        }
    }
}

#[test]
#[ignore = "needs gnugo"]
fn whole_games_against_gnugo_agree_on_legality_and_captures() {
    let mut engines = [Engine::ours(&["--playouts", "100"]), gnugo()];
    let mut prisoners = 0;
    let games =
        [(5, 0, Color::Black), (7, 0, Color::White), (9, 0, Color::White), (9, 5, Color::Black)];
    for (size, handicap, ours) in games {
        assert_agree(&mut engines, &format!("boardsize {size}"));
        assert_agree(&mut engines, "clear_board");
        assert_agree(&mut engines, &format!("fixed_handicap {handicap}"));
        let (mut side, mut passes) = (if handicap > 0 { Color::White } else { Color::Black }, 0);
        let mut moves_left = 0..500;
        while passes < 2 {
            assert!(moves_left.next().is_some(), "the game does not end");
            let mover = usize::from(side != ours);
            let vertex = engines[mover].tell(&format!("genmove {side}"));
            engines[1 - mover].tell(&format!("play {side} {vertex}"));
            assert_same_board(&mut engines);
            passes = if vertex.eq_ignore_ascii_case("pass") { passes + 1 } else { 0 };
            side = !side;
        }
        prisoners += engines[0].tell(&format!("captures {}", !ours)).parse::<u32>().unwrap();
    }
    assert!(prisoners > 0);
}

#[test]
#[ignore = "needs gnugo"]
fn random_commands_in_any_order_agree_with_gnugo() {
    let mut engines = [Engine::ours(&[]), gnugo()];
    let mut rng = SeededRng::new(1);
    // On size 12 GNU Go uses the fourth line, where the rules have the third.
    for size in (2..=19).filter(|&size| size != 12) {
        assert_agree(&mut engines, &format!("boardsize {size}"));
        for stones in 2..=10 {
            assert_agree(&mut engines, "clear_board");
            assert_agree(&mut engines, &format!("fixed_handicap {stones}"));
        }
    }
    for (size, commands) in [(2, 100), (3, 200), (5, 400), (19, 1200)] {
        assert_agree(&mut engines, &format!("boardsize {size}"));
        assert_agree(&mut engines, "clear_board");
        for count in 0..commands {
            let side = common::pick(&Color::ALL, &mut rng);
            let cell = go::Cell::new(rng.below(size) as u8, rng.below(size) as u8).unwrap();
            let command = match rng.below(20) {
                0 => "undo".into(),
                1 => format!("play {side} pass"),
                _ => format!("play {side} {cell}"),
            };
            assert_agree(&mut engines, &command);
            if size < 19 || count % 20 == 0 {
                assert_same_board(&mut engines);
            }
        }
    }
}
