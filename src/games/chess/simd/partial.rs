//! Finds the captures, or one piece's moves, direction by direction.
//!
//! They are few, so it pays to have no loop over the pieces.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use super::lanes::Avx2;
use super::{
    lanes::{Lanes, Scalar},
    targets::Targets,
};
use crate::{
    MoveList,
    chess::{
        Cell, Move,
        board::{Board, ChessVariant},
    },
    cpu::Cpu,
};

impl<R: ChessVariant> Board<R> {
    /// Where the piece on `origin`, a single bit, may go. `None` if the generator is the way to find out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn quick_targets(&self, origin: u64, cpu: Cpu) -> Option<u64> {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(zero) = Avx2::zero(cpu) {
            let Targets { lines, knights, elephants, king, rare } = self.targets_from(origin, zero);
            let others = lines.either() | knights.either() | elephants.either();
            return (rare == 0).then_some(others.union() | king);
        }
        _ = (origin, cpu);
        None
    }

    /// The legal captures, in the same order on every processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn list_captures(&self) -> MoveList<Move> {
        MoveList::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |list, cpu| {
                #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
                if let Some(zero) = Avx2::zero(cpu) {
                    return self.push_captures(list, zero);
                }
                _ = cpu;
                self.push_captures(list, Scalar::ZERO);
            },
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_captures<L: Lanes>(&self, list: &mut MoveList<Move>, zero: L) {
        let targets = self.targets(zero);
        let (mut groups, them) = (targets.groups(), zero.splat(self.them));
        let Targets { lines, knights, elephants, king, .. } = targets;
        // A bit for each bitboard of `groups` that holds a capture yet to be listed.
        let mut left = u32::from(king & self.them != 0);
        let others = [lines.down, lines.up, knights.down, knights.up, elephants.down, elephants.up];
        for (index, &group) in others[..if R::MEDIEVAL { 6 } else { 4 }].iter().enumerate() {
            left |= (group & them).nonempty_lanes() << (4 + 4 * index);
        }
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            let (group, lane) = (index / 4, index % 4);
            let victims = groups[group][lane] & self.them;
            list.push(self.move_to(Cell::lowest(victims), group, lane));
            groups[group][lane] = victims & victims.wrapping_sub(1);
            left ^= u32::from(groups[group][lane] == 0) << index;
        }
        if targets.rare != 0 {
            self.push_rare_captures(list);
        }
    }

    #[cold]
    #[inline(never)]
    fn push_rare_captures(&self, list: &mut MoveList<Move>) {
        let is_wanted =
            |&m: &Move| m.promotes() && m.to().is_in(self.them) || self.is_en_passant(m);
        list.extend(self.list().iter().copied().filter(is_wanted));
    }
}
