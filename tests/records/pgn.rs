//! PGN, and with it the tree and the movetext that PDN shares.

use ludorum::{
    chess::{self, Position, SanError},
    chess960,
    prelude::*,
    records::{
        ErrorKind, Text,
        pgn::{Reader, Record},
    },
};

use crate::{end, ends, late_start, play_on, reason};

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn strings<'a>(texts: impl IntoIterator<Item = Text<'a>>) -> Vec<String> {
    texts.into_iter().map(String::from).collect()
}

fn moves(text: &str) -> Vec<chess::Move> {
    text.split(' ').map(|m| m.parse().unwrap()).collect()
}

const ANNOTATED: &str = r#"[Event "The \"Big\" Open \\ 2"]
[Odd_Tag "kept"]
{Opening} 1. e4!? { first } $14 ; second }
({Or} 1. d4 d5 (1... f5 +-)) (1. c4) 1... e5 2. Nf3 1-0 {on time}"#;

#[test]
fn the_tree_keeps_tags_comments_glyphs_and_variations() {
    let record = record(ANNOTATED);
    assert_eq!(record.tag("event").unwrap(), r#"The "Big" Open \ 2"#);
    assert_eq!(record.tags().map(|tag| tag.0).collect::<Vec<_>>(), ["Event", "Odd_Tag"]);
    assert_eq!(record.result(), "1-0");
    assert_eq!(strings(record.root().comments()), ["Opening"]);
    assert_eq!(
        strings(record.main_line().filter_map(|node| node.move_text())),
        ["e4", "e5", "Nf3"]
    );
    assert_eq!(strings(record.end().comments()), ["on time"]);

    let [e4, d4, c4] = record.root().children().collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(
        (strings(e4.comments()), e4.nags().collect()),
        (vec!["first".into(), "second }".into()], vec![5, 14])
    );
    assert_eq!(strings(d4.comments_before()), ["Or"]);
    assert_eq!((e4.line_number(), c4.line_number()), (Some(3), Some(4)));
    let f5 = d4.children().nth(1).unwrap();
    assert_eq!(f5.position().unwrap().to_string(), end("d4 f5"));
    assert_eq!(f5.to_game().unwrap().moves().collect::<Vec<_>>(), moves("d2d4 f7f5"));

    let written = "[Event \"The \\\"Big\\\" Open \\\\ 2\"]\n[Odd_Tag \"kept\"]\n\n\
        {Opening} 1. e4 $5 {first} $14 {second &#125;} ({Or} 1. d4 d5 (1... f5 $18))\n\
        (1. c4) 1... e5 2. Nf3 {on time} 1-0\n\n";
    assert_eq!(record.to_string(), written);
}

#[test]
fn records_differ_wherever_their_content_does() {
    for (old, new) in [
        ("kept", "lost"),
        ("$14", "$15"),
        ("{Or} ", ""),
        ("(1. c4)", ""),
        ("1-0", "*"),
        ("(1... f5 +-)", "f5 +-"),
    ] {
        assert_ne!(record(&ANNOTATED.replace(old, new)), record(ANNOTATED));
    }
}

#[test]
fn moves_are_read_however_they_are_typed() {
    let plain = end("1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 *");
    for typed in [
        "e2e4 d7d5 e4d5 g8f6 f1b5 c7c6",
        "1.e2-e4 1...d7-d5 2.e4xd5 Ng8-f6 3.Bf1-b5+ c7-c6",
        "1 e4 d5 2 exd5 Nf6 3 Bb5+ c6",
        "1. e4, d5, 2exd5 2. ... Nf6 N 3 . Bb5 + c6 +/- 1/2",
        "1. e4 1… d5 2. e×d5± ♞f6 3. ♗f1–b5† c6= ½–½",
        "1. e4(!) d5 [%clk 0:01:00] 2. exd5+/= Nf6!!! 3. Bb5+!? c6$999 1-0.",
        "1. e4 (1. d4 1-0) d5 () 2. exd5) Nf6 3. Bb5+ c6 1-0 1-0",
        "[Event \"?\"] (1. d4 d5) 1. e4 d5 2. exd5 Nf6 3. Bb5+ c6",
    ] {
        assert_eq!(end(typed), plain, "{typed}");
    }
    assert_eq!(end(b"1. e4 1\x85 d5\xA02. e\xD7d5 Nf6 3. Bf1\x96b5+ c6 \xBD-\xBD"), plain);
    let promotes = |m| end(format!("[FEN \"8/P7/8/8/8/8/8/k6K w - - 0 1\"] 1. {m} *"));
    for typed in ["a8Q", "a8(Q)", "a7a8q", "a8=Q+", "a8/Q"] {
        assert_eq!(promotes(typed), promotes("a8=Q"));
    }
    assert_eq!(end("[Result \"0-0\"] 0-0"), end("*"));
}

#[test]
fn tags_are_read_however_they_are_typed() {
    for (typed, value) in [
        ("[ Event\t\"a b\" ]", "a b"),
        ("[Event\"a\"][Site \"b\"]", "a"),
        ("[Event\n\"a\"]", "a"),
        ("[Event \"a [b] \"c\" d\"] [Site \"b\"]", "a [b] \"c\" d"),
        ("[Event \"C:\\games\\\"]", "C:\\games\\"),
        ("[Event “a”]", "a"),
        ("[Event 'a']", "a"),
        ("[Event a b]", "a b"),
        ("[Event \"a\"", "a"),
        ("[Event \"a]", "a"),
    ] {
        let record = record(&format!("{typed}\n1. e4 *"));
        assert_eq!(record.tag("Event").unwrap(), value, "{typed}");
        assert_eq!(record.final_position().unwrap().to_string(), end("e4"));
    }
    let old = Record::from_bytes(b"[White \"\xC9rable \x80\"] *").unwrap();
    assert_eq!(old.tag("White").unwrap(), "Érable €");
    assert!(old.to_bytes().starts_with(b"[White \"\xC9rable \x80\"]"));
}

#[test]
fn a_blank_line_and_a_repeated_tag_start_a_game() {
    let count = |text: &str| Reader::new(text.as_bytes()).count();
    assert_eq!(count("[A \"1\"]\n[A \"2\"]\n%\n[A \"3\"]\n\n[B \"4\"]"), 1);
    assert_eq!(count("[A \"1\"]\r\n \r\n[A \"2\"]\r\r[B \"3\"]\n\n{forfeit}\n[B \"4\"]"), 3);
}

#[test]
fn a_bad_game_says_where_and_why_and_the_next_is_read() {
    for (bad, message) in [
        ("1. e4 e5\n2. Nf9 *", "line 3, move 2 (Nf9): expected a move"),
        ("1. e4 d5 2. d5 *", "line 2, move 2 (d5): "),
        (
            "1. e4 f5 2. Qh5+ -- *",
            "line 2, move 2 (--): the move cannot be `--`: the side to move is in check",
        ),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 41\"] Ke7 Ke3", "line 2, move 42 (Ke3): "),
        ("[FEN \"8/8\"] *", "line 2: the game cannot be set up"),
        ("[Variant \"Atomic\"] *", "line 2: Variant cannot be `Atomic`"),
        ("[Site \"open\n1. e4 *", "line 2: expected a tag"),
        ("1. e4\n(1. d4 *", "line 3: the variation is cut short"),
        ("1. e4 {open *", "line 2: the comment is cut short"),
    ] {
        let read = ends(format!("[Event \"?\"]\n{bad}\n\n[Event \"?\"]\n1. d4 *"));
        assert!(read[0].starts_with(&format!("error: {message}")), "{read:?}");
        assert_eq!(read[1..], ends("d4"));
    }
    let ambiguous = record("1. d4 d5 2. Nf3 Nf6 3. Nd2").to_game().unwrap_err();
    assert!(matches!(reason(&ambiguous), SanError::Ambiguous(..)));
    assert_eq!((ambiguous.move_number(), ambiguous.move_text()), (Some(3), Some("Nd2")));
    reason::<chess::IllegalMove>(&record("1. e4 e5 2. O-O").to_game().unwrap_err());
}

