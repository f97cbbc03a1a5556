//! What stands where a move should is read or refused, and never dropped.

use crate::{end, ends};

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    let [end] = ends(file).try_into().unwrap();
    assert!(end.starts_with("error: line "), "{end}");
    end
}

#[test]
fn a_chess_move_that_is_not_understood_is_an_error_that_quotes_it() {
    let opening = "[Event \"?\"] 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6";
    for word in ["00", "000", "0", "5171", "64", "О-О", "Ο–Ο", "ｄ４", "短易位", "♘"] {
        for moves in [
            format!("4. {word} {word} 5. d3 d6 *"),
            format!("4.{word} {word} *"),
            format!("4 {word} {word} 5 d3"),
            format!("4. {{castles}} {word} d6"),
            format!("4. d3 {word} 5. e4 {word}"),
            format!("4. d3 {word} 1-0"),
            format!("4. d3 {word}"),
        ] {
            let quoted = format!("move 4 ({})", word.replace('–', "-"));
            assert!(refusal(format!("{opening} {moves}")).contains(&quoted), "{moves}");
        }
    }
    for moves in
        ["4. N c3 N c6", "4. ♘\u{a0}c3", "4. d3 ♞ c6", "4. ?-? ?-? 5. d3", "4. - - 5. d3", "4. 00."]
    {
        refusal(format!("{opening} {moves} *"));
    }
    refusal([opening.as_bytes(), b" 4. \xCE-\xCE \xCE-\xCE *"].concat());
}

#[test]
fn numbers_signs_and_results_are_still_passed_over() {
    for typed in [
        "1 e4 e5 2 Nf3 2 ... Nc6 3 1-0",
        "1) e4 e5 2) Nf3 Nc6",
        "01 e4 e5 7 ♘f3 {a} 7 Nc6 *",
        "1. e4 Δ e5 µ 2. △ Nf3 N 2. - Nc6 ⩲↑ 1 - 0",
        "1. e4 (12) e5 2. Nf3 Nc6 0 – 1",
        "1. e4 e5 2. Nf3 Nc6 3. ½:½",
    ] {
        assert_eq!(end(format!("[Event \"?\"] {typed}")), end("e4 e5 Nf3 Nc6"), "{typed}");
    }
}

#[test]
fn a_draughts_move_that_lacks_its_mark_is_an_error() {
    for moves in ["2. 811 2217 3. 4-8", "2. 8 11 22 17 3. 4-8", "2. 8-11 2217 *"] {
        assert!(refusal(format!("1. 11-15 23-19 {moves}")).contains("move 2"));
    }
    assert_eq!(end("1 11-15 23-19 2 8-11 0 - 1"), end("11-15 23-19 8-11"));
}

#[test]
fn lettered_draughts_is_refused_by_name() {
    for file in ["1. c3-d4 f6-g5 *", "1. cd4 fg5 *", "[FEN \"W:Wa1:Bh8\"] 1. a1-b2 *"] {
        assert!(refusal(file).contains("draughts with lettered squares"), "{file}");
    }
    assert_eq!(ends("1. c3-d4 *\n1. c2-c3 *")[1], end("c3"));
}

#[test]
fn an_sgf_move_under_another_name_is_read_or_refused() {
    assert_eq!(end("(;Sz[5]ab[aa]Aw[bb]c[ok];w[cc])"), end("(;SZ[5]AB[aa]AW[bb];W[cc])"));
    for file in ["(;SZ[5];black[cc])", "(;SZ[5];B1[cc])", "(;SZ[5];B[aa]);W[bb])"] {
        refusal(file);
    }
}
