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
fn the_tree_keeps_every_property_and_variation() {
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
        (
            "SZ[9:9]KM[7.50]RU[chinese]",
            "size=9,komi=7.5,scoring=area,ko=positional,compensation=all",
        ),
        ("KM[-5,5]RU[Japanese]HA[0]", "komi=-5.5,seki=neutral"),
        ("KM[650]", ""),
        ("KM[750]", "komi=7.5"),
        ("KM[375]", "komi=7.5"),
        ("KM[3.75]", "komi=7.5"),
        ("KM[2,75]", "komi=5.5"),
        ("KM[-550]", "komi=-5.5"),
        ("KM[50]", "komi=50"),
        ("KM[50]AP[foxwq]", "komi=0.5"),
        ("KM[350]AP[foxwq]", "komi=7"),
        ("RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]", "seki=neutral"),
        (
            "RU[koSITUATIONALscoreAREAtaxNONEsui1button0whbN-1fpok1]",
            "scoring=area,suicide=on,ko=situational,compensation=all-but-one",
        ),
        ("RU[koSIMPLEscoreAREAtaxNONEsui0whbN]", "scoring=area,compensation=all"),
        ("HA[3];W[aa]", "handicap=3"),
        ("KM[375.0]RU[New Zealand]", "komi=375,scoring=area,suicide=on,ko=situational"),
        ("KM[]RU[AGA]", "scoring=area,ko=situational,compensation=all-but-one"),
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
    for bad in [
        "KM[620]",
        "KM[6.25]",
        "KM[NaN]",
        "KM[inf]",
        "KM[six]",
        "KM[999.5]",
        "HA[-1]",
        "HA[41]",
        "HA[9999]",
        "RU[Mine]",
    ] {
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
fn an_older_encoding_is_decoded() {
    let mut old = record(b"(;CA[Shift_JIS]PB[\x95\x5C])");
    old.root_mut().set_property("PW", "Birch").unwrap();
    old.root_mut().set_property("C", "é").unwrap();
    assert_eq!(old.to_string(), "(;CA[UTF-8]PB[表]PW[Birch]C[é])\n");
    let mut unknown = record(b"(;CA[runes]PB[\x95a])");
    assert_eq!(unknown.root().property("PB").unwrap(), "\u{fffd}a");
    unknown.root_mut().set_property("C", "é").unwrap_err();
    let mut western = record(b"(;PB[\xC9rable])");
    western.root_mut().set_property("PW", "Föhre").unwrap();
    assert_eq!(western.to_bytes(), "(;PB[Érable]CA[UTF-8]PW[Föhre])\n".as_bytes());
}

#[test]
fn text_that_is_written_stays_text() {
    for text in
        ["];B[aa]C[", "\\", "é\\];B[aa])(;GM[1]", "é]CA[Shift_JIS", "a\\\nb", "あ]", "a\n (;GM[1"]
    {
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
    let written = "(;FF[4]GM[1]CA[UTF-8]SZ[9]RU[scoring=territory]KM[0.5]HA[2]RE[B+R]\nAB[cg][gc]PL[W]\n;W[ai])\n";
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

#[test]
fn a_rule_that_has_no_option_is_refused_by_name() {
    for (rules, name) in [
        ("koSIMPLEscoreAREAtaxALLsui0", "`taxALL`"),
        ("koSITUATIONALscoreAREAtaxNONEsui0button1", "`button`"),
        ("aga-button", "`button`"),
    ] {
        let error = record(format!("(;RU[{rules}])")).rules().unwrap_err().to_string();
        assert!(error.ends_with(name), "{error}");
    }
}

#[test]
fn a_rule_set_is_named_only_where_the_name_reads_back() {
    for (options, written) in [
        ("seki=neutral", "Japanese"),
        ("", "scoring=territory"),
        ("scoring=area,ko=positional,compensation=all", "Chinese"),
        ("scoring=area,ko=positional", "scoring=area,ko=positional"),
    ] {
        let written_record = Record::new(Position::new(options.parse().unwrap()).unwrap());
        assert_eq!(written_record.root().property("RU").unwrap(), written);
        assert_eq!(written_record.rules().unwrap().to_string(), options);
    }
}

#[test]
fn handicap_stones_are_implied_only_when_white_moves_first_on_an_empty_board() {
    assert_eq!(end("(;SZ[9]HA[2];C[hello];W[ee])"), end("(;SZ[9]AB[cg][gc];W[ee])"));
    assert_eq!(end("(;SZ[9]HA[2];B[ee])"), end("(;SZ[9];B[ee])"));
    assert_eq!(end("(;SZ[9]HA[2]AB[aa];W[ee])"), end("(;SZ[9]AB[aa];W[ee])"));
    let rules = "size=9,handicap=2".parse().unwrap();
    let empty = Position::parse("9/9/9/9/9/9/9/9/9 w - 0 0 0 0", rules).unwrap();
    assert_eq!(end(Record::new(empty.clone()).to_bytes()), empty.to_string());
}

#[test]
fn an_implied_handicap_that_loses_a_stone_is_no_longer_the_fixed_one() {
    let game = record(b"(;SZ[9]HA[3]AE[cg];W[ee])").to_game().unwrap();
    assert_eq!(game.position().spec(), "go:size=9,handicap=3,placement=free");
    assert_eq!(Record::from(&game).to_game().unwrap().position(), game.position());
}

#[test]
fn a_second_byte_that_was_escaped_ends_its_value() {
    let read = record(b"(;CA[SJIS]SZ[5]PB[\x95\\\\]PW[\x95\\\\a\x95\\\\];B[aa]C[\x95\\\\]])");
    assert_eq!(read.root().property("PB").unwrap(), "表");
    assert_eq!(read.root().property("PW").unwrap(), "表a表");
    assert_eq!(read.end().property("C").unwrap(), "表]");
}

#[test]
fn a_game_that_lacks_its_first_bracket_is_one_game() {
    let (game, expected) = ("SZ[5]KM[0];B[aa](;W[bb])(;W[cc]))", end("(;SZ[5];B[aa];W[bb])"));
    for start in [";", "", "\u{feff}; ", "Dear Birch,\n;C[a]"] {
        assert_eq!(end(format!("{start}{game}")), expected, "{start}");
    }
    assert_eq!(end(format!("SZ[5] is the size.\n(;{game}")), expected);
}
