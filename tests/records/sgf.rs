//! SGF.

use ludorum::{
    GameError,
    go::{self, IllegalMove, Position},
    prelude::*,
    records::{ErrorKind, sgf::Record},
};

use crate::{end, ends, late_start, play_on, reason};

#[track_caller]
fn record(bytes: impl AsRef<[u8]>) -> Record {
    let record = Record::from_bytes(bytes.as_ref()).unwrap();
    assert_eq!(Record::from_bytes(&record.to_bytes()).unwrap(), record);
    record
}

#[test]
fn the_tree_keeps_every_property_and_side_line() {
    let text = "(;SZ[5]XYZ[a][b]LB[aa:x\\:y]\n(;B[aa]C[a\\]\\\\ \\\r\nb\r\nc];W[bb])\n(;B[cc]))\n";
    let record = record(text);
    assert_eq!(record.to_string(), text);
    let properties: Vec<_> =
        record.root().properties().map(|(name, value)| format!("{name} {value}")).collect();
    assert_eq!(properties, ["SZ 5", "XYZ a", "XYZ b", "LB aa:x:y"]);
    let [main, side] = record.root().children().collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(main.property("C").unwrap(), "a]\\ b\nc");
    assert_eq!(
        (side.line_number(), side.position().unwrap().to_string()),
        (Some(5), end("(;SZ[5];B[cc])"))
    );
    assert_eq!(record.positions().count(), 3);
}

#[test]
fn a_rectangle_is_its_points() {
    for (left, right, top, bottom) in
        [('a', 's', 'a', 's'), ('c', 'k', 'b', 'r'), ('s', 's', 'a', 'p')]
    {
        let row = |row| (left..=right).map(move |column| format!("[{column}{row}]"));
        let points: String = (top..=bottom).flat_map(row).collect();
        let expected = end(format!("(;AB{points};AE[ss])"));
        assert_eq!(end(format!("(;AB[{left}{top}:{right}{bottom}];AE[ss])")), expected);
        assert_eq!(end(format!("(;AB[{right}{top}:{left}{bottom}];AE[ss])")), expected);
    }
}

#[test]
fn rules_komi_and_handicap_become_options() {
    for (properties, options) in [
        ("", ""),
        ("SZ[9:9]KM[7.50]RU[chinese]", "size=9,komi=7.5,scoring=area,ko=positional"),
        ("KM[-5,5]RU[Japanese]HA[0]", "komi=-5.5"),
        ("KM[375.0]RU[New Zealand]", "komi=375,scoring=area,suicide=on,ko=situational"),
        ("KM[]RU[AGA]", "scoring=area,ko=situational"),
        ("HA[2]KM[0]AB[pd][dp]", "komi=0,handicap=2"),
        ("HA[2];AB[pd][dp];W[aa]", "handicap=2"),
        ("HA[2]AB[aa][bb]", "handicap=2,placement=free"),
        ("HA[2];B[pd];B[dp];W[aa]", "handicap=2,placement=free"),
    ] {
        let record = record(format!("(;{properties})"));
        assert_eq!(record.rules().unwrap().to_string(), options);
        let game = record.to_game().unwrap();
        assert_eq!(game.position().rules(), record.rules().unwrap());
        assert_eq!(*game.position(), record.final_position().unwrap());
    }
}

#[test]
fn a_value_that_cannot_be_meant_is_reported_and_costs_no_position() {
    for bad in
        ["KM[375]", "KM[3.75]", "KM[six]", "KM[999.5]", "HA[-1]", "HA[41]", "HA[9999]", "RU[Mine]"]
    {
        let record = record(format!("(;SZ[9]\n{bad};B[aa])"));
        for error in [record.rules().unwrap_err(), record.to_game().unwrap_err()] {
            assert!(matches!(error.kind(), ErrorKind::Value { name, .. } if bad.starts_with(name)));
            assert_eq!(error.line_number(), Some(2));
        }
        assert_eq!(record.final_position().unwrap().rules().to_string(), "size=9");
    }
}

