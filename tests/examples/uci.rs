//! The `uci` example, as a front end drives it.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use ludorum::{chess, prelude::*};

use crate::common;

fn session(script: &str) -> String {
    common::report(&mut common::example("uci"), script).unwrap().0
}

fn best_moves(script: &str) -> Vec<String> {
    let output = session(script);
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).map(String::from).collect()
}

#[test]
fn it_introduces_itself_and_skips_unknown_words() {
    let output = session("nonsense\r\nuci\r\njoho isready\n\nquit\nisready\n");
    let lines = Vec::from_iter(output.lines());
    assert!(lines[0].starts_with("id name ludorum") && lines[1].starts_with("id author"));
    assert_eq!(
        lines[2..],
        ["option name UCI_Chess960 type check default false", "uciok", "readyok"]
    );
}

#[test]
fn it_announces_a_mate_with_its_line() {
    let output = session("position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ngo depth 8\n");
    let lines = Vec::from_iter(output.lines().rev());
    assert_eq!(lines[0], "bestmove a1a6");
    assert!(lines[1].contains(" score mate 2 ") && lines[1].contains(" pv a1a6 "), "{output}");
}

#[test]
fn every_kind_of_limit_brings_a_legal_move() {
    let limits = [
        "movetime 1",
        "nodes 500",
        "depth 2",
        "mate 1",
        "wtime 9000000 btime -5",
        "btime 90 binc 10 movestogo 1",
        "infinite",
        "",
    ];
    let moves =
        best_moves(&limits.map(|it| format!("position startpos moves e2e4\ngo {it}\n")).concat());
    assert_eq!(moves.len(), limits.len());
    for text in moves {
        let mut game = Game::new(chess::Position::default());
        common::play(&mut game, &format!("e2e4 {text}"));
    }
}

#[test]
fn it_castles_as_the_option_says() {
    let script = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo searchmoves e1g1 e1h1 depth 1\n";
    assert_eq!(best_moves(script), ["e1g1"]);
    assert_eq!(best_moves(&format!("setoption name UCI_Chess960 value true\n{script}")), ["e1h1"]);
    let shuffled = "setoption name UCI_Chess960 value true
                    position fen 1k6/8/8/8/8/8/8/RK6 w A - 0 1 moves b1a1 b8a8
                    go depth 1 searchmoves d1d8\n";
    assert_eq!(best_moves(shuffled), ["d1d8"]);
}

#[test]
fn it_plays_on_past_a_draw_and_has_no_move_in_a_bad_or_finished_position() {
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ".repeat(6);
    for position in
        [&*format!("startpos moves {shuffle}"), "fen k7/8/8/8/8/8/8/K7 w - - 0 1 moves a1a2"]
    {
        assert_ne!(best_moves(&format!("position {position}\ngo depth 1\n")), ["0000"]);
    }
    assert_eq!(
        session("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1\n"),
        "bestmove 0000\n"
    );
    for bad in ["fen 8/8", "startpos moves e2e5", "nowhere"] {
        let output = session(&format!("position {bad}\ngo depth 1\n"));
        assert!(
            output.starts_with("info string bad position: ")
                && output.ends_with("\nbestmove 0000\n")
        );
    }
}

#[test]
fn an_infinite_search_is_ready_meanwhile_and_answers_only_when_stopped() {
    let mut engine =
        common::example("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut replies = lines.filter(|line| !line.starts_with("info"));
    for (go, end) in [("infinite", "stop"), ("ponder movetime 1", "ponderhit")] {
        writeln!(input, "position startpos moves f2f3 e7e5 g2g4\ngo {go}").unwrap();
        for _ in 0..3 {
            writeln!(input, "isready").unwrap();
            assert_eq!(replies.next().unwrap(), "readyok");
        }
        writeln!(input, "{end}").unwrap();
        assert_eq!(replies.next().unwrap(), "bestmove d8h4");
    }
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}
