//! Listing, playing and drawing moves, against the reference.

use ludorum::{
    checkers::{Cell, Color, Move, Piece, Position, Rules, Setup},
    prelude::*,
};

use super::{cell, position, reference};
use crate::common::{assert_generates, assert_moves_drawn_evenly, pick};

fn random_position(rng: &mut SeededRng) -> Position {
    let (mut setup, fill, crowns) = (Setup::empty(), 1 + rng.below(7), rng.below(4));
    let whites = 1 + rng.below(7);
    for cell in Cell::all() {
        if rng.below(8) < fill {
            let color = if rng.below(8) < whites { Color::White } else { Color::Black };
            let king =
                rng.below(3) < crowns || cell.rank() == if color == Color::White { 7 } else { 0 };
            setup.put(cell, if king { Piece::king(color) } else { Piece::man(color) });
        }
    }
    setup.set_side_to_move(pick(&Color::ALL, rng));
    Position::from_setup(&setup, Rules::default()).unwrap()
}

fn assert_matches_reference(position: &Position) {
    let expected = reference::children(&position.to_setup());
    let plainly = |m: Move, child: &Position| (Vec::from_iter(m.route()), child.to_setup());
    assert_generates(position, &expected, plainly, []);

    let enemy = !position.side_to_move();
    position.for_each_child(|m, child| {
        assert_eq!(position.captures(m), position.pieces(enemy) - child.pieces(enemy));
        assert_eq!(m.is_capture(), !position.captures(m).is_empty());
    });

    // A route that is no move at all must count as refused too.
    let mut stems = Vec::from_iter(Cell::all().map(|from| vec![from]));
    stems.extend(expected.keys().flat_map(|route| (2..=route.len()).map(|n| route[..n].to_vec())));
    for route in stems.iter().flat_map(|stem| Cell::all().map(move |to| [stem, &[to][..]].concat()))
    {
        let is_legal = Move::from_route(&route).is_some_and(|m| position.is_legal(m));
        assert_eq!(is_legal, expected.contains_key(&route), "{route:?} in {position}");
    }
}

#[test]
fn random_positions_match_a_plain_generator() {
    let mut rng = SeededRng::new(1);
    for _ in 0..1500 {
        assert_matches_reference(&random_position(&mut rng));
    }
}

/// A king's chains stay on one of four lattices, and are longest when it is full of prey.
#[test]
fn the_longest_chains_fit_a_move() {
    let mut longest = 0;
    for king in Cell::all() {
        let prey = Cell::all().filter(|cell| {
            cell.rank() % 2 != king.rank() % 2 && cell.rank() % 7 != 0 && cell.file() % 7 != 0
        });
        let mut setup = Setup::empty();
        prey.for_each(|cell| _ = setup.put(cell, Piece::man(Color::White)));
        setup.put(king, Piece::king(Color::Black));
        let position = Position::from_setup(&setup, Rules::default()).unwrap();
        assert_matches_reference(&position);
        for m in position.legal_moves() {
            assert_eq!(m.to_string().parse(), Ok(m));
            longest = longest.max(position.captures(m).len());
        }
    }
    assert_eq!(longest, 9);
    assert_eq!(Move::from_route(&[cell(1); 11]), None);
}

#[test]
fn every_chain_is_drawn_equally_often() {
    let position = position("B:W6,7,14,15,22,23,K32:BK2,K3,12");
    assert_eq!(position.count_moves(), 9);
    assert_moves_drawn_evenly(&position, 1000, 120, &mut SeededRng::new(3));
}
