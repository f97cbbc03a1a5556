//! The bot plays itself on every core. Games share nothing, so threads need no lock.

#[path = "../common/mod.rs"]
mod common;
mod samples;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use indicatif::ProgressBar;
use ludorum::{bot::Search, catalog, catalog::AnyGame, encoding::Encoder, prelude::*};
use rayon::prelude::*;
use samples::Sample;

/// Lets the bot play itself, and prints how the games ended and how many it played a second.
#[derive(clap::Parser)]
struct Arguments {
    /// A game and its options, such as `brandubh` or `go:size=9`
    #[arg(default_value = "checkers")]
    spec: String,
    /// How many games to play
    #[arg(long, default_value_t = 200, value_name = "N")]
    games: u32,
    /// The bot's playouts for each move
    #[arg(long, default_value_t = 200, value_name = "N")]
    iterations: u32,
    /// How many threads play; 0 is one for each core
    #[arg(long, default_value_t = 0, value_name = "N")]
    threads: u8,
    /// Writes each decision's observation, policy and result to this safetensors file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// Some games have no rule that ends an idle shuffle.
const MAX_MOVES: u32 = 5000;

fn main() -> ExitCode {
    common::run(|Arguments { spec, games, iterations, threads, out }| {
        out.as_deref().map(samples::check_path).transpose()?;
        let mut start = catalog::start(&spec)?;
        if start.limits().max_moves == 0 {
            start =
                Game::with_limits(start.start().clone(), start.limits().with_max_moves(MAX_MOVES));
        }
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;

        let started = Instant::now();
        // Games differ in length, so a thread takes one at a time and none waits on a long batch.
        let seeds = (0..games).into_par_iter().with_max_len(1);
        let progress = ProgressBar::new(games.into());
        let played: Vec<_> = seeds
            .filter_map(|seed| play(start.clone(), iterations, seed, out.is_some()))
            .inspect(|_| progress.inc(1))
            .collect();
        progress.finish_and_clear();
        let rate = f64::from(games) / started.elapsed().as_secs_f64();
        out.map(|path| samples::write(&path, &start, &played)).transpose()?;

        let mut counts = BTreeMap::<String, u32>::new();
        for (outcome, _) in played {
            *counts.entry(outcome.to_string()).or_default() += 1;
        }
        let mut out = io::stdout().lock();
        for (outcome, count) in counts {
            writeln!(out, "{count:>6}  {outcome}")?;
        }
        let threads = rayon::current_num_threads();
        Ok(writeln!(out, "games={games} threads={threads} games_per_second={rate:.1}")?)
    })
}

/// Each game has its own seed, so the results do not depend on the number of threads.
fn play(
    mut game: AnyGame,
    iterations: u32,
    seed: u32,
    keeps_samples: bool,
) -> Option<(Outcome, Vec<Sample>)> {
    let (mut rng, mut samples) = (SeededRng::new(seed.into()), Vec::new());
    let encoder = keeps_samples.then(|| Encoder::new(game.position()));
    loop {
        let mut search = Search::new(&game, &mut rng);
        if keeps_samples {
            // Only the tree search counts visits, of which a policy is made.
            search = search.monte_carlo();
        }
        search.run(iterations);
        let Some(m) = search.best_move() else { return Some((game.outcome()?, samples)) };
        samples
            .extend(encoder.as_ref().and_then(|it| Sample::new(it, &game, m, search.root_moves())));
        game.apply(m).expect("the bot picks legal moves");
    }
}
