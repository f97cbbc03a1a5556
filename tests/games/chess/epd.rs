//! EPD, read and written.

use ludorum::{
    chess::{Epd, Position, SanError},
    chess960,
};

use super::{position, uci};
use crate::common::read;

const FIELDS: &str = "4k3/8/8/8/8/8/4P3/4K2R w K -";

fn epd(operations: &str) -> Epd {
    read(&format!("{FIELDS}{operations}"))
}

#[test]
fn lines_as_people_save_them_are_written_cleanly() {
    for (operations, written) in [
        ("", ""),
        (" bm e4  O-O ;id \"a; b\"\r\n", " bm e4 O-O; id \"a; b\";"),
        (" 0 1 ;D1 20 ;D2 400", " D1 20; D2 400;"),
        (";noop;;\tc0 \"\";", " noop; c0 \"\";"),
        (" 7 30 hmvc 9;", " hmvc 9; fmvn 30;"),
        (r#" c1 "say \"é\" C:\x \\"; ce "12";"#, r#" c1 "say \"é\" C:\\x \\"; ce "12";"#),
    ] {
        assert_eq!(epd(operations).to_string(), format!("{FIELDS}{written}"));
        assert_eq!(epd(operations), epd(written));
    }
    assert_eq!(read::<Epd>(&format!("\u{feff}{FIELDS}")), epd(""));
}

#[test]
fn a_bad_line_says_what_and_where() {
    for (operations, offset, words) in [
        (" id \"open", 9, "ends a string"),
        (" bm e4; 5x;", 8, "an opcode"),
        (" b-m e4;", 1, "an opcode"),
        (" bm e4; bm e3;", 8, "does not have yet"),
        (" hmvc many;", 6, "whole number"),
        (" bm e4\n4k3/8", 6, "an operand"),
        ("bm e4;", 0, "a space"),
        (" 0 bm e4;", 3, "the move number"),
    ] {
        let why = format!("{FIELDS}{operations}").parse::<Epd>().unwrap_err();
        assert!(why.expected().contains(words), "{operations}: {why}");
        assert_eq!(why.offset(), FIELDS.len() + offset, "{operations}");
    }
}

#[test]
fn the_clocks_are_operations() {
    let late = position(&format!("{FIELDS} 7 30"));
    let mut line = Epd::new(&late.to_setup());
    assert_eq!((&line, line.to_setup()), (&epd(" hmvc 7; fmvn 30;"), late.to_setup()));
    assert_eq!(line.remove("hmvc"), Some(vec!["7".into()]));
    assert_eq!(line.to_setup().halfmove_clock(), 0);
}

#[test]
fn moves_are_alternatives_except_in_a_variation() {
    let line = epd(" bm e4 O-O; pv e4 Kd7; am Kd7;");
    let start = Position::from_setup(&line.to_setup(), Default::default()).unwrap();
    assert_eq!(line.moves("bm", &start), Ok(vec![uci("e2e4"), uci("e1g1")]));
    assert_eq!(line.moves("pv", &start), Ok(vec![uci("e2e4"), uci("e8d7")]));
    assert_eq!(line.moves("sm", &start), Ok(vec![]));
    assert!(matches!(line.moves("am", &start), Err(SanError::Unreachable { .. })));

    let line: Epd = read("4k3/8/8/8/8/8/8/1K1R3R w D - bm O-O;");
    let start = chess960::Position::from_setup(&line.to_setup(), Default::default()).unwrap();
    assert_eq!(line.moves("bm", &start), Ok(vec![uci("b1d1")]));
}

#[test]
fn what_is_set_reads_back_and_what_is_refused_changes_nothing() {
    let mut line = epd(" id \"old\"; bm e4;");
    line.set("id", ["new"]).unwrap();
    line.set("note", ["a;b", "", "x\\", "\"q\""]).unwrap();
    assert_eq!(Vec::from_iter(line.operations().map(|it| it.0)), ["id", "bm", "note"]);
    assert_eq!(read::<Epd>(&line.to_string()), line);
    let before = line.clone();
    for (opcode, operand) in [("", "x"), ("a b", "x"), ("1a", "x"), ("c0", "a\nb"), ("fmvn", "-1")]
    {
        assert!(line.set(opcode, [operand]).is_err(), "{opcode}");
    }
    assert_eq!(line, before);
}
