//! The card games: their rules against plain models, their secrets, and the fairness of their deals.

mod chance;
mod deuces;
mod deuces_ranking;
mod hearts;
mod hearts_model;
mod sampling;
mod secrets;
mod sets;

use ludorum::prelude::*;

fn seats(position: &impl GameState) -> impl Iterator<Item = Seat> + Clone + 'static {
    (0..position.seat_count()).map(Seat::new)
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
