//! Whether random draws fall as they should.

use std::{collections::HashMap, fmt::Debug, hash::Hash};

use ludorum::prelude::*;

/// Draws `each` times for each of `expected`. No count may be as far as `slack` from `each`.
#[track_caller]
pub fn assert_even<T: Eq + Hash + Debug>(
    expected: &[T],
    each: usize,
    slack: usize,
    mut draw: impl FnMut() -> T,
) {
    let mut counts = HashMap::<T, usize>::new();
    for _ in 0..each * expected.len() {
        *counts.entry(draw()).or_default() += 1;
    }
    let is_near = |item| counts.get(item).is_some_and(|count| count.abs_diff(each) < slack);
    assert!(
        counts.len() == expected.len() && expected.iter().all(is_near),
        "{counts:?} for {expected:?}"
    );
}

#[track_caller]
pub fn assert_moves_drawn_evenly<P: GameState>(
    position: &P,
    each: usize,
    slack: usize,
    rng: &mut SeededRng,
) {
    let legal = position.legal_moves();
    assert!(legal.len() > 1 && legal.len() == position.count_moves(), "{position:?}");
    assert!(legal.iter().all(|&m| position.is_legal(m)), "{position:?}");
    assert_even(&legal, each, slack, || position.random_move(rng).unwrap());
}

/// Each cell is a count and its expected value.
pub fn chi_squared(cells: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    cells.into_iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum()
}

/// Holds [`chi_squared`] to within so many standard deviations of its mean.
#[track_caller]
pub fn assert_fits(deviations: f64, cells: impl ExactSizeIterator<Item = (f64, f64)>) {
    let (freedom, sum) = (cells.len() as f64, chi_squared(cells));
    assert!(
        sum < freedom + deviations * (2.0 * freedom).sqrt(),
        "chi-squared is {sum} over {freedom} cells"
    );
}