#[test]
fn a_game_stops_at_the_first_step_that_the_rules_forbid() {
    let refuse = |nodes: &str| {
        let record = record(format!("(;SZ[5]{nodes})"));
        record.final_position().unwrap();
        record.to_game().unwrap_err()
    };
    let ko = refuse("AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]");
    assert!(matches!(reason(&ko), IllegalMove::Ko(_)));
    assert_eq!((ko.move_number(), ko.move_text()), (Some(2), Some("W[bb]")));
    assert!(matches!(reason(&refuse("AW[ab][ba];B[aa]")), IllegalMove::Suicide(_)));
    assert!(matches!(refuse(";B[aa];B[bb]").kind(), ErrorKind::OutOfTurn));
    assert!(matches!(refuse(";B[aa];AE[aa]").kind(), ErrorKind::LateSetup));
    assert!(matches!(refuse(";B[];W[];B[aa]").kind(), ErrorKind::Refused(GameError::Over(_))));
    assert!(matches!(refuse("HA[2];W[aa]").kind(), ErrorKind::Value { name: "HA", .. }));
    assert!(record("(;SZ[5];W[aa];B[bb]PL[W];PL[W])").to_game().is_ok());
}

#[test]
fn a_bad_game_says_where_and_why_and_the_next_is_read() {
    for (bad, message) in [
        (
            "(;SZ[5];B[aa]\n;W[fa])",
            "line 2, move 2 (W[fa]): W cannot be `fa`: the board has no such point",
        ),
        ("(;SZ[5]AB[aa:af])", "line 1: AB cannot be `aa:af`"),
        ("(;GM[2])", "line 1: GM cannot be `2`"),
        ("(;SZ[1])", "line 1: SZ cannot be `1`"),
        (
            "(;SZ[5]AB[aa]AW[ab][ba])",
            "line 1: the game cannot be set up: the group at a5 has no liberty",
        ),
        ("(;SZ[5]\n;B aa;W[bb])", "line 2: expected a property"),
        ("(;SZ[5];B[aa](;W[bb])", "line 1: the game is cut short"),
    ] {
        let good = "(;GM[1]SZ[3];B[bb])";
        let read = ends(format!("{bad}\n{good}{good}"));
        assert!(read[0].starts_with(&format!("error: {message}")), "{read:?}");
        assert_eq!(read[1..], [end(good), end(good)]);
    }
    let whole = "(;SZ[5]C[a\\]];B[aa](;W[bb])(;W[cc]))";
    assert!((0..whole.len()).all(|length| whole[..length].parse::<Record>().is_err()));
}

#[test]
fn odd_bytes_in_a_value_cost_no_move() {
    for (charset, value) in [
        ("CA[Shift_JIS]", &b"\x83\x5D\x95\x5C"[..]),
        ("CA[Shift_JIS]", b"\xB1\x95\x5C"),
        ("CA[Shift_JIS]", b"lost \x95"),
        ("CA[Shift_JIS]", "saved again: あ".as_bytes()),
        ("CA[GBK]", b"\xD5\x5D\xD5\x5C"),
        ("CA[Big5]", b"\xB3\x5C\xA5\x5C"),
        ("CA[UTF-8]", b"caf\xE9"),
        ("", b"\x83\x5D\x8E\x52\x95\x5C"),
    ] {
        let name = [b"PB[", value, b"]"].concat();
        let file = [b"(;SZ[3]", charset.as_bytes(), b";B[aa]", &name, b";W[cc])"].concat();
        assert_eq!(end(&file), "b2/3/2w b - 0 0 0 0");
        assert_eq!(
            record(file).root().first_child().unwrap().property("PB").unwrap().as_bytes(),
            value
        );
    }
    let late = record(b"(;PB[\x83\x5DAB[]CA[SJIS])");
    assert_eq!(late.root().property("PB").unwrap().as_bytes(), b"\x83\x5DAB[");
    let loose = record("(;C[Alder [3k]: hello];B[aa])");
    assert_eq!(loose.to_string(), "(;C[Alder [3k\\]: hello]\n;B[aa])\n");
}

