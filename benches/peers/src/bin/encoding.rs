//! A batch step, with its mask and `f32` observation, beside its floor and beside OpenSpiel.
//!
//! The floor lists a bare position's moves, applies one, and clears the same buffers. Both sides step 64 games with
//! random moves, play chance by themselves, and start a game again when it ends or has had 1,000 moves.
//! OpenSpiel is called from Python, once for the mask, once for the tensor and once for the move.

use std::hint::black_box;

use ludorum::{
    Rng,
    encoding::{Batch, Buffers, Encode, Encoder},
    prelude::*,
    *,
};
use ludorum_peers::{MAX_MOVES, Runner, compare};

const LEN: usize = 64;
const STEPS: u64 = 200;

fn buffers<P: Encode>(start: &P) -> (Vec<bool>, Vec<f32>) {
    let encoder = Encoder::new(start);
    (vec![false; LEN * encoder.action_count()], vec![0.0; LEN * encoder.observation_len()])
}

fn batch<P: Encode + 'static>(start: P) -> Runner<'static> {
    let (mut masks, mut observations) = buffers(&start);
    let mut rewards = vec![0.0; LEN * usize::from(start.seat_count())];
    let (limits, mut rng) = (start.default_limits().with_max_moves(MAX_MOVES), SeededRng::new(1));
    let mut batch = Batch::new(&Game::with_limits(start, limits), LEN, &mut rng);
    Runner::new("ludorum", move || {
        for _ in 0..STEPS {
            let actions: [usize; LEN] = std::array::from_fn(|slot| {
                let legal = batch.legal_actions(slot);
                legal[rng.below(legal.len() as u32) as usize]
            });
            let (mut seats, mut ends) = ([0; LEN], [false; LEN]);
            let buffers = Buffers::new()
                .with_masks(&mut masks)
                .with_observations(&mut observations)
                .with_rewards(&mut rewards)
                .with_seats(&mut seats)
                .with_ends(&mut ends);
            batch.step(&actions, black_box(buffers)).unwrap();
        }
        STEPS * LEN as u64
    })
}

fn floor<P: Encode + 'static>(start: P) -> Runner<'static> {
    let (mut masks, mut observations) = buffers(&start);
    let (mut games, mut rng) = (vec![(start.clone(), 0); LEN], SeededRng::new(1));
    Runner::new("the floor", move || {
        for _ in 0..STEPS {
            let (mask_len, observation_len) = (masks.len() / LEN, observations.len() / LEN);
            let parts = masks.chunks_mut(mask_len).zip(observations.chunks_mut(observation_len));
            for ((position, played), (mask, observation)) in games.iter_mut().zip(parts) {
                // This goes on until a seat has moved.
                loop {
                    let (moves, turn) = (position.legal_moves(), position.turn());
                    if moves.is_empty() || *played == MAX_MOVES {
                        (*position, *played) = (start.clone(), 0);
                        continue;
                    }
                    position.apply(moves[rng.below(moves.len() as u32) as usize]).unwrap();
                    *played += 1;
                    if turn != Turn::Chance {
                        break;
                    }
                }
                black_box(mask).fill(false);
                black_box(observation).fill(0.0);
            }
        }
        STEPS * LEN as u64
    })
}

fn measure<P: Encode + 'static>(name: &str, start: P, open_spiel: Option<&'static str>) {
    let peers = [floor(start.clone())].into_iter().chain(open_spiel.map(Runner::open_spiel_steps));
    compare(&format!("{name} batch steps"), 0.5, batch(start), peers.collect());
}

fn main() {
    measure("chess", chess::Position::default(), Some("chess"));
    let small = go::Position::new("size=9".parse().unwrap()).unwrap();
    measure("go 9x9", small, Some("go(board_size=9)"));
    measure("tablut", tablut::Position::default(), None);
    measure("hearts", hearts::Position::default(), None);
}
