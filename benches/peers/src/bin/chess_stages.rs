//! What parts of chess's work cost beside the whole, on the positions of 100 random games of 80 moves.

use std::{hint::black_box, iter};

use ludorum::{
    chess::{Cell, MoveFilter, Position},
    prelude::*,
    scene::Describe,
};
use ludorum_peers::{Runner, compare};

/// A position, and a piece that has a move there.
type Sample = (Position, Cell);

fn each<'a>(name: &str, samples: &'a [Sample], work: impl Fn(&Sample) -> usize + 'a) -> Runner<'a> {
    Runner::new(name, move || {
        black_box(samples.iter().map(&work).sum::<usize>());
        samples.len() as u64
    })
}

fn main() {
    let (mut rng, mut samples) = (SeededRng::new(1), Vec::new());
    for _ in 0..100 {
        let mut position = Position::default();
        let game = iter::from_fn(|| {
            let (m, before) = (position.random_move(&mut rng)?, position.clone());
            position.apply_unchecked(m);
            Some((before, m.from()))
        });
        samples.extend(game.take(80));
    }
    let whole =
        || vec![each("the whole list", &samples, |(it, _)| black_box(&it.legal_moves()).len())];

    let captures = |(it, _): &Sample| black_box(&it.legal_captures()).len();
    compare("captures alone", 1.0 / 0.6, each("ludorum", &samples, captures), whole());

    let one_piece = |(it, from): &Sample| {
        black_box(&it.legal_moves_in(MoveFilter::ALL.with_origins((*from).into()))).len()
    };
    compare("one piece's moves", 1.0 / 0.4, each("ludorum", &samples, one_piece), whole());

    let pieces = |(it, _): &Sample| {
        let mut sum = 0;
        it.for_each_piece(|piece| sum += black_box(piece).kind);
        sum
    };
    compare("walking the pieces", 1.0, each("ludorum", &samples, pieces), whole());

    let positions = Vec::from_iter(samples.iter().map(|(position, _)| position.clone()));
    let slice = || black_box(Position::count_moves_of_each(&positions)).len() as u64;
    let singly = each("count_moves", &samples, |(it, _)| it.count_moves());
    compare("counting a slice", 1.0, Runner::new("ludorum", slice), vec![singly]);
}
