//! The fortress family beside this library's own chess, and Kriegspiel beside OpenSpiel's.
//!
//! No other library has the fortress games, so each is held to the cost of a chess playout move: a
//! ratio of 0.50 means that its move costs two of those. Their playouts start from full random set-ups,
//! whose own moves are not counted.
//!
//! OpenSpiel's Kriegspiel has the same attempts, and counts a refused one as a move, as here. It also
//! ends a game after 50 quiet moves a side or a third repetition, and keeps the umpire's messages.

use std::hint::black_box;

use ludorum::{
    chess, chessers, double_fortress_chess,
    fortress::{Position, Variant},
    fortress_chess, fortress_chessers, grand_fortress_chessers, kriegspiel,
    prelude::*,
    yalta,
};
use ludorum_peers::{MAX_MOVES, Runner, compare};

const GAMES: u32 = 100;

/// `most` is how many chess moves one of this game's may cost.
fn beside_chess<V: Variant>(rules: V, most: f64) {
    let mut rng = SeededRng::new(1);
    let starts =
        Vec::from_iter((0..GAMES).map(|_| Position::with_random_layouts(rules, &mut rng).unwrap()));
    let (spec, limits) = (starts[0].spec(), starts[0].default_limits().with_max_moves(MAX_MOVES));
    let ours = Runner::new("ludorum", move || {
        let playouts =
            starts.iter().map(|start| black_box(start).clone().playout(&mut rng, limits));
        playouts.map(|playout| u64::from(playout.moves)).sum()
    });
    let chess = Runner::playouts("ludorum's chess", chess::Position::default(), GAMES);
    compare(&format!("{spec} playouts"), 1.0 / most, ours, vec![chess]);
}

fn main() {
    beside_chess(fortress_chess::Rules::default(), 2.0);
    beside_chess(double_fortress_chess::Rules::default(), 5.0);
    beside_chess(chessers::Rules::default(), 5.0);
    beside_chess(fortress_chessers::Rules::default(), 5.0);
    beside_chess(yalta::Rules::default(), 5.0);
    for players in 2..=4 {
        let mut rules = grand_fortress_chessers::Rules::default();
        rules.players = players;
        beside_chess(rules, 15.0);
    }
    let ours = Runner::playouts("ludorum", kriegspiel::Position::default(), GAMES);
    compare("kriegspiel playouts", 30.0, ours, vec![Runner::open_spiel("kriegspiel")]);
}
