//! Random choices and games. The fuzz targets include this file, so it imports only the library.

use ludorum::prelude::*;

pub fn pick<T: Copy>(items: &[T], rng: &mut SeededRng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

/// Up to `count` of `items`, at random.
pub fn some<T: Copy>(items: &[T], count: usize, rng: &mut SeededRng) -> Vec<T> {
    if items.len() <= count {
        return items.to_vec();
    }
    (0..count).map(|_| pick(items, rng)).collect()
}

/// Plays so many random moves, or fewer if the game ends.
pub fn play_randomly<P: GameState>(game: &mut Game<P>, moves: u32, rng: &mut SeededRng) {
    for _ in 0..moves {
        let Some(m) = game.random_move(rng) else { break };
        game.apply(m).unwrap();
    }
}

pub fn random_game<P: GameState>(start: P, moves: u32, rng: &mut SeededRng) -> Game<P> {
    let mut game = Game::new(start);
    play_randomly(&mut game, moves, rng);
    game
}
