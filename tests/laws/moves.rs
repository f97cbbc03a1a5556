//! Every way of asking for the legal moves gives the same ones.

use std::collections::HashSet;

use ludorum::{
    catalog::{AnyMove, AnyPosition},
    prelude::*,
};

use crate::common::{assert_visit_stops, some};

/// Above this many moves, the laws that visit every child would take seconds.
const MAX_CHILDREN: usize = 2000;

pub fn agree(position: &AnyPosition, legal: &[AnyMove], rng: &mut SeededRng) {
    let listed = HashSet::<AnyMove>::from_iter(legal.iter().copied());
    assert_eq!(listed.len(), legal.len(), "a move is listed twice: {legal:?}");
    assert_eq!(position.count_moves(), legal.len(), "counted, and listed");
    assert_eq!(position.perft(1), legal.len() as u64);
    assert_eq!(position.outcome().is_some(), legal.is_empty(), "over, and with no move");

    for drawn in [position.random_move(rng), position.playout_move(rng)] {
        assert_eq!(drawn.is_some(), !legal.is_empty());
        assert!(drawn.is_none_or(|m| listed.contains(&m)), "{drawn:?} is drawn but not listed");
    }
    for m in some(legal, MAX_CHILDREN, rng) {
        position.check_move(m).unwrap_or_else(|why| panic!("{m} is listed, but {why}"));
        assert!(position.is_legal(m), "{m}");
        assert!(
            position.weight(m) == 1 || position.turn() == Turn::Chance && position.weight(m) > 1
        );
    }
    if let (Turn::Seat(seat), false) = (position.turn(), legal.is_empty()) {
        assert!(seat.number() < position.seat_count() && !position.is_out(seat));
    }
    if legal.len() <= MAX_CHILDREN {
        children_agree(position, &listed, &some(legal, 12, rng), rng);
    }
    if legal.len() <= 40 {
        assert_visit_stops(position);
        let mut grandchildren = 0;
        position.for_each_child(|_, child| grandchildren += child.legal_moves().len() as u64);
        assert_eq!(position.perft(2), grandchildren);
        assert_eq!(position.perft_applied(2), grandchildren);
    }
}

fn children_agree(
    position: &AnyPosition,
    listed: &HashSet<AnyMove>,
    applied: &[AnyMove],
    rng: &mut SeededRng,
) {
    let mut stepped = position.clone();
    let mut is_child = stepped.playout(rng, Limits::NONE.with_max_moves(1)).moves == 0;
    let mut unvisited = listed.clone();
    position.for_each_child(|m, child| {
        assert!(unvisited.remove(&m), "{m} is visited twice, or is not listed");
        is_child |= *child == stepped;
        if applied.contains(&m) {
            let [mut checked, mut unchecked, mut advanced] = [(); 3].map(|()| position.clone());
            checked.apply(m).unwrap();
            unchecked.apply_unchecked(m);
            advanced.advance(m);
            assert_eq!([&checked, &unchecked, &advanced], [child; 3], "after {m}");
        }
    });
    assert!(unvisited.is_empty(), "not visited: {unvisited:?}");
    assert!(is_child, "a playout stepped to {stepped}, which no move leads to");
}

pub fn others_are_refused(position: &AnyPosition, legal: &[AnyMove], others: &[AnyMove]) {
    let mut tried = position.clone();
    for &m in others.iter().filter(|m| !legal.contains(m)) {
        assert!(!position.is_legal(m), "{m} is legal but not listed");
        let why = tried.apply(m).expect_err("a move that is not listed is refused");
        assert_ne!(why.to_string(), "");
        assert_eq!(&tried, position, "the refusal of {m} changed the position");
    }
}