#[test]
fn positions_go_on_where_a_game_stops() {
    let null = record("1. e4 -- 2. d4 *");
    assert_eq!(null.positions().map(Result::unwrap).count(), 4);
    assert!(matches!(null.to_game().unwrap_err().kind(), ErrorKind::NullMove));

    let dead = record("[FEN \"4k3/8/8/8/8/8/3r4/4K3 w - - 0 1\"] Kxd2 Ke7");
    assert!(dead.final_position().is_ok());
    let game = dead.to_game().unwrap();
    assert_eq!((game.moves().count(), game.outcome().unwrap().reason()), (1, Reason::DeadMaterial));
    assert!(record("[FEN \"4k3/8/8/8/8/8/3r4/4K3 w - - 0 1\"] Kxd2 Ke7 Qd4").to_game().is_err());

    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(4);
    assert_eq!(record(&shuffle).to_game().unwrap().outcome().unwrap().reason(), Reason::Repetition);
    assert_eq!(record(&(shuffle + "e4")).to_game().unwrap().limits(), Limits::NONE);

    let broken = record("1. e4 e4 2. d4");
    assert_eq!(
        broken.positions().map(|position| position.is_ok()).collect::<Vec<_>>(),
        [true, true, false]
    );
    let mut cursor = broken.cursor().unwrap();
    assert!(!cursor.enter(1).unwrap() && cursor.advance().unwrap() && cursor.advance().is_err());
    assert_eq!(cursor.position().unwrap().to_string(), end("e4"));
}

