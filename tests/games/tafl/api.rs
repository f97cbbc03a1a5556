//! What the typed API reads, answers and refuses.

use ludorum::{
    PositionError, brandubh,
    prelude::*,
    tablut,
    tafl::{Piece, Position, Rules, Side},
};

use crate::common::{assert_malformed, read, refusal};

fn cell(text: &str) -> brandubh::Cell {
    read(text)
}

#[test]
fn each_game_has_its_own_start_and_defaults() {
    assert_eq!(brandubh::Position::default().to_string(), "3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3 a");
    let start = "3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3 a";
    assert_eq!(tablut::Position::default().to_string(), start);
    let small = "blocked=draw,throne=plain,king-returns=off,king=weak";
    assert_eq!(small.parse(), Ok(brandubh::Rules::default()));
    let large = "blocked=loss,throne=hostile,king-returns=off,king=strong";
    assert_eq!(large.parse(), Ok(tablut::Rules::default()));
    let tournament = "blocked=loss,throne=hostile,king-returns=on,king=enthroned";
    assert_eq!(brandubh::Rules::TOURNAMENT.to_string(), tournament);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    use ludorum::tafl::IllegalMove::*;
    let start: brandubh::Position = "7/3K3/7/7/7/T2Tt1t/7 d".parse().unwrap();
    for (text, why, message) in [
        ("b5b4", NoPiece(cell("b5")), "there is no piece on b5"),
        ("e2e3", NotYourPiece(cell("e2")), "the piece on e2 is the other side's"),
        (
            "d2c3",
            Unreachable { from: cell("d2"), to: cell("c3") },
            "a piece moves to another cell of its rank or file",
        ),
        (
            "d2d2",
            Unreachable { from: cell("d2"), to: cell("d2") },
            "a piece moves to another cell of its rank or file",
        ),
        ("a2f2", Blocked(cell("d2")), "the piece on d2 is in the way"),
        ("d6d1", Blocked(cell("d2")), "the piece on d2 is in the way"),
        ("d2e2", Occupied(cell("e2")), "there is already a piece on e2"),
        ("a2a1", KingOnly(cell("a1")), "only the king may stand on a1"),
        ("d2d4", KingOnly(cell("d4")), "only the king may stand on d4"),
        ("d6d4", NoReturn, "the king may not go back to the throne"),
    ] {
        let m = start.parse_move(text).unwrap();
        assert_eq!(refusal(&start, m), why, "{text}");
        assert_eq!(why.to_string(), message);
        assert!(start.captures(m).is_empty());
    }
    for over in ["K6/7/7/7/7/1t5/7 a", "7/7/7/7/7/1t5/7 a", "7/7/7/3K3/7/1T5/1tT4 a"] {
        let position: brandubh::Position = over.parse().unwrap();
        assert_eq!(position.check_move("b2b3".parse().unwrap()), Err(GameOver), "{over}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    use ludorum::tafl::SetupError::*;
    for (text, why) in [
        ("7/7/7/3K3/7/1K5/7 a", TooManyKings),
        ("7/7/7/3T3/7/1K5/7 a", KingOnly(cell("d4"))),
        ("6t/7/7/3K3/7/7/7 a", KingOnly(cell("g7"))),
    ] {
        assert_eq!(text.parse::<brandubh::Position>(), Err(PositionError::Invalid(why)));
    }
    for text in ["7/7/7/3k3/7/7/7 a", "7/7/7/3K3/7/7/7 w", "7/7/7/3K3/7/7/7", "8/7/7/3K3/7/7/7 a"] {
        assert!(
            matches!(text.parse::<brandubh::Position>(), Err(PositionError::Parse(_))),
            "{text}"
        );
    }
    assert!("t7T/9/9/9/4K4/9/9/9/9 a".parse::<tablut::Position>().is_ok());
}

#[test]
fn moves_are_read_leniently_and_only_on_their_own_board() {
    let m = brandubh::Move::new(cell("d2"), cell("e2"));
    for text in ["d2e2", " D2-E2 ", "d2xe2"] {
        assert_eq!(text.parse(), Ok(m));
    }
    assert_eq!((m.from(), m.to(), m.to_string()), (cell("d2"), cell("e2"), "d2e2".into()));
    assert_malformed::<brandubh::Move>(&["", "d2", "h1h2", "a7a8", "d2e2e3", "d2é2"]);
    assert_eq!("i9i1".parse::<tablut::Move>().unwrap().from(), tablut::Cell::new(8, 8).unwrap());
    assert_eq!((brandubh::Cell::all().len(), tablut::Cell::all().len()), (49, 81));
}

#[test]
fn a_position_is_edited_through_its_setup() {
    let mut setup = brandubh::Position::default().to_setup();
    assert_eq!(brandubh::Position::default().to_string().parse(), Ok(setup.clone()));
    assert_eq!((setup.remove(cell("d4")), setup.remove(cell("d4"))), (Some(Piece::King), None));
    setup.put(cell("d1"), Piece::King);
    setup.set_side_to_move(Side::Defenders);
    let position = Position::from_setup(&setup, Rules::default()).unwrap();
    assert_eq!(position.to_string(), "3t3/3t3/3T3/ttT1Ttt/3T3/3t3/3K3 d");
    assert_eq!((position.king(), position.side_to_move()), (Some(cell("d1")), Side::Defenders));
    assert_eq!(Side::ALL.map(|side| position.pieces(side).len()), [7, 5]);
}
