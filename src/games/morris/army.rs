//! One side's pieces, on the board and in hand.

use crate::board::bits::Bits;

/// The fewest pieces with which a side plays on, and the number with which it flies.
const MILL: u32 = 3;

/// From the lowest bit: 32 for the board, 16 for the hand, and 16 for how many pieces both hold.
///
/// Keeping that total spares each move two counts, and in one word an army changes sides for free.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Army(u64);

impl Army {
    const HAND: u32 = 32;
    const STRENGTH: u32 = 48;

    pub(super) fn new(placed: u32, in_hand: u8) -> Self {
        let (on_board, in_hand) = (u64::from(placed.count()), u64::from(in_hand));
        Self(u64::from(placed) | in_hand << Self::HAND | (on_board + in_hand) << Self::STRENGTH)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn word(self) -> u64 {
        self.0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn placed(self) -> u32 {
        self.0 as u32
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn in_hand(self) -> u8 {
        (self.0 >> Self::HAND) as u8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn strength(self) -> u32 {
        (self.0 >> Self::STRENGTH) as u32
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_beaten(self) -> bool {
        self.strength() < MILL
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_down_to_three(self) -> bool {
        self.strength() == MILL
    }

    /// The army after a move that fills or empties each of `points`, from the hand while it lasts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn moved(self, points: u32) -> Self {
        Self((self.0 ^ points as u64) - (((self.in_hand() > 0) as u64) << Self::HAND))
    }

    /// The army less its piece at `index`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn without(self, index: u8) -> Self {
        Self((self.0 ^ u64::from(u32::bit(index.into()))).wrapping_sub(1 << Self::STRENGTH))
    }
}
