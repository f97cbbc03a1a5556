//! Listing, playing and drawing moves, against the reference.

use std::collections::{BTreeSet, HashMap};

use ludorum::{
    nine_mens_morris::{Cell, Color, Mills, Move, Position, Rules, Setup, Taking, seat},
    prelude::*,
};

use super::{
    position,
    reference::{Model, is_beaten},
};
use crate::common::{
    assert_generates, assert_moves_drawn_evenly, assert_playout_is_random_moves, pick,
};

/// Half of the pieces come in whole lines, or mills would be too rare to test.
fn random_position(model: &Model, rng: &mut SeededRng) -> Option<Position> {
    let mut setup = Setup::empty();
    for color in Color::ALL {
        for _ in 0..=rng.below(6) {
            let line = pick(&model.lines, rng);
            let skipped = rng.below(6) as usize;
            (0..3)
                .filter(|&index| index != skipped)
                .for_each(|index| _ = setup.put(line[index], color));
        }
        setup.set_in_hand(color, rng.below(9).saturating_sub(6) as u8);
    }
    setup.set_side_to_move(pick(&Color::ALL, rng));
    let mut rules = Rules::default();
    rules.mills = pick(&[Mills::Safe, Mills::Breakable], rng);
    rules.taking = pick(&[Taking::Must, Taking::May], rng);
    rules.flying = rng.below(4) > 0;
    Position::from_setup(&setup, rules).ok()
}

#[test]
fn the_generator_agrees_with_the_model_under_all_options() {
    let (model, mut rng) = (Model::new(), SeededRng::new(5));
    let arrivals = Cell::all()
        .flat_map(|to| Cell::all().map(move |from| Move::new(from, to)).chain([Move::place(to)]));
    let every_move = Vec::from_iter(
        arrivals.flat_map(|m| Cell::all().map(move |taken| m.with_capture(taken)).chain([m])),
    );
    let mut reasons = BTreeSet::new();
    let hemmed_in = position("", "bwb/3/3/w4w/3/3/bwb b 0 0");
    for position in (0..5000).filter_map(|_| random_position(&model, &mut rng)).chain([hemmed_in]) {
        let (setup, rules) = (position.to_setup(), position.rules());
        let valid = |(m, child)| (m, Position::from_setup(&child, rules).unwrap());
        let children = HashMap::from_iter(model.children(&setup, rules).into_iter().map(valid));
        let candidates = every_move.iter().copied();
        assert_generates(
            &position,
            &children,
            |m, child| (m.to_string(), child.clone()),
            candidates,
        );
        for m in position.legal_moves() {
            assert_eq!(position.captures(m), m.capture().into_iter().collect());
        }

        let beaten = Color::ALL.into_iter().find(|&color| is_beaten(&setup, color));
        let blocked = children.is_empty().then_some((setup.side_to_move(), Reason::Blocked));
        let loss = beaten.map(|color| (color, Reason::TwoLeft)).or(blocked);
        assert_eq!(position.outcome(), loss.map(|(loser, why)| Outcome::win(seat(!loser), why)));
        reasons.extend(loss.map(|(_, why)| why.as_str()));
    }
    assert_eq!(reasons, ["blocked", "two-left"].into());
}

#[test]
fn the_board_has_the_drawn_points_and_lines() {
    let model = Model::new();
    assert_eq!(Cell::all().len(), 24);
    for point in Cell::all() {
        assert_eq!(Cell::new(point.file(), point.rank()), Some(point));
        let joined = Cell::all().filter(|&other| model.adjacent(point, other));
        assert_eq!(point.neighbours(), joined.collect());
    }
    assert_eq!([Cell::new(3, 3), Cell::new(1, 0), Cell::new(7, 0)], [None; 3]);
}

#[test]
fn random_moves_are_uniform_in_every_phase() {
    let mut rng = SeededRng::new(1);
    for (options, text) in [
        ("", "bbb/3/b1b/5w/1w1/w2/1w1 w 1 4"),
        ("taking=may", "bbb/3/b1b/5w/1w1/w2/1w1 w 0 0"),
        ("", "bbb/1b1/1b1/5w/1w1/w2/1w1 w 0 0"),
        ("", "bbb/3/b1b/6/1w1/3/ww1 w 0 0"),
    ] {
        assert_moves_drawn_evenly(&position(options, text), 4000, 250, &mut rng);
    }
}

#[test]
fn a_playout_is_a_game_of_random_moves() {
    let limits = Limits::NONE.with_max_moves(300).with_quiet(80);
    for seed in 0..100 {
        assert_playout_is_random_moves(Position::default(), limits, seed);
    }
}
