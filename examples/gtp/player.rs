//! Choosing moves and handicap points.

use std::time::{Duration, Instant};

use ludorum::{
    Color,
    bot::Search,
    go::{Cell, CellSet, Move, Position},
    prelude::*,
};

use crate::table::Table;

pub struct Player {
    pub longest: Duration,
    pub playouts: u32,
    /// Whether it passes only once the dead stones are off the board.
    pub captures_all_dead: bool,
    pub may_resign: bool,
    pub rng: SeededRng,
}

impl Player {
    /// A legal move that fills no eye of `side`'s, found within `allowance`, or `None` to resign.
    pub fn choose(&mut self, table: &Table, side: Color, allowance: Duration) -> Option<Move> {
        let (started, time) = (Instant::now(), allowance.min(self.longest));
        let game = table.game_for(side);
        // The game is too short to know the boards that superko bars.
        let points = table.legal_points(side).filter(|&at| !game.position().is_eye(at, side));
        let mut search =
            Search::new(&game, &mut self.rng).among(points.map(Move::from).chain([Move::PASS]));
        if !self.captures_all_dead {
            search = search.expecting_settlement();
        }
        let mut playouts = 0..self.playouts;
        search.run_until(|| playouts.next().is_none() || started.elapsed() >= time);
        let m = search.best_move().unwrap_or(Move::PASS);
        (!self.may_resign || !search.should_resign()).then_some(m)
    }
}

/// Adds to `stones` until there are `count`, each time the point farthest from them and from the edge.
pub fn spread(board: &Position, mut stones: CellSet, count: usize) -> CellSet {
    let last = board.size() - 1;
    while stones.len() < count {
        let room = |point: &Cell| {
            let (file, rank) = (point.file(), point.rank());
            let to_edge = file.min(rank).min(last - file).min(last - rank);
            let gap = |stone: Cell| stone.file().abs_diff(file) + stone.rank().abs_diff(rank);
            stones.iter().map(gap).fold(3 * to_edge, u8::min)
        };
        let Some(point) = (board.cells() - stones).iter().max_by_key(room) else { break };
        stones = stones.with(point);
    }
    stones
}
