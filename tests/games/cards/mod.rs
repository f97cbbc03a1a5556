//! The card games: their rules against plain models, their secrets, and the fairness of their deals.

mod chance;
mod deuces;
mod deuces_ranking;
mod hearts;
mod hearts_model;
mod sampling;
mod secrets;
mod sets;

use std::{fmt::Debug, str::FromStr};

use ludorum::prelude::*;

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

fn start<P: Rulebook<Rules: FromStr<Err: Debug>>>(options: &str) -> P {
    P::new(read(options)).unwrap()
}

fn seats(position: &impl GameState) -> impl Iterator<Item = Seat> + Clone + 'static {
    (0..position.seat_count()).map(Seat::new)
}

/// A random game of up to `length` moves.
fn random_game<P: GameState>(start: P, length: u32, rng: &mut SeededRng) -> Game<P> {
    let mut game = Game::new(start);
    for _ in 0..length {
        let Some(m) = game.random_move(rng) else { break };
        game.apply(m).unwrap();
    }
    game
}

const HEARTS_OPTIONS: [&str; 4] =
    ["", "players=3", "passing=off,target=30", "players=3,passing=off"];
const DEUCES_OPTIONS: [&str; 7] = [
    "",
    "players=2,straights=poker",
    "players=3,opening=three",
    "players=16,lead=position",
    "players=7,decks=2,opening=three",
    "players=12,decks=3,straights=poker",
    "players=16,decks=5",
];
