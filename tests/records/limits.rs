//! Input that is very deep, very long or built to be slow.

use std::{
    io::{self, Read},
    thread,
};

use ludorum::records::{AnyReader, AnyRecord, ErrorKind, ReadLimits, pgn};

use crate::{end, ends, ends_of};

const GOOD_PGN: &str = "\n\n[Event \"?\"]\n1. d4 *\n";
const GOOD_SGF: &str = "\n(;GM[1]SZ[3];B[bb])\n";

#[test]
fn deep_trees_need_no_stack() {
    let depth = 20_000;
    let files = [
        format!("(;SZ[5]{}{}", "(;B[](;W[]".repeat(depth / 2), ")".repeat(depth + 1)),
        format!("(;SZ[5]{}{}", "(;C[a](;C[b])".repeat(depth), ")".repeat(depth + 1)),
        format!("1. Nf3 {}{} *", "Nf6 (Nc6 Ng1 (Ng5 ".repeat(depth / 2), ")".repeat(depth)),
    ];
    let check = move || {
        for file in files {
            let record = AnyRecord::from_bytes(file.as_bytes()).unwrap();
            record.final_position().unwrap();
            assert!(AnyRecord::from_bytes(&record.clone().to_bytes()).unwrap() == record);
        }
    };
    thread::Builder::new().stack_size(256 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn input_past_a_default_limit_is_refused_and_the_next_game_is_read() {
    for (start, filler, count, good, cause) in [
        ("[Event \"?\"] 1. e4 ", b'(', 2_000_000, GOOD_PGN, "depth is 100000"),
        ("(;GM[1]", b'(', 2_000_000, GOOD_SGF, "depth is 100000"),
        ("(;GM[1]", b';', 2_000_000, GOOD_SGF, "nodes is 1000000"),
        ("[Event \"?\"] 1. e4 {", b'a', 17 << 20, GOOD_PGN, "bytes is 16777216"),
        ("(;GM[1]C[", b'a', 17 << 20, GOOD_SGF, "bytes is 16777216"),
    ] {
        let source = start.as_bytes().chain(io::repeat(filler).take(count)).chain(good.as_bytes());
        let refusal = format!("error: line 1: the game is too large: the limit on its {cause}");
        assert_eq!(ends_of(AnyReader::new(source)), [refusal, end(good)]);
    }
}

#[test]
fn limits_can_be_changed() {
    let native = format!(
        "ludorum-record 1\ngame go\n{}move a1\nmove a2\nmove a3\nend unfinished\n",
        "#\n".repeat(200)
    );
    let long = "x".repeat(400);
    let pgn = format!("[Event \"{long}\"] 1. e4 (1. d4 (1. c4)) *");
    let sgf = format!("(;C[{long}](;B[aa](;W[bb])))");
    let tighten = |edit: fn(&mut ReadLimits)| {
        let mut limits = ReadLimits::default();
        edit(&mut limits);
        limits
    };
    for (name, limits, files) in [
        ("bytes", tighten(|limits| limits.bytes = 0), &[&pgn, &sgf, &native][..]),
        ("nodes", tighten(|limits| limits.nodes = 2), &[&pgn, &sgf, &native]),
        ("depth", tighten(|limits| limits.depth = 1), &[&pgn, &sgf]),
    ] {
        for file in files {
            end(file);
            let read: Vec<_> = AnyReader::with_limits(file.as_bytes(), limits).collect();
            let [Err(error)] = &read[..] else { panic!("{name}: {read:?}") };
            assert!(matches!(error.kind(), ErrorKind::Limit { limit, .. } if *limit == name));
        }
    }
}

#[test]
fn limits_are_for_a_game_and_not_for_a_file() {
    let mut limits = ReadLimits::default();
    limits.bytes = 256;
    for good in [GOOD_PGN, GOOD_SGF, "ludorum-record 1\ngame go\nend unfinished\n"] {
        let file = format!("{good}{}", "\n".repeat(300)).repeat(300);
        assert_eq!(ends_of(AnyReader::with_limits(file.as_bytes(), limits)), vec![end(good); 300]);
    }
}

#[test]
fn a_reader_takes_only_what_it_needs() {
    let file = GOOD_PGN.repeat(100_000);
    let mut rest = file.as_bytes();
    assert_eq!(pgn::Reader::new(&mut rest).take(10).flatten().count(), 10);
    assert!(file.len() - rest.len() < 100_000);
}

/// A parser that went back over these would not finish.
#[test]
fn repeated_faults_are_each_read_once() {
    const COUNT: usize = 30_000;
    for (start, piece, games) in [
        ("", &b"[Event \"?\"] 1. e4 {\n"[..], COUNT),
        ("", b"{{{{{{{{", 0),
        ("", b"{\n", 0),
        ("[Event \"?\"] ", b"1.1.1.1.", 1),
        ("[Event \"", b"]]]]]]]]", 1),
        ("[Event \"?\"] ", b"[A  \"]\"]", 1),
        ("[Event \"?\"] ", b"(e4)", 1),
        ("", b"[Event \"?\"] 1. e4 {\n\n", COUNT),
        ("", b"[Event \"?\n\n", COUNT),
        ("", b"(;c[a] x\n", COUNT),
        ("", b"(;)", COUNT),
        ("", b"(;A[]x)", COUNT),
        ("", b"(;GM[1]", COUNT),
        ("", b"(;C[\x95\\])", COUNT),
    ] {
        let file = [start.as_bytes(), &piece.repeat(COUNT)].concat();
        assert_eq!(AnyReader::new(&file[..]).count(), games, "{}", piece.escape_ascii());
    }
    let zeros =
        format!("{}[Result \"0-0\"] ({}) *", "[a \"b\"]\n".repeat(COUNT), "0-0 ".repeat(COUNT));
    assert_eq!(zeros.parse::<pgn::Record>().unwrap().tags().count(), COUNT + 1);
    let tags: String = (0..COUNT).map(|number| format!("[T{number} \"\"]\n\n")).collect();
    assert_eq!(tags.parse::<pgn::Record>().unwrap().tags().count(), COUNT);
}

#[test]
fn an_error_quotes_only_a_short_and_harmless_piece() {
    let long = "é\u{9b}x".repeat(10_000);
    for file in [
        format!("[Event \"?\"] 1. {long} *"),
        format!("[Variant \"{long}\"] *"),
        format!("[FEN \"{long}\"] *"),
        format!("[Event \"{long}\n*"),
        "[FEN \"B:W1-4000000000:B1\"] *".into(),
        format!("(;SZ[{long}])"),
        format!("(;B[\n\u{1b}{long}])"),
        format!("ludorum-record 1\ngame go\nmove {long}\nend unfinished\n"),
        format!("ludorum-record 1\ngame {long}\nend unfinished\n"),
        format!("ludorum-record 1\ngame go\nend {long}\n"),
    ] {
        let [error] = ends(file).try_into().unwrap();
        assert!(error.starts_with("error: line ") && error.len() < 700, "{error}");
        assert!(!error.contains(char::is_control), "{error}");
    }
}
