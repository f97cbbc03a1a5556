//! Deals are fair.

use std::collections::HashMap;

use ludorum::{cards::Card, deuces, hearts, prelude::*};

use super::seats;
use crate::common::{assert_fits, read, start};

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
