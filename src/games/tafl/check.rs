//! Testing one move.

use core::hint::select_unpredictable;

use super::{
    IllegalMove, Move, Position, Variant,
    geometry::{Mask, Word, bit, file_and_rank, mask},
};
use crate::board::{CellBit, bits::Bits};

impl<V: Variant> Position<V> {
    /// Tests one move, without asking whether the side on turn has any.
    #[inline]
    pub(super) fn check_slide(&self, m: Move<V>) -> Result<(), IllegalMove<V>> {
        let (from, to) = (m.from(), m.to());
        let occupied = self.own | self.enemy;
        if self.is_decided() {
            return Err(IllegalMove::GameOver);
        } else if self.enemy.has(from.bit_index()) {
            return Err(IllegalMove::NotYourPiece(from));
        } else if !self.own.has(from.bit_index()) {
            return Err(IllegalMove::NoPiece(from));
        }
        let in_the_way =
            between::<V>(from, to).ok_or(IllegalMove::Unreachable { from, to })? & occupied;
        if in_the_way.any() {
            let first = if from < to { in_the_way.lowest() } else { in_the_way.highest() };
            Err(IllegalMove::Blocked(CellBit::from_bit_index(first)))
        } else if occupied.has(to.bit_index()) {
            Err(IllegalMove::Occupied(to))
        } else if bit::<V>(from) != self.king && mask::<V>(V::ROYAL).has(to.bit_index()) {
            Err(IllegalMove::KingOnly(to))
        } else if bit::<V>(to) == mask::<V>(V::THRONE) && !self.rules.king_returns {
            Err(IllegalMove::NoReturn)
        } else {
            Ok(())
        }
    }
}

/// The cells strictly between two different cells of one rank or file.
#[cfg_attr(not(debug_assertions), inline(always))]
fn between<V: Variant>(from: V::Cell, to: V::Cell) -> Option<Mask<V>> {
    let ((file, rank), (to_file, to_rank)) = (file_and_rank::<V>(from), file_and_rank::<V>(to));
    let span = Mask::<V>::below(from.bit_index()) ^ Mask::<V>::below(to.bit_index());
    let inside = span & !(bit::<V>(from) | bit::<V>(to));
    let on_file = inside & mask::<V>(V::FIRST_FILE).shifted(file.into());
    let cells = select_unpredictable(file == to_file, on_file, inside);
    ((file == to_file) != (rank == to_rank)).then_some(cells)
}
