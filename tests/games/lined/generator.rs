//! Listing, playing and drawing moves, against the reference.

use std::{collections::HashMap, fmt::Debug, str::FromStr};

use ludorum::{
    CellSet, Color, alquerque, fox_and_geese, hound_and_hare,
    lined::{Hunt, HuntRules, Move, Point, Setup, Side, Team},
    prelude::*,
};

use super::reference::{Plain, Terms, plain_alquerque, plain_hunt};
use crate::common::{assert_generates, assert_moves_drawn_evenly, pick, read};

/// Plays on from `position`, and holds each way of finding and playing moves to `expected`.
fn walk<P: Point, G: Rulebook<Move = Move<P>>>(
    mut position: G,
    rng: &mut SeededRng,
    expected: impl Fn(&G) -> HashMap<Move<P>, String>,
) {
    let points = || CellSet::<P>::ALL.iter();
    let mut every_move = vec![Move::STOP];
    for from in points() {
        every_move.extend([Move::huff(from), Move::place(from)]);
        every_move.extend(points().map(|to| Move::new(from, to)));
    }
    for _ in 0..12 {
        let expected = expected(&position);
        let candidates = every_move.iter().copied();
        assert_generates(&position, &expected, |m, child| (m, child.to_string()), candidates);
        if position.playout(rng, Limits::NONE.with_max_moves(1)).moves == 0 {
            return assert!(expected.is_empty());
        }
        assert!(expected.values().any(|text| *text == position.to_string()));
        assert_eq!(G::parse(&position.to_string(), position.rules()).ok(), Some(position.clone()));
    }
}

fn scatter<P: Point, T: Team>(setup: &mut Setup<P, T>, side: T, rng: &mut SeededRng) {
    let fill = 1 + rng.below(7);
    for point in CellSet::ALL.iter().filter(|_| rng.below(8) < fill) {
        setup.put(point, side);
    }
}

#[test]
fn alquerque_matches_a_plain_generator() {
    let (plain, mut rng) = (Plain::new(), SeededRng::new(1));
    for (options, forced) in [("", false), ("captures=forced", true)].repeat(150) {
        let mut setup = alquerque::Setup::empty();
        setup.put(read("c3"), Color::White);
        Color::ALL.into_iter().for_each(|color| scatter(&mut setup, color, &mut rng));
        setup.set_side_to_move(pick(&Color::ALL, &mut rng));
        let start = alquerque::Position::from_setup(&setup, read(options)).unwrap();
        walk(start, &mut rng, |position| plain_alquerque(&plain, &position.to_setup(), forced));
    }
}

fn hunt_matches<R: HuntRules + FromStr<Err: Debug>>(options: &str, terms: Terms) {
    let (plain, mut rng) = (Plain::new(), SeededRng::new(2));
    let rules: R = read(options);
    let mut starts = vec![Hunt::new(rules).unwrap(); 3];
    for _ in 0..50 {
        let mut setup = Setup::empty();
        scatter(&mut setup, Side::Prey, &mut rng);
        setup.put(pick(&Vec::from_iter(CellSet::ALL), &mut rng), Side::Hunter);
        setup.set_side_to_move(pick(&Side::ALL, &mut rng));
        starts.push(Hunt::from_setup(&setup, rules).unwrap());
    }
    for start in starts {
        walk(start, &mut rng, |position| plain_hunt(&plain, &position.to_setup(), terms));
    }
}

#[test]
fn hound_and_hare_matches_a_plain_generator() {
    let terms = Terms { first: Side::Hunter, min_prey: 5, chains: false, straight: false };
    hunt_matches::<hound_and_hare::Rules>("", terms);
    let chains = Terms { chains: true, ..terms };
    hunt_matches::<hound_and_hare::Rules>("chains=on,min-prey=1", Terms { min_prey: 1, ..chains });
    hunt_matches::<hound_and_hare::Rules>(
        "chains=on,min-prey=12",
        Terms { min_prey: 12, ..chains },
    );
}

#[test]
fn fox_and_geese_matches_a_plain_generator() {
    let terms = Terms { first: Side::Hunter, min_prey: 4, chains: true, straight: false };
    hunt_matches::<fox_and_geese::Rules>("", terms);
    hunt_matches::<fox_and_geese::Rules>(
        "fox-start=any,min-prey=13",
        Terms { min_prey: 13, ..terms },
    );
    let terms = Terms { first: Side::Prey, straight: true, ..terms };
    hunt_matches::<fox_and_geese::Rules>("fox-start=any,first=geese,geese-move=straight", terms);
}

#[test]
fn steps_hops_and_huffs_are_drawn_equally_often() {
    let position: alquerque::Position = read("2b2/b4/w4/2w1b/4w b - a3,e1");
    assert_moves_drawn_evenly(&position, 1000, 120, &mut SeededRng::new(3));
}
