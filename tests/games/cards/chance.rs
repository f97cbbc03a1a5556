//! Deals are fair.

use std::collections::HashMap;

use ludorum::{cards::Card, deuces, hearts, prelude::*};

use super::{DEUCES_OPTIONS, seats};
use crate::common::{assert_fits, assert_playout_is_random_moves, random_game, read, start, under};

/// Tests that each card is as likely as any other to be in each of the piles that `deal` gives.
fn assert_uniform(mut deal: impl FnMut() -> Vec<Vec<Card>>) {
    const DEALS: usize = 4000;
    let sizes = Vec::from_iter(deal().iter().map(Vec::len));
    let mut counts = HashMap::new();
    for (pile, cards) in (0..DEALS).flat_map(|_| deal().into_iter().enumerate()) {
        cards.into_iter().for_each(|card| *counts.entry((pile, card)).or_insert(0.0) += 1.0);
    }
    assert_eq!(counts.len(), 52 * sizes.len());
    assert_fits(
        4.0,
        counts.iter().map(|(&(pile, _), &seen)| (seen, (DEALS * sizes[pile]) as f64 / 52.0)),
    );
}

#[test]
fn hearts_deals_are_uniform_however_they_are_made() {
    let ways: [fn(&mut hearts::Position, &mut SeededRng); 3] = [
        |position, rng| position.deal(rng),
        |position, rng| _ = position.playout(rng, Limits::NONE.with_max_moves(48)),
        |position, rng| {
            (0..48).for_each(|_| position.apply(position.random_move(rng).unwrap()).unwrap())
        },
    ];
    let mut rng = SeededRng::new(1);
    for deal in ways {
        assert_uniform(|| {
            let mut position = hearts::Position::default();
            deal(&mut position, &mut rng);
            let hands = seats(&position).map(|seat| position.hand(seat));
            hands.chain([position.kitty()]).map(Vec::from_iter).collect()
        });
    }
}

#[test]
fn deuces_deals_are_uniform() {
    let mut rng = SeededRng::new(2);
    for options in ["", "players=5,decks=3"] {
        assert_uniform(|| {
            let mut position: deuces::Position = start(options);
            position.deal(&mut rng);
            seats(&position).map(|seat| position.hand(seat).iter().collect()).collect()
        });
    }
}

#[test]
fn a_card_is_dealt_as_often_as_it_has_copies_left() {
    let mut position: deuces::Position = start("decks=8");
    for (card, dealt) in [("Qs", 7), ("3d", 5), ("2s", 2), ("Ah", 1), ("Kc", 8)] {
        let m = deuces::Move::Deal(read(card));
        (0..dealt).for_each(|_| position.apply(m).unwrap());
        assert_eq!(position.weight(m), 8 - dealt);
    }
    let (mut rng, mut counts) = (SeededRng::new(3), HashMap::new());
    for _ in 0..200 * (416 - 23) {
        *counts.entry(position.random_move(&mut rng).unwrap()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 51);
    assert_fits(
        4.0,
        counts.iter().map(|(&m, &seen)| (seen, 200.0 * f64::from(position.weight(m)))),
    );
}

/// Samples each legal move some 25 times, and holds the counts to an even spread.
fn assert_sampled_evenly(position: &deuces::Position, rng: &mut SeededRng) {
    let legal = position.legal_moves();
    let mut counts: HashMap<_, f64> = legal.iter().map(|&m| (m, 0.0)).collect();
    for _ in 0..25 * legal.len() {
        let m = position.random_move(rng).unwrap();
        *counts.get_mut(&m).unwrap_or_else(|| panic!("{m} is sampled in {position:?}")) += 1.0;
    }
    assert!(counts.values().all(|&seen| seen > 0.0), "{counts:?} in {position:?}");
    assert_fits(12.0, counts.values().map(|&seen| (seen, 25.0)));
}

#[test]
fn each_move_of_deuces_is_sampled_as_often_as_any_other() {
    let mut rng = SeededRng::new(4);
    for options in DEUCES_OPTIONS.into_iter().chain(["players=16,decks=8,straights=poker"]) {
        let game = random_game(start::<deuces::Position>(options), u32::MAX, &mut rng);
        let turns = game.positions().filter(|it| it.turn() != Turn::Chance && !it.is_over());
        turns.take(60).for_each(|position| assert_sampled_evenly(&position, &mut rng));
    }
}

#[test]
fn plays_with_many_copies_and_low_straights_are_sampled_evenly() {
    let hand = "3d,3d,3d,3d,3d,3c,3c,4d,4d,4d,4s,5d,5d,6d,7d,Kd,Ad,Ah,2d,2d,2d,2d,2h";
    let lasts = ["-", "3h+3h", "3h+3h+3h", "As+2s+3s+4s+5h", "3h+4h+5h+6h+7s", "3s+4s+5s+6s+Ks"];
    let high = ["3h+3h+3h+4h+4h", "3h+3h+3h+3h+4h", "3s+4s+5s+6s+7s", "3h+3h+3h+3h+3h"];
    let mut rng = SeededRng::new(5);
    for options in ["players=2,decks=8,straights=poker", "players=2,decks=8"] {
        for last in lasts.into_iter().chain(high) {
            if options.ends_with("poker") || !last.starts_with('A') {
                assert_sampled_evenly(
                    &under(options, &format!("{hand}/9c 0 {last} 0 -")),
                    &mut rng,
                );
            }
        }
    }
}

#[test]
fn a_playout_of_deuces_is_the_game_that_random_moves_give() {
    for (seed, options) in (0..).zip(DEUCES_OPTIONS) {
        assert_playout_is_random_moves(start::<deuces::Position>(options), Limits::NONE, seed);
    }
}

#[test]
fn a_stuck_generator_still_gives_a_legal_move_of_deuces() {
    let position: deuces::Position = under("players=2,decks=2", "4d,4c,4s/5c 0 4h+4h 0 -");
    for number in [0, 1 << 40, u64::MAX] {
        assert!(position.is_legal(position.random_move(&mut || number).unwrap()));
    }
}
