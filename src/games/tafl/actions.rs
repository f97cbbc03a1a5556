//! The action numbers of the tafl games, whose `Encode` impls give the formula.

use super::{
    board::{Geometry, file_and_rank},
    moves::Move,
};

#[inline]
pub(super) fn count(size: u8) -> usize {
    2 * usize::from(size).pow(3)
}

#[inline]
pub(super) fn of_move<G: Geometry>(m: Move<G>, size: u8) -> Option<usize> {
    let ((file, rank), (to_file, to_rank)) =
        (file_and_rank::<G>(m.from()), file_and_rank::<G>(m.to()));
    let is_slide = (file == to_file) != (rank == to_rank);
    let end = if rank == to_rank { to_file } else { size + to_rank };
    let [n, file_index, rank_index, end] = [size, file, rank, end].map(usize::from);
    (is_slide && file.max(rank).max(to_file).max(to_rank) < size)
        .then_some(2 * n * (n * rank_index + file_index) + end)
}

/// What `action` becomes when a symmetry of the board takes each square `i` to `places[i]`.
#[inline]
pub(super) fn map(action: usize, places: &[usize], size: u8) -> Option<usize> {
    let n = usize::from(size);
    let image = |square: usize| places.get(square).map(|image| image % (n * n));
    let (from, end) = (action / (2 * n), action % (2 * n));
    let to = image(if end < n { from - from % n + end } else { (end - n) * n + from % n })?;
    let keeps_ranks = image(0)? / n == image(1)? / n;
    Some(2 * n * image(from)? + if (end < n) == keeps_ranks { to % n } else { n + to / n })
}
