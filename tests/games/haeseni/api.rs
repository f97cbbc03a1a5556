//! What the typed API reads, answers and refuses.

use ludorum::{
    PositionError,
    haeseni_chess::{IllegalMove, Move, Position, Rules, SetupError},
    prelude::*,
};

use super::position;
use crate::common::refusal;

#[test]
fn each_refusal_says_why() {
    use {IllegalMove::*, Move::*};
    for (options, text, m, why) in [
        ("", "40,41,42,43/-,-,-,- 0 - 0", Roll(1), GameOver),
        ("", "-,-,-,5/-,-,-,- 0 - 0", Advance(5), MustRoll),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Roll(3), AlreadyRolled),
        ("", "-,-,-,5/-,-,-,- 0 - 0", Roll(0), NoSuchRoll(0)),
        ("", "-,-,-,5/-,-,-,- 0 - 0", Roll(7), NoSuchRoll(7)),
        ("", "-,-,-,5/-,-,-,- 0 5 0", Enter, NeedsSix),
        ("", "1,2,3,5/-,-,-,- 0 6 0", Enter, NoPieceOut),
        ("", "-,-,0,5/-,-,-,- 0 6 0", Enter, OwnPiece),
        ("", "-,-,-,5/-,-,-,- 0 6 0", Advance(5), MustEnter),
        ("", "-,-,0,5/-,-,-,- 0 2 0", Advance(5), MustClearStart),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Advance(69), NoPiece(69)),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Advance(255), NoPiece(255)),
        ("", "-,-,39,43/-,-,-,- 0 4 0", Advance(39), OwnPiece),
        ("", "-,-,42,43/-,-,-,- 0 4 0", Advance(42), PastHome),
        ("overshoot=off", "-,-,-,39/-,-,-,- 0 5 0", Advance(39), PastHome),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Pass, MustMove),
    ] {
        let before = position(&format!("players=2,{options}"), text);
        assert_eq!(refusal(&before, m), why, "{m} in {text}");
    }
}

#[test]
fn each_limit_of_a_position_is_checked() {
    use SetupError::*;
    let rules: Rules = "players=2,tries=3".parse().unwrap();
    for (text, why) in [
        ("-,-,-,-/-,-,-,- 2 - 0", NoSuchSeat(Seat::new(2))),
        ("-,-,-,44/-,-,-,- 0 - 0", NoSuchProgress(44)),
        ("-,-,-,-/-,-,-,- 0 0 0", NoSuchRoll(0)),
        ("-,-,-,25/-,-,-,5 0 - 0", SharedField(Seat::SECOND, 5)),
        ("-,-,41,41/-,-,-,- 0 - 0", SharedField(Seat::FIRST, 41)),
        ("-,-,-,-/-,-,-,- 0 - 3", TooManyPasses),
        ("-,-,-,39/-,-,-,- 0 - 1", PassesOnCircle),
        ("40,41,42,43/40,41,42,43 0 - 0", SeveralWinners),
        ("40,41,42,43/-,-,-,- 1 - 0", UnfinishedWin),
        ("40,41,42,43/-,-,-,- 0 6 0", UnfinishedWin),
        ("40,41,42,43/-,-,-,- 0 - 1", UnfinishedWin),
    ] {
        assert_eq!(Position::parse(text, rules), Err(PositionError::Invalid(why)), "{text}");
    }
    for text in [
        "",
        "-,-,-,- 0 - 0",
        "-,-,-,-/-,-,-,-/-,-,-,- 0 - 0",
        "-,-,-/-,-,-,- 0 - 0",
        "-,-,-,-,-/-,-,-,- 0 - 0",
        "-,-,-,999/-,-,-,- 0 - 0",
        "é",
    ] {
        assert!(matches!(Position::parse(text, rules), Err(PositionError::Parse(_))), "{text}");
    }
}

#[test]
fn pieces_are_read_in_any_order_and_written_rising() {
    let position = position("players=2", " 17, - ,5,-/-,-,-,41  1 3 0 ");
    assert_eq!(position.to_string(), "-,-,5,17/-,-,-,41 1 3 0");
    assert_eq!(position.pieces(Seat::FIRST), [None, None, Some(5), Some(17)]);
    assert_eq!(position.pieces(Seat::new(200)), [None; 4]);
    assert_eq!(" MOVE : 17".parse(), Ok(Move::Advance(17)));
}

#[test]
fn a_move_tells_where_it_lands_and_whom_it_throws_out() {
    let position = position("players=2", "-,-,-,15/-,-,30,39 1 5 0");
    assert_eq!(position.field(Seat::SECOND, 30), Some(10));
    assert_eq!(position.field(Seat::SECOND, 40), None);
    assert_eq!(
        [10, 11, 50].map(|field| position.piece_at(field)),
        [Some(Seat::SECOND), None, None]
    );
    assert_eq!(position.destination(Move::Advance(39)), Some(43));
    assert_eq!(position.captured_seat(Move::Advance(39)), None);
    assert_eq!(position.captured_seat(Move::Advance(30)), Some(Seat::FIRST));
    assert_eq!(position.destination(Move::Enter), None);
}

#[test]
fn a_second_roll_changes_nothing() {
    let mut position = Position::default();
    let throw = position.roll(&mut SeededRng::new(3));
    assert!(throw.is_some());
    assert_eq!(position.roll(&mut SeededRng::new(4)), None);
    assert_eq!(position.rolled(), throw);
}
