//! Times ludorum beside its peers, in interleaved rounds, and prints the ratios.
//!
//! Each binary in `src/bin/` covers a family of games. Words on its command line choose the rows
//! whose names contain one of them.

mod fairy_stockfish;
mod open_spiel;

use std::{env, hint::black_box};

use ludorum::prelude::*;

/// Where the `playouts` example stops a game, and so where both sides of a row must.
pub const MAX_MOVES: u32 = 1000;
/// The fastest round counts, since noise only ever slows one down.
const ROUNDS: usize = 7;
/// A round repeats its work until it has taken this long.
const ROUND_SECONDS: f64 = 0.05;

/// One side of a comparison.
pub struct Runner<'a> {
    name: String,
    /// Works once, and returns how many nodes that was and how many seconds it took.
    run: Box<dyn FnMut() -> (u64, f64) + 'a>,
}

impl<'a> Runner<'a> {
    /// `work` returns how many nodes it covered, and should take from 1 ms to 1 s.
    pub fn new(name: &str, mut work: impl FnMut() -> u64 + 'a) -> Self {
        Self::self_timed(name, move || timed(|| black_box(work())))
    }

    /// `run` returns its nodes and its seconds, for work that is partly preparation or another process.
    pub fn self_timed(name: &str, run: impl FnMut() -> (u64, f64) + 'a) -> Self {
        Self { name: name.into(), run: Box::new(run) }
    }

    /// Playouts of `start` as the `playouts` example plays them, `games` at a time.
    pub fn playouts<P: GameState + 'a>(name: &str, start: P, games: u32) -> Self {
        let limits = start.default_limits().with_max_moves(MAX_MOVES);
        Self::playouts_within(limits, name, start, games)
    }

    /// The same, for a peer whose games end by other limits.
    pub fn playouts_within<P: GameState + 'a>(
        limits: Limits,
        name: &str,
        start: P,
        games: u32,
    ) -> Self {
        let mut rng = SeededRng::new(1);
        Self::new(name, move || {
            let mut playout = || black_box(&start).clone().playout(&mut rng, limits);
            (0..games).map(|_| u64::from(playout().moves)).sum()
        })
    }

    fn nodes_a_second(&mut self) -> f64 {
        let (mut nodes, mut seconds) = (0, 0.0);
        while seconds < ROUND_SECONDS {
            let (more_nodes, more_seconds) = (self.run)();
            nodes += more_nodes;
            seconds += more_seconds;
        }
        nodes as f64 / seconds
    }
}

/// Prints our speed over each peer's. `target` is the least ratio wanted to the first peer.
pub fn compare<'a>(work: &str, target: f64, ours: Runner<'a>, peers: Vec<Runner<'a>>) {
    let chosen = Vec::from_iter(env::args().skip(1).filter(|word| !is_path(word)));
    if !chosen.is_empty() && !chosen.iter().any(|word| work.contains(word)) {
        return;
    }
    let mut runners = Vec::from_iter([ours].into_iter().chain(peers));
    let mut best = vec![0.0_f64; runners.len()];
    for _ in 0..ROUNDS {
        for (runner, best) in runners.iter_mut().zip(&mut best) {
            *best = best.max(runner.nodes_a_second());
        }
    }
    for (index, peer) in runners.iter().enumerate().skip(1) {
        let ratio = best[0] / best[index];
        let verdict = match index {
            1 if ratio < target => format!("  BELOW {target:.2}"),
            1 => format!("  meets {target:.2}"),
            _ => String::new(),
        };
        let [ours, theirs] = [best[0], best[index]].map(|speed| speed / 1e6);
        println!(
            "{work:<44} {ours:>9.3} M/s  {:<22} {theirs:>9.3} M/s {ratio:>7.2}x{verdict}",
            peer.name
        );
    }
}

/// Whether a word of the command line names a file, and not a row.
pub fn is_path(word: &str) -> bool {
    word.contains(['/', '.'])
}

/// The nodes that `work` returns, and the seconds that it took.
pub fn timed(work: impl FnOnce() -> u64) -> (u64, f64) {
    let started = cpu_seconds();
    (work(), cpu_seconds() - started)
}

/// The time that this thread has spent running, which leaves out what other programs took.
fn cpu_seconds() -> f64 {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}
