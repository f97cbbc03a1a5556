//! What PDN has beyond PGN.

use ludorum::{
    checkers::{IllegalMove, Position},
    prelude::*,
    records::{ErrorKind, pdn::Record},
};

use crate::{end, ends, late_start, play_on, reason};

#[test]
fn moves_are_read_however_they_are_typed() {
    let plain = end("1. 9-14 22-18 2. 11-15 18x9 *");
    for typed in [
        "1.9-14 22-18 2.11-15 18-9 1-1",
        "1. 09-14 22 - 18 2. 11- 15 18 x 9 0-0",
        "1. 9–14! 22-18(?) % a remark 5-9\n2. 11x15 2... 18:9 2-0",
        "[GameType \"21,B,8,8,N1,0\"] 9-14 {a} 22-18 (23-19) 11-15 18×9",
    ] {
        assert_eq!(end(typed), plain, "{typed}");
    }
}

#[test]
fn other_kinds_of_draughts_are_refused() {
    let refusal =
        "error: line 1: GameType cannot be `20`: only 21, English draughts, can be played";
    assert_eq!(ends("[GameType \"20\"] 1. 32-28 *"), [refusal]);
}

#[test]
fn a_refusal_has_the_reason_of_the_game() {
    let refuse = |text: &str| text.parse::<Record>().unwrap().to_game().unwrap_err();
    let missed = refuse("1. 11-15 22-18 2. 8-11");
    assert!(matches!(reason(&missed), IllegalMove::MustCapture(_)));
    let ambiguous = refuse("[FEN \"W:W26,32:B4,14,15,22,23\"] 1... 26x10");
    assert!(matches!(reason(&ambiguous), IllegalMove::Ambiguous(..)));
}

#[test]
fn a_set_up_between_moves_is_played_and_kept() {
    let record: Record = "1. 11-15 /FEN \"W:W18:B14,1\"/ 18x9 1/2-1/2".parse().unwrap();
    assert_eq!(record.final_position().unwrap().to_string(), "B:W9:B1");
    assert!(matches!(record.to_game().unwrap_err().kind(), ErrorKind::LateSetup));
    assert_eq!(Record::from_bytes(&record.to_bytes()).unwrap(), record);
}

#[test]
fn any_game_turns_into_a_record_and_back() {
    for seed in 0..20 {
        let game = play_on(late_start(Position::default(), seed as u32 % 4, seed), 400, seed);
        let record = Record::from_bytes(&Record::from(&game).to_bytes()).unwrap();
        assert_eq!(record.tag("GameType").unwrap(), "21");
        assert_eq!(record.result() == "1-0", game.outcome().unwrap().winner() == Some(Seat::FIRST));
        assert_eq!(record.to_game().unwrap(), game);
    }
}

#[test]
fn a_word_that_could_continue_the_last_move_is_written_apart_from_it() {
    for text in ["1. 3x5 )x5igh31-t", "[GameType \"21\"]\n1. 0-0x. 2x11 *"] {
        let read: Record = text.parse().unwrap();
        assert_eq!(read.main_line().count(), 3);
        assert_eq!(Record::from_bytes(&read.to_bytes()).unwrap(), read);
    }
}
