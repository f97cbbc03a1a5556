//! What a point holds, and its four neighbours as the lanes of one word, to be tested all at once (SWAR).

use crate::Color;

/// More than the points of any board. A power of two, so that a mask stands in for each bounds check.
pub(crate) const SLOTS: usize = 512;

// A point is one of these flags or a colour's, plus a slot: that of its group, or else its own.
pub(super) const EMPTY: u16 = 1 << 11;
pub(super) const EDGE: u16 = 1 << 12;

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn flag(color: Color) -> u16 {
    (1 << 9) << color as u16
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn slot(point: u16) -> usize {
    point as usize % SLOTS
}

const EACH_LANE: u64 = 0x0001_0001_0001_0001;
pub(super) const ALL_SIDES: Sides = EACH_LANE << 15;

/// Four 16-bit numbers, one for each side of a point.
#[derive(Clone, Copy)]
pub(super) struct Neighbours(u64);

/// Some of the four sides, as the top bits of their lanes.
pub(super) type Sides = u64;

impl Neighbours {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn new([a, b, c, d]: [u16; 4]) -> Self {
        Self(a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48)
    }

    /// The lane of the first of `sides`, or any lane if there is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn first(self, sides: Sides) -> u16 {
        (self.0 >> (sides.trailing_zeros() & 48)) as u16
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn any(self, flags: u16) -> bool {
        self.0 & (EACH_LANE * flags as u64) != 0
    }

    /// The sides that have this one flag.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn with(self, flag: u16) -> Sides {
        self.0 << (15 - flag.trailing_zeros()) & ALL_SIDES
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn with_stone(self, color: Color) -> Sides {
        self.0 << (6 - color as u32) & ALL_SIDES
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn other_than(self, point: u16) -> Sides {
        Self(self.0 ^ (EACH_LANE * point as u64)).at_least(1)
    }

    /// The sides whose group has another liberty, given each group's pseudo-liberties less one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn with_other_liberty(self, spare_liberties: Self) -> Sides {
        // A group touches this point 4 times, less once for each other side that is not the group.
        let beside = Self(self.0 ^ self.0.rotate_left(16)).at_least(1) >> 15;
        let across = Self(self.0 ^ self.0.rotate_left(32)).at_least(1) >> 15;
        Self(spare_liberties.0.wrapping_add(beside + beside.rotate_right(16) + across)).at_least(4)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn negative(self) -> Sides {
        self.0 & ALL_SIDES
    }

    /// No lane may be negative.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn at_least(self, least: u64) -> Sides {
        self.0.wrapping_add(ALL_SIDES - least * EACH_LANE) & ALL_SIDES
    }
}
