//! What the typed API reads, answers and refuses.

use ludorum::{
    PositionError,
    nine_mens_morris::{CellSet, Color, IllegalMove, Move, Phase, Position, SetupError},
};

use super::{cell, position};
use crate::common::{assert_malformed, read, refusal};

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    use IllegalMove::*;
    let moving = "bbb/3/b1b/5w/1w1/w2/1w1 w 0 0";
    for (start, text, why) in [
        ("3/3/3/6/3/1w1/b2 w 8 8", "d2d3", MustPlace),
        ("3/3/3/6/3/1w1/b2 w 8 8", "a1", Occupied(cell("a1"))),
        (moving, "a1", NothingToPlace),
        (moving, "a1a4", NoPiece(cell("a1"))),
        (moving, "a7a4", NotYourPiece(cell("a7"))),
        (moving, "d1d1", Occupied(cell("d1"))),
        (moving, "b2b6", Unreachable { from: cell("b2"), to: cell("b6") }),
        (moving, "b2d2", MustTake),
        (moving, "d1d2xc5", NoMill),
        (moving, "b2d2xa1", NothingToTake(cell("a1"))),
        (moving, "b2d2xg4", NothingToTake(cell("g4"))),
        (moving, "b2d2xa7", InMill(cell("a7"))),
        ("b1b/3/3/5w/1w1/w2/1w1 w 0 0", "b2b4", GameOver),
        ("bwb/3/3/w4w/3/3/bwb b 0 0", "a7a4", GameOver),
    ] {
        let played = position("", start);
        assert_eq!(refusal(&played, read(text)), why, "{text}");
        assert_eq!(played.to_string(), start);
        assert!(played.captures(text.parse().unwrap()).is_empty());
    }
    assert_eq!(InMill(cell("a7")).to_string(), "the piece on a7 is safe in a mill");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (text, why) in [
        ("w2/3/3/6/3/3/3 b 9 9", SetupError::TooManyPieces(Color::White)),
        ("b2/3/3/6/3/3/3 w 9 255", SetupError::TooManyPieces(Color::Black)),
        ("wb1/3/3/6/3/3/3 w 1 1", SetupError::BothBeaten),
    ] {
        assert_eq!(text.parse::<Position>(), Err(PositionError::Invalid(why)));
    }
    for text in [
        "3/3/3/7/3/3/3 w 9 9",
        "3/3/3/6/3/3/3 w 9",
        "3/3/3/6/3/3/t2 w 8 8",
        "3/3/3/6/3/3/3 w 9 999",
    ] {
        assert!(matches!(text.parse::<Position>(), Err(PositionError::Parse(_))), "{text}");
    }
}

#[test]
fn moves_are_built_and_read() {
    let [from, to, taken] = ["d2", "d3", "a7"].map(cell);
    for (m, text, lenient) in [
        (Move::place(to), "d3", " D3 "),
        (Move::place(to).with_capture(taken), "d3xa7", "D3 X A7"),
        (Move::new(from, to), "d2d3", "d2-d3"),
        (Move::new(from, to).with_capture(taken), "d2d3xa7", "d2-d3 x a7"),
    ] {
        assert_eq!((text.parse(), lenient.parse()), (Ok(m), Ok(m)));
        assert_eq!(m.to_string(), text);
    }
    let m = Move::new(from, to).with_capture(taken);
    assert_eq!((m.from(), m.to(), m.capture()), (Some(from), to, Some(taken)));
    assert_malformed::<Move>(&["", "d4", "d2-", "d2x", "d2d3a7", "d2xa7xg7", "xa7"]);
}

#[test]
fn a_front_end_learns_the_phase_the_mills_and_what_a_mill_may_take() {
    let set = |names: &str| names.split_whitespace().map(cell).collect::<CellSet>();
    let text = "bbb/3/3/5w/1w1/w2/1w1 w 0 0";
    let (safe, breakable) = (position("", text), position("mills=breakable,flying=off", text));
    assert_eq!(Position::default().phase(Color::Black), Phase::Placing);
    assert_eq!(Color::ALL.map(|color| safe.phase(color)), [Phase::Moving, Phase::Flying]);
    assert_eq!(breakable.phase(Color::Black), Phase::Moving);
    assert_eq!(Color::ALL.map(|color| safe.pieces_in_mills(color)), [set(""), set("a7 d7 g7")]);
    assert_eq!(safe.takeable("b2d2".parse().unwrap()), set(""));
    for (text, takeable) in [("b2d2", "a7 d7 g7"), ("d1d2", ""), ("g4d2", "")] {
        assert_eq!(breakable.takeable(text.parse().unwrap()), set(takeable), "{text}");
    }
}
