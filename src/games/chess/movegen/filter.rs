//! Limits the generator to a stage of a search, or to some squares.

use core::ops::ControlFlow;

use super::{Masks, Sink};
use crate::{
    chess::{
        board::Board,
        cell::{END_RANKS, cells},
        tables,
        variants::Variant,
    },
    cpu::Cpu,
};

/// Which legal moves to generate: a stage, with masks of origins and destinations.
///
/// [`NOISY`](Self::NOISY) and [`QUIET`](Self::QUIET) together give each legal move once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveFilter {
    pub(super) from: u64,
    /// Where captures may end, then moves that neither capture nor promote, then other promotions.
    captures: u64,
    quiets: u64,
    promotions: u64,
}

impl MoveFilter {
    /// Every legal move.
    pub const ALL: Self = Self { from: !0, captures: !0, quiets: !0, promotions: END_RANKS };
    /// The moves that take a piece, en passant included.
    pub const CAPTURES: Self = Self { quiets: 0, promotions: 0, ..Self::ALL };

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn capture_targets(self) -> u64 {
        self.captures
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn quiet_targets(self) -> u64 {
        self.quiets
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn push_targets(self) -> u64 {
        self.quiets & !END_RANKS | self.promotions
    }

    /// Where a piece other than a pawn may go.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn piece_targets<R: Variant>(self, board: &Board<R>) -> u64 {
        self.captures & board.them | self.quiets & !board.occupied()
    }
}

impl<R: Variant> Board<R> {
    /// Gives `sink` each legal move that passes `filter`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn generate_filtered(
        &self,
        filter: MoveFilter,
        cpu: Cpu,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        self.generate(filter, &self.masks_for(filter, cpu), sink)
    }

    /// Finding every attacked square is most of the work of the masks, and only the king needs it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn masks_for(&self, filter: MoveFilter, cpu: Cpu) -> Masks {
        let king = self.our_king;
        if king.is_in(filter.from) && filter.quiets != 0 {
            return self.masks(cpu);
        }
        let mut masks = self.checks_and_pins();
        if king.is_in(filter.from) {
            for victim in cells(tables::king(king) & self.them & filter.captures) {
                if self.attackers(victim, !self.turn, self.occupied() ^ king.bit()) == 0 {
                    masks.attacked ^= victim.bit();
                }
            }
        }
        masks
    }
}
