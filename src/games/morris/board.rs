//! The 24 points, the lines between them, and the mills on those lines.
//!
//! A bitboard has a nibble for each of eight bearings from the centre, clockwise from the top.
//! Its three low bits are the points of the inner, middle and outer square. So a step round a
//! square is a rotation by four bits, and a step along a spoke is a shift by one.

use core::fmt;

use crate::{
    CellIter, CellSet, ParseError,
    board::{cell_bit, text::write_cell},
    text::{Scanner, from_text},
};

/// The side of the grid on which the points lie.
pub(super) const SIZE: u8 = 7;
/// The points in the middle of a square's side, through which the spokes run.
pub(super) const MIDDLES: u32 = 0x0707_0707;
pub(super) const CORNERS: u32 = 0x7070_7070;
pub(super) const POINTS: u32 = MIDDLES | CORNERS;

/// The step in file and rank that leads outward on each bearing.
const BEARINGS: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// One of the 24 points, named by its place on a 7×7 grid: `a1`, `d1`, `g1`, `b2` and so on.
#[doc(alias("point", "square"))]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The point on this file and rank, both counted from 0, if the board has one there.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        let mut points = POINTS;
        while points != 0 {
            let cell = Self(points.trailing_zeros() as u8);
            if cell.file() == file && cell.rank() == rank {
                return Some(cell);
            }
            points &= points - 1;
        }
        None
    }

    /// The file, counted from 0 at the left.
    #[inline]
    pub const fn file(self) -> u8 {
        self.coordinate(BEARINGS[self.0 as usize / 4].0)
    }

    /// The rank, counted from 0 at the bottom.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.coordinate(BEARINGS[self.0 as usize / 4].1)
    }

    const fn coordinate(self, outward: i8) -> u8 {
        (SIZE / 2).wrapping_add_signed(outward * (self.0 % 4 + 1) as i8)
    }

    /// Every point of the board.
    pub fn all() -> CellIter<Self> {
        CellSet::ALL.iter()
    }

    /// The points that a line joins directly to this one.
    #[inline]
    pub fn neighbours(self) -> CellSet<Self> {
        let point = 1_u32 << self.0;
        let on_spoke = (point << 1 | point >> 1) & MIDDLES;
        CellSet::from_bits(point.rotate_left(4) | point.rotate_right(4) | on_spoke)
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        scanner.cell(Self::new)
    }
}

cell_bit!(Cell: u32 = POINTS);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_cell(f, self.file(), self.rank())
    }
}

from_text!(Cell, Debug);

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
