//! Which pieces stand in mills, and where one more would make one.

use super::cell::{CORNERS, MIDDLES};

/// Those of `pieces` that stand in a mill.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn in_mills(pieces: u32) -> u32 {
    let sides = pieces & pieces.rotate_left(4) & pieces.rotate_right(4) & MIDDLES;
    let spokes = pieces & pieces >> 1 & pieces >> 2 & 0x0101_0101;
    sides | sides.rotate_left(4) | sides.rotate_right(4) | (spokes * 7)
}

/// The points at which one more piece would make a mill, by where the other two stand.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    /// Corners that the two lie anticlockwise of.
    pub(super) ending_side: u32,
    /// Corners that the two lie clockwise of.
    pub(super) starting_side: u32,
    /// Middles between two corners.
    pub(super) within_side: u32,
    pub(super) on_spoke: u32,
}

impl Gaps {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn of(pieces: u32) -> Self {
        let (behind, ahead) = (pieces.rotate_left(4), pieces.rotate_right(4));
        let (inside, outside) = (pieces << 1, pieces >> 1);
        Self {
            ending_side: behind & pieces.rotate_left(8) & CORNERS,
            starting_side: ahead & pieces.rotate_right(8) & CORNERS,
            within_side: behind & ahead & MIDDLES,
            // Each pair includes a neighbour, and the spare bit of a nibble is no one's neighbour.
            on_spoke: (inside & (outside | pieces << 2) | outside & pieces >> 2) & MIDDLES,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn all(self) -> u32 {
        self.ending_side | self.starting_side | self.within_side | self.on_spoke
    }
}
