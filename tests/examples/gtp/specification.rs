//! Our engine alone, against the specification of GTP version 2 and its own flags.

use ludorum::{go, prelude::*};

use super::engine::Engine;
use crate::common;

#[test]
fn lines_are_framed_as_the_specification_says() {
    let input =
        b"\n \t\n# a comment\n7 protocol_version # why\r\n\tna\x01me\n12 NAME\n13\n\xff\xfe\n\
                  4\tboardsize   9\n0 quit\nname\n";
    let output = common::run(&mut common::example("gtp"), input);
    let unknown = "?12 unknown command\n\n?13 unknown command\n\n? unknown command\n\n";
    let expected = format!("=7 2\n\n= ludorum\n\n{unknown}=4 \n\n=0 \n\n");
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_promised_command_is_listed_and_known() {
    let mut engine = Engine::ours(&[]);
    let listed = engine.tell("list_commands");
    let promised = "protocol_version name version known_command list_commands quit boardsize \
                    clear_board komi play genmove fixed_handicap place_free_handicap \
                    set_free_handicap undo showboard final_score time_settings time_left";
    for name in promised.split(' ') {
        assert!(listed.lines().any(|line| line == name), "{name}");
        assert_eq!(engine.tell(&format!("known_command {name}")), "true");
    }
    engine.expect("known_command resign => = false");
    assert_eq!(engine.tell("version"), env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_failure_has_its_standard_message_and_changes_nothing() {
    Engine::ours(&[]).expect(
        "boardsize 5
         undo => ? cannot undo
         play B c3
         boardsize 1 => ? unacceptable size
         boardsize 20 => ? unacceptable size
         boardsize 265 => ? unacceptable size
         boardsize -9 => ? syntax error
         boardsize => ? syntax error
         komi much => ? syntax error
         komi nan => ? syntax error
         play w C3 => ? illegal move
         play w F1 => ? illegal move
         play w I1 => ? syntax error
         play red A1 => ? syntax error
         play w => ? syntax error
         genmove => ? syntax error
         time_settings 1 2 => ? syntax error
         time_left b soon 0 => ? syntax error
         list_stones black => = C3
         undo
         undo => ? cannot undo",
    );
}

#[test]
fn either_colour_moves_at_any_time_and_moves_are_undone() {
    Engine::ours(&[]).expect(
        "boardsize 5
         play white b1
         play WHITE a2
         play b a1 => ? illegal move
         play b c1
         play b b2
         play b a1
         captures black => = 1
         play w b1 => ? illegal move
         play b b1
         undo
         play w b1 => ? illegal move
         play w pass
         play b PASS
         play b pass
         play w b1
         captures white => = 1
         undo
         captures white => = 0
         list_stones b => = A1 C1 B2
         clear_board
         captures black => = 0
         list_stones b
         undo => ? cannot undo",
    );
}

#[test]
fn superko_holds_if_the_rules_have_it() {
    let cycle = "play b a2\nplay b b2\nplay w c2\nplay w d1\nplay b e5\nplay w b1\nplay b pass\n\
                 play w a1\nplay b c1";
    for (rules, verdict) in
        [("simple", "="), ("positional", "? illegal move"), ("situational", "? illegal move")]
    {
        let mut engine = Engine::ours(&["--rules", &format!("size=5,ko={rules}")]);
        engine.expect(cycle);
        assert_eq!(engine.words("all_legal w").contains("B1"), verdict == "=");
        engine.expect(&format!("play w b1 => {verdict}"));
    }
}

#[test]
fn handicaps_go_on_an_empty_board_and_are_no_moves() {
    let mut engine = Engine::ours(&[]);
    engine.expect(
        "fixed_handicap 1 => ? invalid number of stones
         fixed_handicap 10 => ? invalid number of stones
         fixed_handicap 258 => ? invalid number of stones
         fixed_handicap 3 => = D4 D16 Q16
         undo => ? cannot undo
         fixed_handicap 2 => ? board not empty
         place_free_handicap 2 => ? board not empty
         set_free_handicap a1 a2 => ? board not empty
         boardsize 2
         fixed_handicap 2 => ? invalid number of stones
         place_free_handicap 4 => ? invalid number of stones
         set_free_handicap a1 => ? bad vertex list
         set_free_handicap a1 A1 => ? bad vertex list
         set_free_handicap a1 a2 pass => ? bad vertex list
         set_free_handicap a1 c1 => ? bad vertex list
         set_free_handicap a1 a2 b1 b2 => ? bad vertex list
         set_free_handicap a1 here => ? syntax error
         set_free_handicap a1 a2 b1
         undo => ? cannot undo
         play w b2
         captures w => = 3",
    );
    for (size, count) in [(2, 3), (5, 2), (9, 4), (19, 17), (19, 360)] {
        engine.tell(&format!("boardsize {size}"));
        let stones = engine.words(&format!("place_free_handicap {count}"));
        assert_eq!((stones.len(), &stones), (count, &engine.words("list_stones b")));
    }
}

#[test]
fn the_score_takes_any_komi_at_any_time() {
    Engine::ours(&[]).expect(
        "boardsize 3
         final_score => = W+6.5
         play b b2
         final_score => = B+1.5
         komi 8
         final_score => = 0
         komi 7.9
         final_score => = B+0.1
         komi -1000.25
         final_score => = B+1008.25
         undo
         komi 2
         boardsize 9
         clear_board
         final_score => = W+2",
    );
}

#[test]
fn showboard_is_one_response_with_the_diagram() {
    let mut engine = Engine::ours(&["--rules", "size=9"]);
    engine.expect("play b j9");
    let mut position = go::Position::new("size=9".parse().unwrap()).unwrap();
    position.apply("j9".parse().unwrap()).unwrap();
    let diagram = position.diagram().to_string();
    assert!(engine.tell("showboard").split_whitespace().eq(diagram.split_whitespace()));
    engine.expect("name => = ludorum");
}

#[test]
fn it_plays_whole_games_and_fills_no_eye() {
    for rules in ["size=5", "size=4,ko=positional,suicide=on,scoring=area"] {
        let mut engine = Engine::ours(&["--playouts", "30", "--rules", rules]);
        let start = go::Position::new(rules.parse().unwrap()).unwrap();
        let mut game = Game::with_limits(start, Limits::NONE.with_max_moves(500));
        while !game.is_over() {
            let side = game.position().side_to_move();
            let m: go::Move = engine.tell(&format!("genmove {side}")).parse().unwrap();
            assert!(m.to().is_none_or(|cell| !game.position().is_eye(cell, side)));
            game.apply(m).unwrap();
        }
        assert_eq!(game.outcome().unwrap().reason(), Reason::Score);
        game.settle(game.position().propose_dead()).unwrap();
        assert_eq!(engine.tell("final_score"), game.score().to_string());
    }
    Engine::ours(&[]).expect("boardsize 2\nset_free_handicap a1 b2\ngenmove b => = pass");
}

#[test]
fn it_resigns_a_lost_game_unless_told_not_to() {
    let wall = (1..=5).map(|rank| format!("play b b{rank}\nplay w c{rank}\n")).collect::<String>();
    let reply = |arguments: &[&str]| {
        let mut engine = Engine::start(
            crate::common::example("gtp")
                .args(["--playouts", "1000", "--seconds", "600"])
                .args(arguments),
        );
        engine.expect(&format!("boardsize 5\nkomi 40\n{wall}"));
        engine.tell("genmove b")
    };
    assert_eq!(reply(&[]), "resign");
    assert_ne!(reply(&["--never-resign"]), "resign");
}

#[test]
fn a_clock_that_has_run_out_leaves_no_time_to_search() {
    let first_move = |arguments: &[&str], script: &str| {
        let mut engine = Engine::ours(arguments);
        engine.expect(&format!("boardsize 9\n{script}"));
        engine.tell("genmove b")
    };
    let (unsearched, search) = (first_move(&["--playouts", "0"], ""), ["--playouts", "300"]);
    let searched = first_move(&search, "");
    assert_ne!(searched, unsearched);
    for script in ["time_settings 0 0 0", "time_settings 600 0 0\ntime_left b 0 0"] {
        assert_eq!(first_move(&search, script), unsearched, "{script}");
    }
    for script in ["time_settings 0 1 0", "time_settings 0 600 5", "time_left w 0 0"] {
        assert_eq!(first_move(&search, script), searched, "{script}");
    }
}

#[test]
fn bad_arguments_are_one_line() {
    for (arguments, hint) in [
        (["--rules", "size=20"], "size"),
        (["--rules", "handicap=2"], "handicap"),
        (["--seconds", "nan"], "seconds"),
    ] {
        let message = common::report(common::example("gtp").args(arguments), "").unwrap_err();
        assert!(message.contains(hint), "{message}");
    }
}
