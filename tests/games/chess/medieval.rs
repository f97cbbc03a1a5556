//! Medieval chess and each of its options.

use ludorum::{
    PositionError,
    medieval_chess::{IllegalMove, Position, Role, Rules, SetupError},
    prelude::*,
};

use super::uci;
use crate::common::{texts, under};

#[test]
fn shatranj_is_a_name_for_three_options() {
    let start = Position::new(Rules::SHATRANJ).unwrap();
    assert_eq!(start.spec(), "medieval-chess:promotion=queen,baremate=reply,stalemate=loss");
    assert_eq!(start.to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1");
    assert_eq!(start.perft(4), 68_122);
}

#[test]
fn promotion_is_to_any_piece_or_only_a_queen() {
    const FEN: &str = "4k3/P6p/8/8/8/8/8/4K3 w - -";
    assert!(under::<Position>("", FEN).is_legal(uci("a7a8r")));
    let queens = under::<Position>("promotion=queen", FEN);
    assert!(queens.is_legal(uci("a7a8q")));
    assert_eq!(queens.check_move(uci("a7a8r")), Err(IllegalMove::CannotPromoteTo(Role::Rook)));
}

#[test]
fn castling_is_an_option_and_en_passant_is_not() {
    const FEN: &str = "4k3/7p/8/8/8/8/8/R3K2R w KQ -";
    let start = Position::new("castling=on".parse().unwrap()).unwrap();
    assert_eq!(start.castling_rights().to_string(), "KQkq");
    assert_eq!(under::<Position>("castling=on", FEN).parse_san("O-O"), Ok(uci("e1g1")));
    assert_eq!(FEN.parse::<Position>(), Err(PositionError::Invalid(SetupError::CastlingIsOff)));
    let passed = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse::<Position>();
    assert_eq!(passed, Err(PositionError::Invalid(SetupError::NoDoubleStep)));
}

#[test]
fn each_ending_has_its_reason() {
    let white = |reason| Outcome::win(Seat::FIRST, reason);
    const STALEMATED: &str = "k7/p1K5/P7/8/8/8/8/8 b - -";
    for (options, fen, outcome) in [
        ("", "R5k1/5ppp/8/8/8/8/8/4K3 b - -", white(Reason::Checkmate)),
        ("", "R3k3/8/4K3/8/8/8/8/8 b - -", white(Reason::Baremate)),
        ("", "4k3/4N3/8/8/8/8/8/4K3 b - -", white(Reason::Baremate)),
        ("baremate=reply", "4k3/4N3/8/8/8/8/8/4K3 w - -", white(Reason::Baremate)),
        ("baremate=reply", "4k3/4N3/4K3/8/8/8/8/8 b - -", white(Reason::Baremate)),
        ("baremate=reply", "4k3/4N3/8/8/8/8/P7/4K3 b - -", white(Reason::Baremate)),
        ("stalemate=loss", "4k3/8/8/8/8/8/8/4K3 w - -", Outcome::draw(Reason::BareKings)),
        ("", STALEMATED, Outcome::draw(Reason::Stalemate)),
        ("stalemate=loss", STALEMATED, white(Reason::Stalemate)),
    ] {
        assert_eq!(under::<Position>(options, fen).outcome(), Some(outcome), "{options} {fen}");
    }
}

#[test]
fn a_bared_king_that_may_reply_has_one_move() {
    let mut position = under::<Position>("baremate=reply", "4k3/4N3/8/8/8/8/8/4K3 b - -");
    assert_eq!(texts(position.legal_moves()), ["e8e7"]);
    assert_eq!(position.apply(uci("e8d8")), Err(IllegalMove::MustTakeLastPiece));
    position.apply(uci("e8e7")).unwrap();
    assert_eq!(position.outcome(), Some(Outcome::draw(Reason::BareKings)));
}
