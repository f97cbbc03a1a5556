//! A game that is cut short or past a limit costs no other game.

use ludorum::records::{AnyReader, ReadLimits};

use crate::{end, ends, ends_of};

const NEXT_PGN: &str =
    "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n[Event \"B\"]\n\n1. e4 {best} *\n";
const NEXT_SGF: &str = "(;FF[4]SZ[3];B[bb]C[best])\n";

#[test]
fn a_game_cut_in_a_comment_or_a_tag_is_an_error() {
    for (cut, what) in [
        ("[Event \"A\"]\n\n1. d4 {the writer", "comment"),
        ("[Event \"A\"]\n\n1. d4 (1. e4 {one\n\n[%clk 0:01] two", "comment"),
        ("[Event \"A\"]\n[White \"Al", "tag"),
        ("[Event \"A\"]\n[White \"Alder\"", "tag"),
        ("[Event \"A\"]\n[Wh", "tag"),
        ("[Eve", "tag"),
        ("[", "tag"),
    ] {
        let read = ends(format!("{NEXT_PGN}\n{cut}\n\n{NEXT_PGN}\n{NEXT_PGN}"));
        assert!(
            read[1].ends_with(&format!("the {what} is cut short: its end is missing")),
            "{read:?}"
        );
        assert_eq!([&read[..1], &read[2..]].concat(), vec![end(NEXT_PGN); 3], "{cut}");
    }
}

#[test]
fn a_comment_may_quote_a_game_or_a_brace() {
    for comment in
        ["as in\n\n[Event \"B\"]\n1. c4", "a { b | c", "{\n\n[Event \"B\"]", "a\n[Event \"B\"] {"]
    {
        assert_eq!(end(format!("1. e4 {{{comment}}} e5 *")), end("e4 e5"));
    }
    assert_eq!(end("(;SZ[3]C[as in\n(;FF[4\\];B[aa\\])];B[bb])"), end(NEXT_SGF));
}

#[test]
fn an_sgf_game_cut_anywhere_is_one_error() {
    let whole = "(;GM[1]SZ[5]PB[Alder];B[aa]C[a \\] b];W[bb](;B[cc])(;B[dd]))";
    for length in "(;GM[".len()..whole.len() {
        let read = ends(format!("{}\n{NEXT_SGF}{NEXT_SGF}", &whole[..length]));
        assert!(read[0].starts_with("error: line "), "{length}: {read:?}");
        assert_eq!(read[1..], [end(NEXT_SGF), end(NEXT_SGF)], "{length}");
    }
}

#[test]
fn the_game_after_one_that_is_past_a_limit_is_whole() {
    let check = |first: String, limits| {
        let read =
            ends_of(AnyReader::with_limits(format!("{first}\n\n{NEXT_PGN}").as_bytes(), limits));
        assert_eq!(read[1..], [end(NEXT_PGN)], "{first}");
        usize::from(read[0].contains("too large"))
    };
    let (mut few_nodes, mut few_bytes) = (ReadLimits::default(), ReadLimits::default());
    (few_nodes.nodes, few_bytes.bytes) = (4, 256);
    assert_eq!(check("[Event \"A\"] Nf3 Nf6 Ng1 Ng8 Nf3".into(), few_nodes), 1);
    let mut refused = 0;
    for length in 150..300 {
        let long = "x".repeat(length);
        refused += check(format!("[Event \"A\"]\n\n1. e4 {{{long}}} e5"), few_bytes);
        refused +=
            check(format!("[Event \"{long}\"]\n[Site \"A\"]\n[Round \"1\"]\n\n1. e4 *"), few_bytes);
    }
    assert!((100..300).contains(&refused), "{refused}");
}
