//! A position that is drawn from a view agrees with all that its observer has seen.

use std::collections::HashMap;

use ludorum::{
    cards::{Card, CardSet},
    deuces, hearts,
    prelude::*,
};

use super::{DEUCES_OPTIONS, HEARTS_OPTIONS, seats};
use crate::common::{assert_fits, random_game, read, start};

#[test]
fn a_hearts_sample_could_have_been_played_at_every_move() {
    let mut rng = SeededRng::new(1);
    for options in HEARTS_OPTIONS.repeat(3) {
        for position in random_game(start::<hearts::Position>(options), 340, &mut rng).positions() {
            for observer in seats(&position).map(Observer::Seat).chain([Observer::Spectator]) {
                let view = position.view(observer);
                let sample = view.sample(&mut rng).unwrap();
                assert_eq!(sample.view(observer), view);
                // Validation plays the hand again from its deal, and so finds any revoke.
                assert_eq!(
                    hearts::Position::from_setup(&sample.to_setup(), position.rules()),
                    Ok(sample)
                );
            }
        }
    }
}

#[test]
fn a_hearts_sample_respects_passed_cards_and_suits_shown_out_of() {
    let (mut rng, mut voids) = (SeededRng::new(2), 0);
    for _ in 0..300 {
        let position = random_game(hearts::Position::default(), 60 + rng.below(50), &mut rng)
            .position()
            .clone();
        let (table, sample) = (position.table(), position.resample(Seat::FIRST, &mut rng).unwrap());
        let kept = sample.hand(Seat::SECOND) | table.played() | sample.discards();
        assert!((position.passed(Seat::FIRST) - kept).is_empty());
        for (led, (seat, card)) in table
            .tricks()
            .flat_map(|trick| trick.plays().map(move |play| (trick.cards()[0].suit(), play)))
        {
            if card.suit() != led {
                voids += 1;
                assert!((sample.hand(seat) & CardSet::of_suit(led) & !sample.kitty()).is_empty());
            }
        }
    }
    assert!(voids > 300);
}

fn shuffled(cards: CardSet, rng: &mut SeededRng) -> std::vec::IntoIter<Card> {
    let mut cards = Vec::from_iter(cards);
    (1..cards.len())
        .rev()
        .for_each(|index| cards.swap(index, rng.below(index as u32 + 1) as usize));
    cards.into_iter()
}

/// Deals seat 0's unseen cards anywhere until the result fits. That is slow, and exactly uniform.
fn drawn_by_rejection(position: &hearts::Position, rng: &mut SeededRng) -> hearts::Position {
    let (view, table, mut setup) =
        (position.view(Seat::FIRST), position.table(), position.to_setup());
    let tricks = Vec::from_iter(table.tricks());
    loop {
        let mut unseen = shuffled(!(view.hand() | table.played()), rng);
        for seat in seats(position).skip(1) {
            setup.set_hand(seat, unseen.by_ref().take(table.hand_size(seat)).collect());
        }
        setup.set_discards(unseen.by_ref().take(position.discards().len()).collect());
        setup.set_kitty(unseen.collect());
        if let Some(taker) = table.kitty_taker() {
            let plays = tricks.iter().flat_map(|trick| trick.plays());
            let own = CardSet::from_iter(plays.filter(|play| play.0 == taker).map(|play| play.1));
            let pool = own | setup.hand(taker) | setup.discards();
            setup.set_kitty(shuffled(pool, rng).take(4).collect());
        }
        if let Ok(drawn) = hearts::Position::from_setup(&setup, position.rules()) {
            return drawn;
        }
    }
}

#[test]
fn hearts_samples_are_spread_as_exactly_uniform_ones_are() {
    const DRAWS: usize = 1500;
    let mut rng = SeededRng::new(3);
    let mut lengths = vec![48, 48, 53, 60, 66, 70, 74];
    while let Some(&length) = lengths.last() {
        let position = random_game(start::<hearts::Position>("passing=off"), length, &mut rng)
            .position()
            .clone();
        if position.table().kitty_taker() == Some(Seat::FIRST) {
            continue;
        }
        lengths.pop();
        let mut counts = HashMap::<_, [f64; 2]>::new();
        for _ in 0..DRAWS {
            let drawn = [
                position.resample(Seat::FIRST, &mut rng).unwrap(),
                drawn_by_rejection(&position, &mut rng),
            ];
            for (way, drawn) in drawn.iter().enumerate() {
                let piles = seats(drawn).skip(1).map(|seat| drawn.hand(seat));
                for (pile, cards) in piles.chain([drawn.kitty(), drawn.discards()]).enumerate() {
                    cards
                        .iter()
                        .for_each(|card| counts.entry((pile, card)).or_default()[way] += 1.0);
                }
            }
        }
        // Chi-squared for two samples: each cell adds the square of their difference over their sum.
        assert_fits(4.0, counts.values().map(|[ours, exact]| (2.0 * ours, ours + exact)));
    }
}

#[test]
fn a_deuces_sample_is_valid_and_leaves_the_first_leader_its_three() {
    let (mut rng, mut known) = (SeededRng::new(4), 0);
    for options in DEUCES_OPTIONS {
        let game = random_game(start::<deuces::Position>(options), 400, &mut rng);
        let mut leader = None;
        let mut has_played_three = false;
        for (position, m) in game.positions().zip(game.moves()) {
            leader = leader.or(position.turn().seat());
            let sample = position.resample(Seat::SECOND, &mut rng).unwrap();
            assert_eq!(sample.view(Seat::SECOND), position.view(Seat::SECOND));
            assert_eq!(
                deuces::Position::from_setup(&sample.to_setup(), position.rules()).as_ref(),
                Ok(&sample)
            );
            if let Some(leader) =
                leader.filter(|_| !has_played_three && !options.contains("position"))
            {
                known += 1;
                assert!(sample.hand(leader).contains(read("3d")), "{position}");
                has_played_three = position.turn() == leader.into() && m.to_string().contains("3d");
            }
        }
    }
    assert!(known > 20);
}
