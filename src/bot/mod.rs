//! A bot that plays any [`GameState`], with chance, secrets and any number of seats. It needs the feature `bot`.
//!
//! It uses alpha-beta where two seats move pieces with nothing hidden, and Monte Carlo tree search
//! (MCTS) elsewhere. What it knows of a game comes from the game's [scene](crate::scene).
//!
//! It has no clock: give [`choose`] a number of iterations, or [`choose_until`] a closure that
//! says when to stop. The same game, budget and seed give the same move on every platform.
//!
//! It never looks at a secret. Each iteration searches a determinization from
//! [`GameState::resample`], and where the game cannot sample one the bot picks among its seat's legal
//! moves at random.
//!
//! ```
//! use ludorum::{bot, brandubh, prelude::*};
//!
//! let mut game = Game::new(brandubh::Position::default());
//! let mut rng = SeededRng::new(1);
//! while let Some(m) = bot::choose(&game, 100, &mut rng) {
//!     game.apply(m)?;
//! }
//! assert!(game.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod evaluation;
mod geometry;
mod line;
mod material;
mod math;
mod piece_squares;
mod report;
mod reward;
mod root;
mod search;
mod settlement;
mod setup;
mod tree;

pub use evaluation::Evaluation;
pub use report::{RootMove, Score};
#[doc(alias = "MCTS")]
pub use search::Search;

use crate::{Game, GameState, Rng};

/// The best move that a search of `iterations` finds, or `None` if the game is over.
///
/// An iteration is one playout of a tree search, or 32 nodes of alpha-beta. If chance is to move, the
/// answer is chance's move, sampled by its weight.
pub fn choose<P: GameState, R: Rng + ?Sized>(
    game: &Game<P>,
    iterations: u32,
    rng: &mut R,
) -> Option<P::Move> {
    let mut search = Search::new(game, rng);
    search.run(iterations);
    search.best_move()
}

/// As [`choose`], but searches until `stop` returns `true`. It is asked before each iteration.
///
/// The search ends sooner if there is nothing to think about.
pub fn choose_until<P: GameState, R: Rng + ?Sized>(
    game: &Game<P>,
    stop: impl FnMut() -> bool,
    rng: &mut R,
) -> Option<P::Move> {
    let mut search = Search::new(game, rng);
    search.run_until(stop);
    search.best_move()
}
