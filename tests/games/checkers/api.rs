//! What the typed API reads, answers and refuses.

use ludorum::{
    Pace, PositionError,
    checkers::{self, Cell, CellSet, Color, IllegalMove, Move, Piece, Position, SetupError},
    prelude::*,
};

use super::{cell, position};
use crate::common::{assert_malformed, refusal};

#[test]
fn each_refusal_has_its_reason() {
    use IllegalMove::*;
    for (text, m, why) in [
        ("W:W:B23", "23-27", GameOver),
        ("W:W29:B22,25", "29-25", GameOver),
        ("B:W32:B14", "1-5", NoPiece(cell(1))),
        ("B:W32:B14", "32-28", NotYourPiece(cell(32))),
        ("B:W32:B14", "14-15", Unreachable { from: cell(14), to: cell(15) }),
        ("B:W32:B14", "14-14", Unreachable { from: cell(14), to: cell(14) }),
        ("B:W32:B4", "4-9", Unreachable { from: cell(4), to: cell(9) }),
        ("B:W32:B14", "14-18-23", Unreachable { from: cell(14), to: cell(18) }),
        ("B:W32:B14", "14-9", Backward),
        ("B:W10:B14", "14x7", Backward),
        ("B:W26,27:B22", "22x31x24", Backward),
        ("B:W32:B14,18", "14-18", Occupied(cell(18))),
        ("B:W18,23:B14", "14x23", Occupied(cell(23))),
        ("B:W32:B14,18", "14x23", NothingToHop(cell(18))),
        ("B:W18:BK14", "14x23x14", NothingToHop(cell(18))),
        ("B:W18:B14", "14-17", MustCapture(cell(14))),
        ("B:W14,23:B9", "9x18", Unfinished(cell(18))),
        ("B:W6,7,14,15:B2", "2x18", Ambiguous(cell(2), cell(18))),
    ] {
        let position = position(text);
        let m = position.parse_move(m).unwrap();
        assert_eq!(refusal(&position, m), why, "{m} in {text}");
        assert_eq!(position.captures(m), CellSet::EMPTY);
        assert_eq!(position.to_string(), text);
    }
}

#[test]
fn a_chain_is_found_by_its_route_or_its_ends() {
    let find = |text, numbers: &[u8]| {
        let cells = Vec::from_iter(numbers.iter().map(|&number| cell(number)));
        position(text).find_move(&cells).map(|m| m.to_string())
    };
    assert_eq!(find("B:W14,23:B9", &[9, 27]).unwrap(), "9x18x27");
    assert_eq!(find("B:W6,7,14,15:B2", &[2, 9, 18]).unwrap(), "2x9x18");
    assert_eq!(find("B:W32:B9", &[9, 14]).unwrap(), "9-14");
    assert_eq!(find("B:W6,7,14,15:BK2", &[2, 2]), Err(IllegalMove::Ambiguous(cell(2), cell(2))));
    assert_eq!(find("B:W14,23:B9", &[9, 18]), Err(IllegalMove::Unfinished(cell(18))));
    assert_eq!(find("B:W14,23:B9", &[9]), Err(IllegalMove::NoRoute));
    assert_eq!(position("B:W14,23:B9").parse_move("9-27").unwrap().to_string(), "9x18x27");
}

#[test]
fn move_text_is_read_leniently_and_written_canonically() {
    for (text, written) in [(" 11 X 15 ", "11-15"), ("9-18-27", "9x18x27"), ("09x18", "9x18")] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), written);
    }
    let too_long = "1x1x1x1x1x1x1x1x1x1x1";
    assert_malformed::<Move>(&[
        "",
        "11",
        "11-",
        "11 15",
        "0-4",
        "11-33",
        "11-15x",
        "é",
        "9-99999999999",
        too_long,
    ]);
}

#[test]
fn position_text_is_read_in_any_order() {
    for text in ["W:WK3,21,22:B9", "w:b9:w22,k3,21", " W : W21-22, K3 : B9 ."] {
        assert_eq!(position(text).to_string(), "W:WK3,21,22:B9");
    }
    assert_eq!(position("B:B:WK1-2.").to_string(), "B:WK1,K2:B");
}

#[test]
fn bad_positions_are_refused_with_the_place() {
    for (text, offset) in [
        ("", 0),
        ("X:W21:B1", 0),
        ("B:W21", 5),
        ("B:W21:W22", 6),
        ("B:W21,:B1", 6),
        ("B:W21:B21", 7),
        ("B:W21,K21:B1", 6),
        ("B:W24-21:B1", 6),
        ("B:W21:B0", 7),
        ("B:W21:B1:", 8),
    ] {
        let Err(PositionError::Parse(error)) = text.parse::<Position>() else { panic!("{text}") };
        assert_eq!(error.offset(), offset, "{text}");
    }
    for (text, man) in [("B:W4:B5", 4), ("W:W21:B29", 29)] {
        let uncrowned = PositionError::Invalid(SetupError::Uncrowned(cell(man)));
        assert_eq!(text.parse::<Position>(), Err(uncrowned));
    }
}

#[test]
fn only_a_kings_step_is_quiet() {
    for (text, m, pace) in [
        ("B:W32:BK14", "14-9", Pace::Quiet),
        ("B:W32:B14", "14-18", Pace::Progress),
        ("B:W32:B25", "25-29", Pace::Progress),
        ("B:W10,32:BK14", "14x7", Pace::Progress),
    ] {
        assert_eq!(position(text).advance(m.parse().unwrap()), pace, "{m}");
    }
}

#[test]
fn a_position_is_read_through_types() {
    let position = position("W:WK3,21:B9");
    assert_eq!(position.turn(), Turn::Seat(checkers::seat(Color::White)));
    assert_eq!(checkers::seat(Color::Black), Seat::FIRST);
    assert_eq!(position.piece_at(cell(3)), Some(Piece::king(Color::White)));
    assert_eq!(position.piece_at(cell(4)), None);
    assert_eq!(position.kings(), cell(3).into());
    assert_eq!(position.pieces(Color::Black), cell(9).into());
    assert_eq!([1, 5, 32].map(|n| (cell(n).file(), cell(n).rank())), [(1, 7), (0, 6), (6, 0)]);
    assert_eq!([Cell::new(1, 0), Cell::new(8, 0), Cell::from_number(33)], [None; 3]);
}
