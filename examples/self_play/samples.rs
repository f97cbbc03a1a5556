//! Training samples, and the safetensors file that holds them.

use std::{collections::HashMap, fs, path::Path};

use ludorum::{
    bot::RootMove,
    catalog::{AnyGame, AnyMove, AnyPosition},
    encoding::{Encoder, reward},
    prelude::*,
};
use safetensors::{Dtype, tensor::TensorView};

use crate::common::Failure;

/// One decision.
pub struct Sample {
    seat: Seat,
    observation: Vec<f32>,
    /// Each action that was tried, with its share of the visits. The one that was played is first.
    policy: Vec<(usize, f32)>,
}

impl Sample {
    /// The decision that the seat to move is about to make, or `None` if chance is to move.
    pub fn new(
        encoder: &Encoder<AnyPosition>,
        game: &AnyGame,
        played: AnyMove,
        mut tried: Vec<RootMove<AnyMove>>,
    ) -> Option<Self> {
        let seat = game.turn().seat()?;
        let mut observation = vec![0.0; encoder.observation_len()];
        encoder.observe(&game.view(seat), &mut observation).ok()?;
        tried.retain(|it| it.visits > 0);
        tried.sort_by_key(|it| it.m != played);
        let total: f32 = tried.iter().map(|it| it.visits as f32).sum();
        let share = |it: &RootMove<_>| Some((encoder.action(it.m)?, it.visits as f32 / total));
        let policy = match tried.first() {
            Some(first) if first.m == played => tried.iter().filter_map(share).collect(),
            // A forced move is played with no search.
            _ => vec![(encoder.action(played)?, 1.0)],
        };
        Some(Self { seat, observation, policy })
    }
}

/// Writes every sample of `games`, which were all played from `start`.
pub fn write(
    path: &Path,
    start: &AnyGame,
    games: &[(Outcome, Vec<Sample>)],
) -> Result<(), Failure> {
    let (encoder, seats) = (Encoder::new(start.position()), start.position().seat_count());
    let all = || games.iter().flat_map(|(_, samples)| samples);
    let (rows, width) = (all().count(), all().map(|it| it.policy.len()).max().unwrap_or(0));
    let [mut observations, mut actions, mut policies, mut results, mut movers, mut numbers] =
        [const { Vec::<u8>::new() }; 6];
    for (number, (outcome, samples)) in (0_i64..).zip(games) {
        for sample in samples {
            observations.extend(sample.observation.iter().flat_map(|value| value.to_le_bytes()));
            for index in 0..width {
                let (action, share) = sample.policy.get(index).copied().unwrap_or_default();
                actions.extend((action as i64).to_le_bytes());
                policies.extend(share.to_le_bytes());
            }
            results.extend(reward(*outcome, sample.seat, seats).to_le_bytes());
            movers.extend(i64::from(sample.seat.number()).to_le_bytes());
            numbers.extend(number.to_le_bytes());
        }
    }
    let tensor =
        |dtype, shape: &[usize], bytes| TensorView::new(dtype, [&[rows], shape].concat(), bytes);
    let tensors = [
        ("observations", tensor(Dtype::F32, encoder.shape(), &observations)?),
        ("actions", tensor(Dtype::I64, &[width], &actions)?),
        ("policies", tensor(Dtype::F32, &[width], &policies)?),
        ("results", tensor(Dtype::F32, &[], &results)?),
        ("seats", tensor(Dtype::I64, &[], &movers)?),
        ("games", tensor(Dtype::I64, &[], &numbers)?),
    ];
    let metadata = HashMap::from([
        ("spec".into(), start.spec()),
        ("action_count".into(), encoder.action_count().to_string()),
    ]);
    safetensors::serialize_to_file(tensors, Some(metadata), path)
        .map_err(|why| format!("cannot write {}: {why}", path.display()).into())
}

/// Refuses a path that has no folder to be written in, before hours go into the games.
pub fn check_path(path: &Path) -> Result<(), Failure> {
    let folder = std::path::absolute(path)?.with_file_name("");
    match fs::read_dir(folder) {
        Ok(_) if path.is_dir() => Err(format!("{} is a folder", path.display()).into()),
        Ok(_) => Ok(()),
        Err(why) => Err(format!("cannot write {}: {why}", path.display()).into()),
    }
}
