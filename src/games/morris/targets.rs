//! A side's moves as sets of bits, which can be counted and sampled without being listed.

use core::hint::select_unpredictable;

use super::{
    board::{Gaps, MIDDLES, POINTS},
    notation::{Move, NOWHERE},
    position::Phase,
};
use crate::{board::bits::Bits, cpu::Cpu};

/// For each two bit indices, that of the third point on their line, or [`NOWHERE`].
static THIRD_POINTS: [[u8; 32]; 32] = {
    let mut table = [[NOWHERE; 32]; 32];
    let mut pair = 0;
    while pair < 32 * 32 {
        let (first, second) = (pair / 32, pair % 32);
        let gap = Gaps::of((1 << first | 1 << second) & POINTS).all();
        if gap != 0 {
            table[first][second] = gap.trailing_zeros() as u8;
        }
        pair += 1;
    }
    table
};

/// Two sets of moves, each in lanes of 32 bits. What a bit stands for depends on the phase.
///
/// - Placing: the point that is filled, in one lane.
/// - Moving: a link between two points, which can only be used from its occupied end. The first lane has
///   the links round the squares and the second those along the spokes, each at its anticlockwise or inner end.
/// - Flying: the point that is reached, in a lane for each of the three pieces.
#[derive(Clone, Copy)]
pub(super) struct Targets {
    /// The moves that make no mill.
    pub(super) quiet: u128,
    pub(super) milling: u128,
    phase: Phase,
    own: u32,
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn lanes(first: u32, second: u32, third: u32) -> u128 {
    u128::from(first) | u128::from(second) << 32 | u128::from(third) << 64
}

/// The bit indices of the three pieces of a flying side.
#[cfg_attr(not(debug_assertions), inline(always))]
fn fliers(own: u32) -> [u32; 3] {
    [own.lowest(), own.without_lowest().lowest(), own.leading_zeros() ^ 31]
}

impl Targets {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(all: u128, milling: u128, phase: Phase, own: u32) -> Self {
        Self { quiet: all ^ milling, milling, phase, own }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn placements(own: u32, empty: u32) -> Self {
        Self::new(empty.into(), (empty & Gaps::of(own).all()).into(), Phase::Placing, own)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slides(own: u32, empty: u32) -> Self {
        let (clockwise, anticlockwise) = (own & empty.rotate_right(4), empty & own.rotate_right(4));
        let (outward, inward) = (own & empty >> 1 & MIDDLES, empty & own >> 1 & MIDDLES);
        // A piece cannot complete the line that it moves along, since it leaves a gap behind it.
        let Gaps { ending_side, starting_side, within_side, on_spoke } = Gaps::of(own);
        let round = clockwise & (starting_side | on_spoke).rotate_right(4)
            | anticlockwise & (ending_side | on_spoke);
        let along = outward & within_side >> 1 | inward & within_side;
        let all = lanes(clockwise | anticlockwise, outward | inward, 0);
        Self::new(all, lanes(round, along, 0), Phase::Moving, own)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn flights(own: u32, empty: u32) -> Self {
        let [a, b, c] = fliers(own).map(|index| index as usize % 32);
        let gap =
            |first: usize, second: usize| empty & u32::bit(THIRD_POINTS[first][second].into());
        let milling = lanes(gap(b, c), gap(a, c), gap(a, b));
        Self::new(lanes(empty, empty, empty), milling, Phase::Flying, own)
    }

    /// The index of the `n`th move of `set`, which is `quiet` or `milling`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn nth(self, set: u128, n: u32, cpu: Cpu) -> u32 {
        if self.phase == Phase::Flying { set.nth(n, cpu) } else { (set as u64).nth(n, cpu) }
    }

    /// The points that the move at bit `index` fills or empties.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn points(self, index: u32) -> u32 {
        match self.phase {
            Phase::Placing => u32::bit(index),
            Phase::Moving => {
                select_unpredictable(index < 32, 0b1_0001_u32, 0b11).rotate_left(index)
            }
            Phase::Flying => {
                let [a, b, c] = fliers(self.own);
                let from =
                    select_unpredictable(index < 32, a, select_unpredictable(index < 64, b, c));
                u32::bit(from) | u32::bit(index % 32)
            }
        }
    }

    /// The move at bit `index`, taking the piece at `taken`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn at(self, index: u32, taken: u8) -> Move {
        let points = self.points(index);
        let from =
            if self.phase == Phase::Placing { NOWHERE } else { (points & self.own).lowest() as u8 };
        Move { from, to: (points & !self.own).lowest() as u8, taken }
    }
}
