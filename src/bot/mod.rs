//! A Monte Carlo tree search that plays any [`GameState`], with chance, secrets and any number of seats.
//!
//! It has no clock: give [`choose`] a number of iterations, or [`choose_until`] a closure that
//! says when to stop. The same game, budget and seed give the same move on every platform.
//!
//! It never looks at a secret. Each iteration searches a position drawn by
//! [`GameState::resample`], and where the game cannot draw one the bot picks among its seat's legal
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

mod judge;
mod line;
mod tree;

use core::fmt;

use crate::{Game, GameState, Rng, Seat, SeededRng};
use judge::Judge;
use line::{Counts, Line};
use tree::Tree;

/// The best move that `iterations` playouts find, or `None` if the game is over.
///
/// If chance is on turn, it is chance's move, drawn by its weight.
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

/// A search for one move, which can be run in slices and asked what it thinks between them.
///
/// ```
/// use ludorum::{bot::Search, brandubh, prelude::*};
///
/// let game = Game::new("7/3t3/7/K6/t6/7/7 d".parse::<brandubh::Position>()?);
/// let mut search = Search::new(&game, &mut SeededRng::new(1));
/// search.run(100);
/// assert_eq!(search.best_move(), Some("a4a7".parse()?));
/// assert!(search.value() > Some(0.9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<'a, P: GameState> {
    game: &'a Game<P>,
    rng: SeededRng,
    /// The answer for as long as the tree has none.
    fallback: Option<P::Move>,
    /// `None` if the game is over, chance is on turn, or no position can be drawn.
    work: Option<Work<P>>,
}

struct Work<P: GameState> {
    seat: Seat,
    counts: Counts,
    forced: bool,
    tree: Tree<P::Move>,
    judge: Judge,
}

impl<'a, P: GameState> Search<'a, P> {
    /// A search for the seat on turn. One number from `rng` seeds all of it.
    pub fn new<R: Rng + ?Sized>(game: &'a Game<P>, rng: &mut R) -> Self {
        let mut rng = SeededRng::new(rng.next_u64());
        let fallback = game.random_move(&mut rng);
        let work = fallback.and(game.turn().seat()).and_then(|seat| {
            let sample = game.position().resample(seat, &mut rng)?;
            let moves = game.legal_moves();
            // The history is the seat's to know only if the position is.
            let knows_all = game.position().resample(seat, &mut rng).as_ref() == Some(&sample);
            let repeating = if knows_all { line::repeating(game, &moves) } else { [].into() };
            Some(Work {
                seat,
                counts: if knows_all { Counts::exact(game) } else { Counts::known_to(game, seat) },
                forced: moves.len() == 1,
                tree: Tree::new(tree::winning_move(&sample, seat, |m| game.is_legal(m)), repeating),
                judge: Judge::new(sample, &mut rng),
            })
        });
        Self { game, rng, fallback, work }
    }

    /// Searches for up to `iterations` more playouts.
    pub fn run(&mut self, iterations: u32) {
        let mut left = 0..iterations;
        self.run_until(|| left.next().is_none());
    }

    /// Searches until `stop` returns `true`, or the move is plain: the only one, or a win at once.
    pub fn run_until(&mut self, mut stop: impl FnMut() -> bool) {
        while !stop() && self.iterate() {}
    }

    /// The best move so far, as [`choose`] gives it.
    pub fn best_move(&self) -> Option<P::Move> {
        self.work.as_ref().and_then(|work| work.tree.best()).map(|(m, _)| m).or(self.fallback)
    }

    /// How the seat fares after the [`best_move`](Self::best_move), from 0 (lost) to 1 (won), or
    /// `None` if nothing has been searched. An even game is near 1 divided by the number of seats,
    /// or near a half while it is judged by its scores.
    pub fn value(&self) -> Option<f32> {
        self.work.as_ref()?.tree.best().and_then(|(_, value)| value)
    }

    /// How many iterations have been run.
    pub fn iterations(&self) -> u32 {
        self.work.as_ref().map_or(0, |work| work.tree.iterations())
    }

    /// Runs one iteration, unless more would change nothing.
    fn iterate(&mut self) -> bool {
        let Some(work) = &mut self.work else { return false };
        if work.tree.is_settled() || (work.forced && work.tree.iterations() > 0) {
            return false;
        }
        let Some(sample) = self.game.position().resample(work.seat, &mut self.rng) else {
            return false;
        };
        let mut line = Line::new(sample, self.game.limits(), work.counts);
        work.tree.iterate(self.game, &mut line, &mut work.judge, &mut self.rng);
        true
    }
}

impl<P: GameState> fmt::Debug for Search<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("iterations", &self.iterations())
            .field("best_move", &self.best_move())
            .field("value", &self.value())
            .finish_non_exhaustive()
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/bot.md")]
struct Manual;
