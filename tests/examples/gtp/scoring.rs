//! Loading a record, and counting it with its dead stones.

use std::fs;

use super::engine::Engine;
use crate::common;

/// Black has two dead stones inside White's side of the board.
const GAME: &str = "SZ[7]KM[0.5]AB[ca:cg]AW[da:dg];B[gc];W[fc];B[gd];W[fd];B[];W[]";

/// An engine, and the command that loads these nodes.
fn engine_and_file(name: &str, nodes: &str) -> (Engine, String) {
    let folder = common::scratch(name);
    fs::write(folder.join("game.sgf"), format!("(;{nodes})")).unwrap();
    (Engine::start(common::example("gtp").current_dir(folder)), "loadsgf game.sgf".into())
}

#[test]
fn a_loaded_game_is_counted_with_its_dead_stones_off() {
    let (mut engine, load) = engine_and_file("gtp-dead", GAME);
    engine.expect(&format!(
        "{load}
         final_status_list dead => = G4 G5
         final_status_list seki
         final_status_list lively => ? syntax error
         final_score => = W+7.5"
    ));
    let alive = engine.tell("final_status_list alive");
    assert_eq!((alive.lines().count(), alive.split_whitespace().count()), (3, 16));
}

#[test]
fn loading_stops_before_a_move_and_keeps_the_history() {
    let (mut engine, load) = engine_and_file("gtp-history", GAME);
    engine.expect(&format!("{load} 3"));
    assert_eq!(["b", "w"].map(|side| engine.words(&format!("list_stones {side}")).len()), [8, 8]);
    engine.expect("undo\nundo\nundo => ? cannot undo");
    engine.expect(&format!("{load} 1\nundo => ? cannot undo\n{load} x => ? syntax error"));
}

#[test]
fn a_file_that_cannot_be_loaded_changes_nothing() {
    let (mut engine, load) = engine_and_file("gtp-refused", "SZ[7];B[aa];W[aa]");
    engine.expect(&format!(
        "play b t19
         {load} => ? cannot load file
         loadsgf missing.sgf => ? cannot load file
         list_stones b => = T19
         {load} 2
         list_stones b => = A7"
    ));
}

#[test]
fn a_files_rule_set_holds_until_the_board_is_cleared() {
    let (mut engine, load) = engine_and_file("gtp-rules", "SZ[5]KM[0]RU[Chinese];B[cc]");
    engine.expect(&format!(
        "{load}\nfinal_score => = B+25\nclear_board\nplay b c3\nfinal_score => = B+24"
    ));
}

#[test]
fn white_is_paid_for_the_controllers_handicap() {
    let mut engine = Engine::ours(&["--rules", "size=7,komi=0,scoring=area,compensation=all"]);
    engine.tell("fixed_handicap 4");
    engine.expect("final_score => = B+45");
}
