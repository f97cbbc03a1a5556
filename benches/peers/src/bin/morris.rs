//! Nine men's morris beside OpenSpiel.
//!
//! OpenSpiel counts the taking of a piece as a move of its own, which favours it, and draws a game
//! after 200 turns. Its mills are breakable, so the second row plays by that rule and that limit.

use ludorum::{nine_mens_morris::Position, prelude::*};
use ludorum_peers::{Runner, compare};

const GAMES: u32 = 1000;

fn main() {
    let peer = || vec![Runner::open_spiel("nine_mens_morris")];
    let ours = Runner::playouts("ludorum", Position::default(), GAMES);
    compare("nine-mens-morris playouts", 20.0, ours, peer());

    let start = Position::new("mills=breakable".parse().unwrap()).unwrap();
    let ours = Runner::playouts_within(Limits::NONE.with_max_moves(200), "ludorum", start, GAMES);
    compare("nine-mens-morris playouts, peer's rules", 20.0, ours, peer());
}
