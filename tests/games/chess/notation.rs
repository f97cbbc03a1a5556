//! FEN, UCI and SAN.

use ludorum::{
    chess::{Cell, IllegalMove, Move, Role, San, SanError},
    prelude::*,
};

use super::{KIWIPETE, position, uci};
use crate::common::assert_malformed;

const THREE_QUEENS: &str = "1k6/8/8/8/4Q2Q/8/8/K6Q w - -";
const PAWNS: &str = "1n2k3/P7/8/1pP5/8/2p5/1P1B4/4K3 w - b6";

#[test]
fn fen_is_written_in_one_form() {
    for (read, written) in [
        ("  r3k3/8/8/8/8/8/8/4K2R   B  qK - ", "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - D6 0 0", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"),
        ("4k3/8/8/3p4/8/8/8/4K3 w - d6 0 9", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 9"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 9", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 9"),
    ] {
        assert_eq!(position(read).to_string(), written);
    }
}

#[test]
fn the_clocks_stop_at_their_largest_value() {
    let mut late = position("4k3/8/8/8/8/8/8/R3K3 b - - 4294967295 4294967295");
    late.apply(uci("e8e7")).unwrap();
    assert_eq!(late.to_string(), "8/4k3/8/8/8/8/8/R3K3 w - - 4294967295 4294967295");
}

#[test]
fn uci_is_read_leniently() {
    let promotion = Move::new(Cell::E7, Cell::D8).with_promotion(Role::Knight);
    for text in ["e7d8n", " E7D8N ", "e7-d8n", "e7xd8=N"] {
        assert_eq!(text.parse(), Ok(promotion));
    }
    assert_eq!(format!("{promotion:>6}"), " e7d8n");
    assert_malformed::<Move>(&[
        "", "e2", "e2e9", "i2e4", "e7e8=", "e7e8x", "e7e8qq", "Nf3", "е2е4",
    ]);
}

#[test]
fn san_is_written_with_no_more_than_it_needs() {
    for (fen, m, san) in [
        (KIWIPETE, "e1g1", "O-O"),
        (KIWIPETE, "e1c1", "O-O-O"),
        (KIWIPETE, "a2a4", "a4"),
        (KIWIPETE, "e5f7", "Nxf7"),
        (PAWNS, "c5b6", "cxb6"),
        (PAWNS, "a7b8q", "axb8=Q+"),
        (PAWNS, "a7a8n", "a8=N"),
        (THREE_QUEENS, "e4e1", "Qee1"),
        (THREE_QUEENS, "h1e1", "Q1e1"),
        (THREE_QUEENS, "h4e1", "Qh4e1"),
        ("4k3/4r3/8/8/8/8/4N3/1N2K3 w - -", "b1c3", "Nc3"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8", "Ra8#"),
        ("5k2/8/8/8/8/8/8/4K2R w K -", "e1g1", "O-O+"),
    ] {
        assert_eq!(position(fen).san(uci(m)).unwrap().to_string(), san);
        assert_eq!(position(fen).parse_san(san), Ok(uci(m)));
    }
}

#[test]
fn san_is_read_as_real_files_write_it() {
    for (fen, m, spellings) in [
        (KIWIPETE, "e1g1", "0-0|o-o|O-O+!|e1g1|Ke1-g1"),
        (KIWIPETE, "e1c1", "0-0-0| O-O-O?? "),
        (KIWIPETE, "e5f7", "Nf7|N:f7|Nexf7|N5f7|Ne5xf7|e5f7|nxf7#"),
        (KIWIPETE, "a2a4", "Pa4|aa4|a2-a4|a2a4"),
        (PAWNS, "c5b6", "cb6|xb6|cxb6e.p.|cxb6 e.p.+|cxb6+ ep|c5b6"),
        (PAWNS, "a7b8b", "axb8B|ab8=b|axb8(B)|axb8/B|a7b8b"),
        (PAWNS, "b2c3", "bxc3"),
        (PAWNS, "d2c3", "Bxc3"),
    ] {
        for san in spellings.split('|') {
            assert_eq!(position(fen).parse_san(san), Ok(uci(m)), "{san}");
        }
    }
}

#[test]
fn san_that_names_no_one_move_says_why() {
    let unreachable = |role, to| SanError::Unreachable { role, to };
    let pinned = IllegalMove::Pinned { cell: Cell::E2, by: Cell::E7 };
    for (fen, san, why) in [
        (PAWNS, "b6", unreachable(Role::Pawn, Cell::B6)),
        (PAWNS, "c3", unreachable(Role::Pawn, Cell::C3)),
        (
            KIWIPETE,
            "Nc3a5",
            SanError::Illegal(IllegalMove::Unreachable {
                role: Role::Knight,
                from: Cell::C3,
                to: Cell::A5,
            }),
        ),
        (KIWIPETE, "Bc3b5", unreachable(Role::Bishop, Cell::B5)),
        (KIWIPETE, "Kg1", unreachable(Role::King, Cell::G1)),
        (PAWNS, "a8", SanError::Illegal(IllegalMove::MustPromote)),
        (PAWNS, "O-O", SanError::Illegal(IllegalMove::NoCastlingRight)),
        ("4k3/8/8/8/8/8/8/5K2 w - -", "O-O", SanError::Illegal(IllegalMove::NoCastlingRight)),
        ("4k3/4r3/8/8/8/8/4N3/4K3 w - -", "Nc3", SanError::Illegal(pinned)),
        (THREE_QUEENS, "Qhe1", SanError::Ambiguous(uci("h1e1"), uci("h4e1"))),
    ] {
        assert_eq!(position(fen).parse_san(san), Err(why), "{san}");
    }
    assert_malformed::<San>(&["", "+", "e", "e9", "Zf3", "NNf3", "O-O-O-O", "--", "e8=", "♘f3"]);
}