#[test]
fn an_older_encoding_is_decoded_only_with_its_feature() {
    let mut old = record(b"(;CA[Shift_JIS]PB[\x95\x5C])");
    old.root_mut().set_property("PW", "Birch").unwrap();
    let converted = old.root_mut().set_property("C", "é");
    if cfg!(feature = "encoding_rs") {
        converted.unwrap();
        assert_eq!(old.to_string(), "(;CA[UTF-8]PB[表]PW[Birch]C[é])\n");
    } else {
        converted.unwrap_err();
        assert_eq!(old.root().property("PB").unwrap(), "\u{fffd}\\");
        assert_eq!(old.to_bytes(), b"(;CA[Shift_JIS]PB[\x95\x5C]PW[Birch])\n");
    }
    let mut western = record(b"(;PB[\xC9rable])");
    western.root_mut().set_property("PW", "Föhre").unwrap();
    assert_eq!(western.to_bytes(), "(;PB[Érable]CA[UTF-8]PW[Föhre])\n".as_bytes());
}

#[test]
fn text_that_is_written_stays_text() {
    for text in ["];B[aa]C[", "\\", "é\\];B[aa])(;GM[1]", "é]CA[Shift_JIS", "a\\\nb", "あ]"] {
        let mut edited = record("(;SZ[3])");
        let mut root = edited.root_mut();
        root.set_property("GC", text).unwrap();
        root.add_child().set_property_values("XY", [text, text]).unwrap();
        let read = record(edited.to_bytes());
        assert_eq!(read, edited);
        assert_eq!(read.end().property_values("XY").collect::<Vec<_>>(), [text, text]);
        assert_eq!(end(read.to_bytes()), "3/3/3 b - 0 0 0 0");
        edited.root_mut().remove_property("GC");
        assert!(edited.root().property("GC").is_none());
    }
    assert!(Record::default().root_mut().set_property("C[];B", "").is_err());
}

#[test]
fn any_game_turns_into_a_record_and_back() {
    for (seed, options) in (0..).zip([
        "",
        "size=2",
        "size=9,komi=-200,scoring=area",
        "size=13,handicap=5,ko=positional",
        "size=7,handicap=3,placement=free,komi=0",
        "size=5,handicap=1,suicide=on,ko=situational,scoring=area",
    ]) {
        let start = Position::new(options.parse::<go::Rules>().unwrap()).unwrap();
        for opening in [0, 1, 40] {
            let game = play_on(late_start(start.clone(), opening, seed), 150, seed);
            let read = record(Record::from(&game).to_bytes());
            let again = read.to_game().unwrap();
            assert_eq!(
                (again.start().to_string(), again.events()),
                (game.start().to_string(), game.events())
            );
            assert_eq!(read.final_position().unwrap().to_string(), game.position().to_string());
            // Once the handicap is down, nothing shows how it was placed.
            assert!(again == game || (opening > 0 && options.contains("handicap")), "{read}");
        }
    }
    let mut game = Game::new(Position::new("size=9,handicap=2".parse().unwrap()).unwrap());
    game.apply_text("a1").unwrap();
    game.resign(Seat::SECOND).unwrap();
    let written =
        "(;FF[4]GM[1]CA[UTF-8]SZ[9]RU[Japanese]KM[0.5]HA[2]RE[B+R]AB[cg][gc]\nPL[W]\n;W[ai])\n";
    assert_eq!(Record::from(&game).to_string(), written);
}

#[test]
fn a_late_charset_counts_however_its_name_is_spelled_or_spaced() {
    let long_gap = format!("CA{}", " ".repeat(100));
    for name in ["CA", "CA ", "ChArset", &long_gap] {
        let file = [b"(;PB[\x83]X[y]", name.as_bytes(), b"[Shift_JIS];B[cc])"].concat();
        let read = record(&file);
        assert_eq!(read.root().property("PB").unwrap().as_bytes(), b"\x83]X[y", "{name}");
    }
}

#[test]
fn half_a_character_ends_its_value_before_any_move() {
    assert_eq!(record(b"(;CA[SJIS]C[\x91];B[]`])").main_line().count(), 2);
}

#[test]
fn a_charset_after_an_empty_root_is_not_the_records() {
    let read = record(b"(;(M[]CA[SJIS\xC2]]))");
    assert!(read.root().property("CA").is_none() && read.end().property("CA").is_some());
}
