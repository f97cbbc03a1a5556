//! Benson's algorithm, which finds the stones that cannot be captured even if their owner always passes.

use alloc::vec::Vec;

use super::super::{
    CellSet, Position,
    cell::{components, touching},
};
use crate::Color;

/// The pass-alive stones of `side`, with the eyes that keep them alive and any enemy stones in those.
#[inline]
pub(super) fn pass_alive_area(position: &Position, side: Color) -> CellSet {
    let (stones, empty) = (position.pieces(side), position.board.empty());
    let others = position.cells() - stones;
    // A region is vital to a group if every empty point in it is one of the group's liberties.
    let is_vital = |region: CellSet, group| ((region & empty) - touching(group, region)).is_empty();
    let mut groups: Vec<CellSet> = components(stones, stones).collect();
    let mut regions: Vec<CellSet> =
        components(others, others).filter(|&region| is_vital(region, stones)).collect();
    loop {
        let count = groups.len();
        groups
            .retain(|&group| regions.iter().filter(|&&region| is_vital(region, group)).count() > 1);
        let alive = union(&groups);
        regions.retain(|&region| touching(region, stones - alive).is_empty());
        if groups.len() == count {
            regions.retain(|&region| groups.iter().any(|&group| is_vital(region, group)));
            return alive | union(&regions);
        }
    }
}

#[inline]
fn union(sets: &[CellSet]) -> CellSet {
    sets.iter().fold(CellSet::EMPTY, |all, &set| all | set)
}
