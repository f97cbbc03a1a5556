//! One real search over ludorum and over cozy-chess, on eight positions. The nodes and the best moves must agree.
//!
//! Usage: `search [DEPTH]`, which is 7 by default. The last line is `ratio=…`: our nodes a second over the peer's.

mod engine;
mod over_cozy;
mod over_ludorum;

use std::env;

/// Each position's fastest round counts, since noise only ever slows one down.
const ROUNDS: usize = 5;

fn main() {
    let depth = env::args().nth(1).map_or(7, |depth| depth.parse().expect("a depth"));
    let (mut total, mut our_seconds, mut their_seconds) = (0, 0.0, 0.0);
    for fen in engine::BENCH {
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for round in 0..ROUNDS {
            let (nodes, seconds, best) = engine::run::<over_ludorum::Ludorum>(fen, depth);
            let peer = engine::run::<over_cozy::Cozy>(fen, depth);
            assert_eq!((nodes, &best), (peer.0, &peer.2), "{fen}");
            (ours, theirs) = (ours.min(seconds), theirs.min(peer.1));
            if round + 1 == ROUNDS {
                println!("{nodes:>10} {best:<5} {:>6.2}x", theirs / ours);
                total += nodes;
            }
        }
        our_seconds += ours;
        their_seconds += theirs;
    }
    let [ours, theirs] = [our_seconds, their_seconds].map(|seconds| total as f64 / seconds / 1e6);
    println!("{total} nodes: ludorum {ours:.2} M/s, cozy-chess {theirs:.2} M/s");
    println!("ratio={:.2}", ours / theirs);
}
