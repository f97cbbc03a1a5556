//! Random moves and playouts never list the moves, and must still give each its exact odds.

use std::collections::HashMap;

use ludorum::{
    chessers, fortress_chess, fortress_chessers, grand_fortress_chessers, prelude::*, yalta,
};

use crate::common::{after, assert_fits, read, under};

fn add_odds<P: GameState>(position: &P, moves: u32, chance: f64, odds: &mut HashMap<P, f64>) {
    if moves == 0 || position.is_over() {
        *odds.entry(position.clone()).or_default() += chance;
    } else {
        let chance = chance / position.count_moves() as f64;
        position.for_each_child(|_, child| add_odds(child, moves - 1, chance, odds));
    }
}

/// Holds the positions that playouts of so many moves end on to a chi-squared test.
#[track_caller]
fn assert_fair<P: GameState>(start: P, moves: u32) {
    let mut odds = HashMap::new();
    add_odds(&start, moves, 1.0, &mut odds);
    let (trials, mut rng) = (25 * odds.len().max(100), SeededRng::new(3));
    let mut counts: HashMap<&P, f64> = odds.keys().map(|end| (end, 0.0)).collect();
    for _ in 0..trials {
        let mut end = start.clone();
        end.playout(&mut rng, Limits::NONE.with_max_moves(moves));
        *counts.get_mut(&end).unwrap_or_else(|| panic!("no moves lead to {end:?}")) += 1.0;
    }
    assert_fits(5.0, odds.iter().map(|(end, chance)| (counts[end], chance * trials as f64)));
}

#[test]
fn irregular_moves_are_as_likely_as_any_other() {
    // Castling, en passant, a double step, promotions, a snake and hops.
    assert_fair::<chessers::Position>(read("r3k3/1P6/8/3pP3/S7/2C5/1W5P/4K2R w K d6"), 1);
    assert_fair::<chessers::Position>(read("4r2k/8/8/8/5P2/3PC3/2N5/B3K3 w - -"), 1);
    assert_fair::<yalta::Position>(read("B@Ac3,K@Ah1,N@Ac2,P@Ab3~1,P@Ad4/-/K@Cg1,N@Cd4 0 - -"), 1);
    assert_fair(after(fortress_chessers::Position::default(), "K@a1").position().clone(), 1);
    assert_fair(
        under::<ludorum::progressive_chess::Position>("", "4k3/8/8/8/Pp2Pp2/8/8/3K4 b - a3,e3 4 4"),
        1,
    );
}

#[test]
fn a_playout_follows_its_pieces_from_move_to_move() {
    // The bishops and knights gain moves as they leave their corners, and one can be taken.
    assert_fair::<chessers::Position>(read("6nk/6pp/8/8/8/8/6PP/B6K w - -"), 3);
    assert_fair::<yalta::Position>(read("K@Ah1,N@Ac2,P@Ab3~1/-/K@Ch1 0 - -"), 3);
}

#[test]
fn a_blind_playout_tries_no_attempt_twice() {
    assert_fair::<ludorum::kriegspiel::Position>(read("7k/8/8/8/8/8/P5r1/7K w - -"), 3);
}

#[test]
fn fortress_chess_has_no_double_step_in_a_playout() {
    assert_fair::<fortress_chess::Position>(read("p6k/1p6/8/8/8/8/1P5r/P5KP w - -"), 2);
    // Only a double step would answer this check.
    let mut mated: fortress_chess::Position = read("6r1/8/8/r7/r6K/r7/4P3/k7 w - -");
    let playout = mated.playout(&mut SeededRng::new(1), Limits::NONE);
    assert_eq!((playout.moves, playout.outcome.reason()), (0, Reason::Checkmate));
}

/// A playout of one more move, from the same seed, must end one legal move on.
fn assert_plays_legally<P: GameState>(start: &P, seed: u64, lengths: impl Iterator<Item = u32>) {
    let end = |moves| {
        let mut end = start.clone();
        (end.playout(&mut SeededRng::new(seed), Limits::NONE.with_max_moves(moves)).moves, end)
    };
    for length in lengths {
        let ((_, before), (moves, after)) = (end(length), end(length + 1));
        let mut is_child = moves <= length;
        before.for_each_child(|_, child| is_child |= *child == after);
        assert!(is_child, "from {before:?} to {after:?}");
    }
}

#[test]
fn long_playouts_make_only_legal_moves() {
    let rng = &mut SeededRng::new(1);
    for seed in 0..3 {
        assert_plays_legally(&fortress_chess::Position::default(), seed, 30..150);
        assert_plays_legally(&yalta::Position::default(), seed, (1..600).step_by(7));
        let rules = read("eggs=8,snakes=4");
        let start = grand_fortress_chessers::Position::with_random_layouts(rules, rng).unwrap();
        assert_plays_legally(&start, seed, (1..900).step_by(31));
    }
}