#[test]
fn any_game_turns_into_a_record_and_back() {
    for seed in 0..20 {
        let game = play_on(late_start(Position::default(), seed as u32 % 4, seed), 400, seed);
        let text = Record::from(&game).to_string();
        assert!(text.lines().all(|line| line.len() < 80), "{text}");
        assert_eq!(record(&text).to_game().unwrap(), game);
    }
    let mut game = Game::new("4k3/8/8/8/8/8/8/R3K3 b Q - 7 12".parse::<Position>().unwrap());
    game.apply_text("e8d7").unwrap();
    game.resign(Seat::FIRST).unwrap();
    let tail = "[Result \"0-1\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 7 12\"]\n\n12... Kd7 0-1\n\n";
    assert!(Record::from(&game).to_string().ends_with(tail));
}

#[test]
fn a_tree_can_be_edited() {
    let mut edited = record("1. e4 {old} e5 *");
    let e4 = edited.root().first_child().unwrap().id();
    let d4 = edited.root_mut().add_moves(moves("d2d4")).unwrap().as_node().id();
    edited.node_mut(d4).unwrap().add_moves(moves("g8f6 c2c4")).unwrap().add_nag(1);
    edited.node_mut(d4).unwrap().promote();
    edited.node_mut(e4).unwrap().clear_annotations();
    assert_eq!(edited, record("1. d4 (1. e4 e5) Nf6 2. c4! *"));

    let before = edited.clone();
    assert!(edited.root_mut().add_moves(moves("c2c4 c4c5")).is_err());
    assert!(edited.set_tag("A] [B", "").is_err());
    assert_eq!(edited, before);

    edited.node_mut(d4).unwrap().remove();
    edited.set_tag("Result", "0-1").unwrap();
    edited.remove_tag("result");
    assert_eq!(edited.to_string(), "1. e4 e5 0-1\n\n");
    assert!(Record::default().node(d4).is_none());
}

