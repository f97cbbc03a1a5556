//! The draw of a playout.

use std::collections::BTreeSet;

use ludorum::{go::Position, prelude::*};

use super::{position, reference::Plain, start};
use crate::common::assert_even;

/// Holds both ways to draw to the moves that the plain rules allow, each equally often.
fn assert_uniform(position: &Position, rng: &mut SeededRng) {
    let after = |m| {
        let mut child = position.clone();
        child.apply(m).unwrap();
        child.key()
    };
    let expected = Vec::from_iter(Plain::of(position).playout_moves().into_iter().map(after));
    let step = |rng: &mut SeededRng| {
        let mut child = position.clone();
        child.playout_step(rng).unwrap();
        child.key()
    };
    let choose = |rng: &mut SeededRng| after(position.playout_move(rng).unwrap());
    for draw in [&step as &dyn Fn(&mut SeededRng) -> u64, &choose] {
        // Five standard deviations. A scan from a random point would double some of the counts.
        assert_even(&expected, 400, 100, || draw(rng));
    }
}

#[test]
fn the_draw_is_uniform_over_the_stones_that_fill_no_eye() {
    let mut rng = SeededRng::new(3);
    for rules in ["size=3", "size=5", "size=6", "size=4,handicap=8,placement=free"] {
        let mut position = start(rules);
        for _ in 0..80 {
            if !position.is_over() {
                assert_uniform(&position, &mut rng);
                position.playout_step(&mut rng);
            }
        }
    }
    assert_uniform(&position("1b1b1/bbbbb/2bww/wwww1/1w1wb b - 0 0 0 0", "suicide=on"), &mut rng);
    assert_uniform(&position("3/3/3 b b2 0 0 0 0", ""), &mut rng);
}

#[test]
fn a_random_move_is_any_legal_move() {
    let mut rng = SeededRng::new(6);
    for position in [position("3/w2/1w1 b c3 0 0 0 0", ""), start("handicap=2,placement=free")] {
        let drawn = BTreeSet::from_iter((0..10_000).filter_map(|_| position.random_move(&mut rng)));
        assert_eq!(drawn, position.legal_moves().into_iter().collect());
    }
}

#[test]
fn a_playout_ends_with_nothing_but_eyes_to_fill() {
    let mut rng = SeededRng::new(4);
    for size in 4..=19 {
        let mut end = start(&format!("size={size}"));
        let playout = end.playout(&mut rng, Limits::NONE.with_max_moves(5000));
        assert_eq!(Some(playout.outcome), end.outcome());
        assert_eq!(end.playout_move(&mut rng), None);
        let last_to_pass = end.resumed(!end.side_to_move());
        assert!(Plain::of(&last_to_pass).playout_moves()[0].is_pass(), "{end:?}");
        assert_eq!(Position::parse(&end.to_string(), end.rules()), Ok(end));
    }
}

#[test]
fn an_unchecked_stone_with_no_empty_point_to_stand_on_leaves_the_board_sound() {
    let mut position = start("size=5");
    position.apply("c3".parse().unwrap()).unwrap();
    let before = position.clone();
    for text in ["c3", "t19", "f1"] {
        position.apply_unchecked(text.parse().unwrap());
        assert_eq!(position, before, "{text}");
    }
}
