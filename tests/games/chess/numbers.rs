//! The numbers that users store: Polyglot keys and moves, a move's 16 bits, and actions.

use std::fs;

use ludorum::{
    chess::{Move, Position},
    chess960,
    encoding::Encode,
    prelude::*,
    scene::Describe,
};

use super::{KIWIPETE, position, uci};
use crate::common::data;

#[test]
fn polyglot_keys_are_the_rulebooks() {
    let table = fs::read_to_string(data("vectors/polyglot-keys.tsv")).unwrap();
    assert!(table.lines().count() > 20);
    for line in table.lines().skip(1) {
        let [fen, key, ..] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        assert_eq!(format!("{:016x}", position(fen).polyglot_key()), key, "{line}");
    }
}

#[test]
fn a_books_move_castles_by_taking_the_rook() {
    let kiwipete = position(KIWIPETE);
    for (m, in_book) in [("e1g1", "e1h1"), ("e1c1", "e1a1"), ("e1f1", "e1f1")] {
        assert_eq!(kiwipete.move_to_polyglot(uci(m)), uci(in_book).to_u16());
    }
    for m in kiwipete.legal_moves() {
        assert_eq!(kiwipete.move_from_polyglot(kiwipete.move_to_polyglot(m)), Some(m));
    }
    let rook_on_e1 = position("k7/8/8/8/8/8/1K6/4R3 w - -");
    assert_eq!(rook_on_e1.move_from_polyglot(uci("e1h1").to_u16()), Some(uci("e1h1")));
    assert_eq!([0, u16::MAX].map(|bits| kiwipete.move_from_polyglot(bits)), [None; 2]);
}

#[test]
fn a_move_is_the_same_16_bits_in_every_release() {
    let moves = ["e2e4", "a7a8n", "a7a8b", "a7a8r", "h2g1q"].map(uci);
    assert_eq!(moves.map(Move::to_u16), [0x031c, 0x1c38, 0x2c38, 0x3c38, 0x43c6]);
    assert!(moves.is_sorted());
    let all = Vec::from_iter((0..=u16::MAX).filter_map(|bits| Some((bits, Move::from_u16(bits)?))));
    assert_eq!(all.len(), 7 * 64 * 64);
    assert!(all.iter().all(|&(bits, m)| uci(&m.to_string()).to_u16() == bits));
}

#[test]
fn actions_are_alphazeros_planes() {
    let start = Position::default();
    let equipment = start.equipment();
    assert_eq!(start.action_count(&equipment), 4672);
    for (m, plane) in [
        ("e2e4", 1),
        ("a1h8", 13),
        ("e1g1", 15),
        ("e7e5", 29),
        ("h1a8", 55),
        ("g1h3", 56),
        ("g1f3", 63),
        ("e7e8q", 0),
        ("e7d8n", 64),
        ("e2e1b", 68),
        ("e7f8r", 72),
    ] {
        let action = 64 * plane + uci(m).from().index();
        assert_eq!(start.action(uci(m), &equipment), Some(action), "{m}");
    }
    for m in ["e2e2", "a1c4", "e7e8k", "a7h8n"] {
        assert_eq!(start.action(uci(m), &equipment), None, "{m}");
    }
    let shuffled = chess960::Position::default();
    assert_eq!(shuffled.action(uci("f1h1"), &equipment), Some(64 * 15 + 5));
}
