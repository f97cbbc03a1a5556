//! Every reason for refusing a move or a position.

use ludorum::{
    PositionError,
    chess::{Cell, Color, IllegalMove, Move, Position, Role, SetupError, Wing},
};

use super::{KIWIPETE, position, uci};
use crate::common::refusal;

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    use IllegalMove::*;
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    const PROMOTING: &str = "4k3/P7/8/8/8/8/8/4K3 w - -";
    for (fen, m, why, words) in [
        ("7k/5Q2/6K1/8/8/8/8/8 b - -", "h8g8", GameOver, "the game is over"),
        (START, "e4e5", NoPiece(Cell::E4), "there is no piece on e4"),
        (START, "e7e5", NotYourPiece(Cell::E7), "the other side's"),
        (
            START,
            "g1g3",
            Unreachable { role: Role::Knight, from: Cell::G1, to: Cell::G3 },
            "a knight cannot",
        ),
        (
            START,
            "e2e2",
            Unreachable { role: Role::Pawn, from: Cell::E2, to: Cell::E2 },
            "from e2 to e2",
        ),
        (START, "a1a8", Blocked(Cell::A2), "a2 is in the way"),
        (START, "e1g1", Blocked(Cell::F1), "f1 is in the way"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w - -", "e2e3", Blocked(Cell::E3), "e3 is in the way"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w - -", "e2e4", Blocked(Cell::E3), "e3 is in the way"),
        (START, "g1e2", OwnPiece(Cell::E2), "your own piece"),
        (START, "e2d3", NothingToTake(Cell::D3), "only to take"),
        (PROMOTING, "a7a8", MustPromote, "must name the piece"),
        (START, "e2e4q", NotAPromotion, "the last rank"),
        (PROMOTING, "a7a8k", CannotPromoteTo(Role::King), "cannot become a king"),
        (
            "4k3/4r3/8/8/8/8/4N3/4K3 w - -",
            "e2c3",
            Pinned { cell: Cell::E2, by: Cell::E7 },
            "is pinned",
        ),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "e5d6", NothingToTake(Cell::D6), "only to take"),
        (
            "4k3/4r3/8/8/8/8/P7/4K3 w - -",
            "a2a3",
            StillInCheck { by: Cell::E7 },
            "still be in check",
        ),
        (
            "4k3/4r3/8/8/8/8/4K3/8 w - -",
            "e2e1",
            IntoCheck { to: Cell::E1, by: Cell::E7 },
            "in check on e1",
        ),
        (
            "4k1r1/8/8/8/8/8/8/4K2R w K -",
            "e1g1",
            IntoCheck { to: Cell::G1, by: Cell::G8 },
            "in check on g1",
        ),
        ("4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1", NoCastlingRight, "no right to castle"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K -", "e1g1", CastlingOutOfCheck, "in check cannot castle"),
        ("4kr2/8/8/8/8/8/8/4K2R w K -", "e1g1", CastlingThroughCheck(Cell::F1), "would cross f1"),
    ] {
        assert_eq!(refusal(&position(fen), uci(m)), why, "{fen} {m}");
        assert!(why.to_string().contains(words), "{why}");
    }
}

#[test]
fn no_question_about_any_move_panics() {
    let kiwipete = position(KIWIPETE);
    let mut legal = 0;
    for m in Cell::all().flat_map(|from| Cell::all().map(move |to| Move::new(from, to))) {
        for m in Role::ALL.map(|role| m.with_promotion(role)).into_iter().chain([m]) {
            _ = (kiwipete.gives_check(m), kiwipete.captured_role(m), kiwipete.is_castling(m));
            legal += usize::from(kiwipete.san(m).is_ok());
        }
    }
    assert_eq!(legal, 48);
}

#[test]
fn a_refused_position_says_why() {
    use SetupError::*;
    for (fen, why, words) in [
        ("8/8/8/8/8/8/8/4K3 w - -", NoKing(Color::Black), "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w - -", TooManyKings(Color::White), "more than one king"),
        ("4k3/8/8/8/8/8/8/p3K3 w - -", PawnOnEndRank(Cell::A1), "cannot stand on a1"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - -", CheckOutOfTurn(Color::Black), "not that side's turn"),
        ("8/8/8/8/8/8/4k3/4K3 b - -", CheckOutOfTurn(Color::White), "not that side's turn"),
        ("4k3/8/8/8/8/8/8/3K3R w K -", CastlingRight(Color::White, Wing::King), "king on e1"),
        ("R2nk3/8/8/8/8/8/8/4K3 w q -", CastlingRight(Color::Black, Wing::Queen), "rook on a8"),
        ("q3k3/8/8/8/8/8/8/4K3 w q -", CastlingRight(Color::Black, Wing::Queen), "rook on a8"),
        ("4k3/8/8/4P3/8/8/8/4K3 w - e6", EnPassant(Cell::E6), "en passant cell e6"),
        ("4k3/8/4n3/4p3/8/8/8/4K3 w - e6", EnPassant(Cell::E6), "must be empty"),
        ("4k3/8/8/8/3Pp3/8/8/4K3 w - e5", EnPassant(Cell::E5), "double step"),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(PositionError::Invalid(why)), "{fen}");
        assert!(why.to_string().contains(words), "{why}");
    }
}

#[test]
fn a_malformed_fen_says_where() {
    const BOARD: &str = "4k3/8/8/8/8/8/8/4K3";
    for (fields, found) in [
        ("", ""),
        ("x - -", "x - -"),
        ("w", ""),
        ("w KK -", "K -"),
        ("w Kx -", "x -"),
        ("w -", ""),
        ("w - e9", "e9"),
        ("w - - 0", ""),
        ("w - -1 1", "1 1"),
        ("w - - -1 1", "-1 1"),
        ("w - - 0 4294967296", "4294967296"),
        ("w - - 0 1 é", "é"),
    ] {
        let Err(PositionError::Parse(error)) = format!("{BOARD} {fields}").parse::<Position>()
        else {
            panic!("`{fields}` was read");
        };
        assert_eq!(error.found(), found);
    }
}
