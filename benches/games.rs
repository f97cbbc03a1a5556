//! Listing, applying, perft and playouts in every game of the catalog.
//!
//! `cargo bench -- tablut` runs one game's, and `cargo bench -- /perft` one kind of work.

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, Throughput};
use ludorum::{
    catalog::{self, AnyGame},
    go,
    prelude::*,
};

const MAX_MOVES: u32 = 1000;
const MIN_PERFT_NODES: u64 = 50_000;

/// The same random game on every run, starting after any set-up.
fn sample_game(name: &str) -> AnyGame {
    let mut rng = SeededRng::new(1);
    let mut start = catalog::start(name).unwrap().position().clone();
    while let Some(moves) = start.setup_moves(None, &mut rng) {
        moves.into_iter().for_each(|m| start.apply(m).unwrap());
    }
    let limits = start.default_limits().with_max_moves(MAX_MOVES);
    let mut game = Game::with_limits(start, limits);
    while let Some(m) = game.random_move(&mut rng) {
        game.apply(m).unwrap();
    }
    game
}

fn measure(criterion: &mut Criterion, name: &str) {
    let game = sample_game(name);
    let (positions, moves) = (Vec::from_iter(game.positions()), Vec::from_iter(game.moves()));
    let mut position = game.start().clone();
    let mut group = criterion.benchmark_group(name);

    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("list", |timer| {
        timer.iter(|| positions.iter().for_each(|position| _ = black_box(&position.legal_moves())));
    });

    group.throughput(Throughput::Elements(moves.len() as u64));
    group.bench_function("apply", |timer| {
        timer.iter(|| {
            position.clone_from(game.start());
            moves.iter().for_each(|&m| position.apply(black_box(m)).unwrap());
        });
    });

    let root = &positions[positions.len() / 4];
    let depth = (1..20).find(|&depth| root.perft(depth) >= MIN_PERFT_NODES).unwrap_or(20);
    group.throughput(Throughput::Elements(root.perft(depth)));
    group.bench_function("perft", |timer| timer.iter(|| black_box(root).perft(depth)));

    let mut playouts = || {
        let mut rng = SeededRng::new(2);
        let playout = |_| {
            position.clone_from(game.start());
            u64::from(position.playout(&mut rng, game.limits()).moves)
        };
        (0..50).map(playout).sum()
    };
    group.throughput(Throughput::Elements(playouts()));
    group.bench_function("playout", |timer| timer.iter(&mut playouts));
}

/// A 19×19 board after 280 random moves has more undecided groups than a real game, so it is slower.
fn measure_dead_stones(criterion: &mut Criterion) {
    let (mut position, mut rng) = (go::Position::default(), SeededRng::new(1));
    (0..280).for_each(|_| _ = position.playout_step(&mut rng));
    criterion.bench_function("go/dead-stones", |timer| timer.iter(|| position.propose_dead()));
}

fn main() {
    let quick = Criterion::default().warm_up_time(Duration::from_millis(300)).sample_size(20);
    let mut criterion = quick.measurement_time(Duration::from_secs(1)).configure_from_args();
    catalog::games().iter().for_each(|entry| measure(&mut criterion, entry.name()));
    measure_dead_stones(&mut criterion);
    criterion.final_summary();
}
