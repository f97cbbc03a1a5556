//! The action numbers of the tafl games, whose `Encode` impls give the formula.

use super::{board::Geometry, moves::Move};
use crate::board::CellBit;

#[inline]
pub(super) fn count(size: u8) -> usize {
    2 * usize::from(size).pow(3)
}

/// Both squares of `m` are on the board.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn of_move<G: Geometry>(m: Move<G>, size: u8) -> Option<usize> {
    // Sixteen bits hold every action.
    let [n, stride] = [size, G::STRIDE].map(u16::from);
    let (from, to) = (m.from().bit_index() as u16, m.to().bit_index() as u16);
    let (rank, to_rank) = (from / stride, to / stride);
    let (file, to_file) = (from - rank * stride, to - to_rank * stride);
    let end = if rank == to_rank { to_file } else { n + to_rank };
    ((file == to_file) != (rank == to_rank)).then_some((2 * n * (n * rank + file) + end).into())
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