#[test]
fn text_that_is_written_stays_text() {
    for text in [
        "\"] 1. d4 [A \"\\",
        "} 1. d4 {",
        "a\n\n[Event \"b\"]\n% {\n1. d4 *",
        "}\r1. d4 *\n;é",
        "&#125; &#38; &",
        "",
    ] {
        for mut edited in [Record::default(), record("*")] {
            let mut node = edited.root_mut();
            node.add_comment(text).unwrap();
            node.add_moves(moves("e2e4")).unwrap().add_comment(text).unwrap();
            assert_eq!(ends(edited.to_bytes()), ends("e4"));
            edited.set_tag("White", text).unwrap();
            let read = Record::from_bytes(&edited.to_bytes()).unwrap();
            assert_eq!(read, edited);
            assert_eq!(read.tag("White").unwrap(), *text.replace(['\r', '\n'], " "));
            assert_eq!(strings(read.end().comments()), [text.replace('\r', "\n")]);
        }
    }
}

#[test]
fn a_tag_whose_name_could_not_be_read_again_is_refused() {
    let long = [&b"["[..], &[0xA0; 40], &[0xDC; 55], b"\xA0\xA0\xA0W \"b\"]\n1. e4 *"].concat();
    assert!(Record::from_bytes(&long).unwrap_err().to_string().contains("a tag"));
    assert_eq!(record("[Événement \"A\"]\n1. e4 *").tag("Événement").unwrap(), "A");
}

#[test]
fn a_first_comment_with_zero_bytes_is_not_written_like_utf_16() {
    let read = record("    {\0a\0} 1. e4 *");
    assert_eq!(Record::from_bytes(&read.to_bytes()).unwrap(), read);
}

#[test]
fn a_fen_tag_may_lack_its_last_field_and_claim_dead_castling_rights() {
    for (typed, read) in [
        ("r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 3", "r3k2r/8/8/8/8/8/8/R4K1R w kq - 3 1"),
        ("1r2k2r/8/8/8/8/8/8/R3K2n b KQkq - 0 9", "1r2k2r/8/8/8/8/8/8/R3K2n b Qk - 0 9"),
    ] {
        assert_eq!(end(format!("[FEN \"{typed}\"] *")), read);
    }
}

#[test]
fn a_last_double_zero_that_agrees_with_the_tag_is_the_result() {
    let moves = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7";
    let forfeit = record(&format!("[Result \"0-0\"] {moves} 0-0 {{both left}}"));
    assert_eq!(forfeit.final_position().unwrap().to_string(), end(moves));
    assert_eq!(strings(forfeit.end().comments()), ["both left"]);
    for castles in ["0-0 *", "0-0 0-0"] {
        assert_eq!(end(format!("[Result \"0-0\"] {moves} {castles}")), end(format!("{moves} O-O")));
    }
}

#[test]
fn a_game_of_chess960_turns_into_a_record_and_back() {
    for (seed, number) in (0..).zip([0, 100, 518, 959]) {
        let start = chess960::Position::new(format!("start={number}").parse().unwrap()).unwrap();
        let game = play_on(late_start(start, seed as u32 % 2 * 3, seed), 150, seed);
        let text = Record::from_chess960_game(&game).to_string();
        let first = if seed % 2 == 0 { "1. " } else { "2... " };
        let tags =
            format!("[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"{}\"]\n\n{first}", game.start());
        assert!(text.contains(&tags), "{text}");
        assert_eq!(record(&text).to_chess960_game().unwrap().events(), game.events());
        assert_eq!(end(&text), game.position().to_string());
        assert!(record(&text).to_game().unwrap_err().to_string().contains("to_chess960_game"));
    }
    record("[Variant \"Standard\"] *").to_chess960_game().unwrap_err();
    assert_eq!(
        end("[Variant \"960\"][FEN \"6kr/8/8/8/8/8/8/1RK5 w GBhb - 0\"]"),
        "6kr/8/8/8/8/8/8/1RK5 w Qk - 0 1"
    );
}
