//! Listing, playing and drawing moves, against the reference.

use ludorum::{
    haeseni_chess::{Move, Position, Rules, Tries},
    prelude::*,
};

use super::{
    position,
    reference::{plain, plain_children},
};
use crate::common::{assert_generates, assert_playout_is_random_moves, chi_squared};

fn every_rules() -> impl Iterator<Item = Rules> {
    (0..12).map(|index| {
        let mut rules = Rules::default();
        rules.players = 2 + index % 3;
        rules.tries = if index / 3 % 2 == 0 { Tries::One } else { Tries::Three };
        rules.overshoot = index < 6;
        rules
    })
}

#[test]
fn the_generator_agrees_with_a_plain_one_under_every_option() {
    let mut rng = SeededRng::new(1);
    for rules in every_rules().flat_map(|rules| [rules; 10]) {
        let mut position = Position::new(rules).unwrap();
        while position.roll(&mut rng).is_some() {
            let expected = plain_children(&plain(&position), rules);
            let candidates = (0..=44).map(Move::Advance).chain([Move::Enter, Move::Pass]);
            assert_generates(&position, &expected, |m, child| (m, plain(child)), candidates);
            position.apply(position.random_move(&mut rng).unwrap()).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::win(position.side_to_move(), Reason::Home)));
    }
}

#[test]
fn throws_and_choices_are_uniform() {
    let mut rng = SeededRng::new(2);
    // The limits are the chi-squared values that chance passes once in a thousand times.
    for (position, limit) in
        [(Position::default(), 20.5), (position("players=2", "1,9,20,30/-,-,-,- 0 2 0"), 16.3)]
    {
        let draws = Vec::from_iter((0..12_000).map(|_| position.random_move(&mut rng).unwrap()));
        let expected = (draws.len() / position.count_moves()) as f64;
        let count = |m| draws.iter().filter(|&&drawn| drawn == m).count() as f64;
        let cells = position.legal_moves().into_iter().map(|m| (count(m), expected));
        assert!(chi_squared(cells) < limit, "{position}");
    }
}

#[test]
fn a_playout_is_the_same_game_as_one_move_at_a_time() {
    for rules in every_rules() {
        assert_playout_is_random_moves(Position::new(rules).unwrap(), Limits::NONE, 9);
    }
}
