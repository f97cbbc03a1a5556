//! The bot plays itself on every core. Games share nothing, so threads need no lock.

mod common;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use ludorum::{bot, catalog, catalog::AnyGame, prelude::*};
use rayon::prelude::*;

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
}

/// Some games have no rule that ends an idle shuffle.
const MAX_MOVES: u32 = 5000;

fn main() -> ExitCode {
    common::run(|Arguments { spec, games, iterations, threads }| {
        let mut start = catalog::start(&spec)?;
        if start.limits().max_moves == 0 {
            start =
                Game::with_limits(start.start().clone(), start.limits().with_max_moves(MAX_MOVES));
        }
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;

        let started = Instant::now();
        // Games differ in length, so a thread takes one at a time and none waits on a long batch.
        let seeds = (0..games).into_par_iter().with_max_len(1);
        let outcomes: Vec<Outcome> =
            seeds.filter_map(|seed| play(start.clone(), iterations, seed)).collect();
        let rate = f64::from(games) / started.elapsed().as_secs_f64();

        let mut counts = BTreeMap::<String, u32>::new();
        for outcome in outcomes {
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
fn play(mut game: AnyGame, iterations: u32, seed: u32) -> Option<Outcome> {
    let mut rng = SeededRng::new(seed.into());
    while let Some(m) = bot::choose(&game, iterations, &mut rng) {
        game.apply(m).expect("the bot picks legal moves");
    }
    game.outcome()
}
