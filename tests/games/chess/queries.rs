//! What a search or an evaluation asks.

use ludorum::{
    chess::{CastlingRights, Cell, CellSet, Color, Piece, Position, Role, Wing, attacks},
    prelude::*,
};

use super::{KIWIPETE, cells, position, uci};

#[test]
fn pieces_are_found_by_cell_colour_and_role() {
    let kiwipete = position(KIWIPETE);
    assert_eq!(kiwipete.piece_at(Cell::E7), Some(Piece::new(Color::Black, Role::Queen)));
    assert_eq!(kiwipete.piece_at(Cell::D4), None);
    assert_eq!(kiwipete.pieces_of(Color::White, Role::Knight), cells("c3 e5"));
    assert_eq!(kiwipete.pieces_with_role(Role::Bishop), cells("d2 e2 a6 g7"));
    assert_eq!(kiwipete.pieces_with_role(Role::King), cells("e1 e8"));
    assert_eq!(kiwipete.pieces(Color::Black) & CellSet::rank(7), cells("a8 e8 h8"));
    assert_eq!(kiwipete.occupied() & CellSet::file(7), cells("h1 h2 h3 h8"));
    assert_eq!(CellSet::file(8) | CellSet::rank(255), CellSet::EMPTY);
    assert_eq!(u64::from(cells("a1 h8")), 1 << 63 | 1);
    assert_eq!((Cell::from_index(12), Cell::from_index(64)), (Some(Cell::E7.flip_rank()), None));
}

#[test]
fn a_shifted_bitboard_never_wraps() {
    let corners = cells("a1 h1 a8 h8");
    assert_eq!(corners.shifted(1, 0), cells("b1 b8"));
    assert_eq!(corners.shifted(-1, 1), cells("g2"));
    assert_eq!(corners.shifted(7, -7), cells("h1"));
    assert!((corners.shifted(8, 0) | corners.shifted(0, i32::MIN)).is_empty());
    assert_eq!(
        (CellSet::from_u64(corners.to_u64()), Color::ALL.map(Color::index)),
        (corners, [0, 1])
    );
}

#[test]
fn the_attack_functions_stop_at_the_first_piece() {
    let occupied = cells("b2 d2 c3 a4");
    assert_eq!(attacks::rook(Cell::A2, occupied), cells("a1 a3 a4 b2"));
    assert_eq!(attacks::bishop(Cell::C1, occupied), cells("b2 d2"));
    assert_eq!(attacks::queen(Cell::A1, CellSet::ALL), attacks::king(Cell::A1));
    assert_eq!(attacks::knight(Cell::H1), cells("f2 g3"));
    assert_eq!(attacks::pawn(Color::Black, Cell::A5), cells("b4"));
    assert_eq!(attacks::between(Cell::F4, Cell::C1), cells("d2 e3"));
    assert_eq!(attacks::line(Cell::B2, Cell::C1), cells("a3 b2 c1"));
    assert!((attacks::between(Cell::A1, Cell::B3) | attacks::line(Cell::A1, Cell::A1)).is_empty());
}

#[test]
fn an_exchange_uncovers_the_attackers_behind() {
    let battery = position("4k3/8/3p4/8/8/3R4/3Q4/4K3 w - -");
    assert_eq!(battery.attackers(Cell::D6, Color::White), cells("d3"));
    let left = battery.occupied().without(Cell::D3);
    assert_eq!(battery.attackers_among(Cell::D6, Color::White, left), cells("d2"));
}

#[test]
fn a_move_is_told_apart_by_what_it_does() {
    let position = position("4k3/8/8/3pP3/8/8/7n/R3K2R w KQ d6");
    assert!(position.is_en_passant(uci("e5d6")) && !position.is_en_passant(uci("e5e6")));
    assert!(position.is_castling(uci("e1c1")) && !position.is_castling(uci("a1c1")));
    assert_eq!(position.captures(uci("e5d6")), cells("d5"));
    let taken = ["e5d6", "h1h2", "a1a7"].map(|m| position.captured_role(uci(m)));
    assert_eq!(taken, [Some(Role::Pawn), Some(Role::Knight), None]);
}

#[test]
fn a_null_move_passes_the_turn_unless_in_check() {
    let passed = position("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 7").after_null_move();
    assert_eq!(passed, Some(position("4k3/8/8/8/3pP3/8/8/4K3 w - - 1 8")));
    assert_eq!(position("4k3/4r3/8/8/8/8/8/4K3 w - -").after_null_move(), None);
}

#[test]
fn an_edited_setup_becomes_a_position() {
    let mut setup = Position::default().to_setup();
    setup.remove(Cell::A1);
    assert!(Position::from_setup(&setup, Default::default()).is_err());
    setup.set_castling_rights(CastlingRights::ALL.without(Color::White, Wing::Queen));
    let odds = Position::from_setup(&setup, Default::default()).unwrap();
    assert_eq!(odds.to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
}

#[test]
fn the_key_covers_all_but_the_clocks() {
    let base = position("r3k3/8/8/3pP3/8/8/8/4K3 w q d6 0 1");
    let later = position("r3k3/8/8/3pP3/8/8/8/4K3 w q d6 9 30");
    assert!(base != later && base.same_position(&later) && base.key() == later.key());
    for other in [
        "r3k3/8/8/3pP3/8/8/8/4K3 w q -",
        "r3k3/8/8/3pP3/8/8/8/4K3 w - d6",
        "r3k3/8/8/3pP3/8/8/8/3K4 w q d6",
        "r3k3/8/8/3pP3/8/8/8/4K3 b q -",
    ] {
        assert!(!base.same_position(&position(other)) && base.key() != position(other).key());
    }
}

#[test]
fn keys_do_not_collide_in_a_search() {
    fn collect(position: &Position, depth: u8, keys: &mut Vec<u64>) {
        position.for_each_child(|_, child| match depth {
            1 => keys.push(child.key()),
            _ => collect(child, depth - 1, keys),
        });
    }
    let mut keys = Vec::new();
    collect(&Position::default(), 4, &mut keys);
    keys.sort_unstable();
    keys.dedup();
    // The published number of distinct positions after two moves a side.
    assert_eq!(keys.len(), 72_078);
}

#[test]
fn a_position_takes_at_most_80_bytes_and_a_move_two() {
    assert!(size_of::<Position>() <= 80 && size_of::<ludorum::medieval_chess::Position>() <= 80);
    assert_eq!(size_of::<ludorum::chess::Move>(), 2);
}
