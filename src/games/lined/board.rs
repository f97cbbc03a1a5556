//! The two lined boards, and stepping and hopping on them.
//!
//! A line allows a move in only one direction at a time, since one end must be full and the other
//! empty. So a set of steps or hops needs one bit for each *link*: a point and one of the four axes
//! through it. A step is the link of its lower point, and a hop that of the piece it takes. All of
//! the square's links fit one word, and those of the cross two.

use crate::{
    BoardCell,
    board::{CellBit, bits::Bits, grid_cell},
};

const SQUARE: u64 = (1 << 25) - 1;
const CROSS: u64 = 0b0011100_0011100_1111111_1111111_1111111_0011100_0011100;

grid_cell! {
    /// A point of the 5×5 board, `a1` to `e5`.
    #[doc(alias = "square")]
    SquarePoint { bits: u64, stride: 5, board: SQUARE }
}

grid_cell! {
    /// A point of the cross: 7×7, less a 2×2 block at each corner.
    #[doc(alias = "square")]
    CrossPoint { bits: u64, stride: 7, board: CROSS }
}

/// A point of a lined board: a [`SquarePoint`] or a [`CrossPoint`]. This trait is sealed.
pub trait Point: Lined {}

impl<P: Lined> Point for P {}

/// The side of [`Point`] that only the library sees.
pub(crate) trait Lined: BoardCell + CellBit<Bits = u64> + Send + Sync + 'static {
    /// A set of links.
    type Links: Bits;
    const LINES: &'static Lines;

    /// `points` as links, from link `first` on.
    fn links(points: u64, first: u32) -> Self::Links;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bit(self) -> u64 {
        u64::bit(self.bit_index())
    }

    /// The lowest point of a bitboard that is not empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of_bit(points: u64) -> Self {
        Self::from_bit_index(points.lowest())
    }

    fn at(file: u8, rank: u8) -> Option<Self> {
        Self::LINES
            .index_at(file as i32, rank as i32)
            .map(|index| Self::from_bit_index(index as u32))
    }

    fn file_and_rank(self) -> (u8, u8) {
        let index = self.bit_index() as u8;
        (index % Self::LINES.width, index / Self::LINES.width)
    }
}

impl Lined for SquarePoint {
    type Links = u64;
    const LINES: &'static Lines = &Lines::new(5, SQUARE);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn links(points: u64, first: u32) -> u64 {
        points << first
    }
}

impl Lined for CrossPoint {
    type Links = u128;
    const LINES: &'static Lines = &Lines::new(7, CROSS);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn links(points: u64, first: u32) -> u128 {
        u128::from(points) << first
    }
}

/// The ranks, the files, or the diagonals of one slope.
#[derive(Clone, Copy, Debug)]
struct Axis {
    /// How many bits apart two neighbours are.
    gap: u32,
    first_link: u32,
    /// The points that have a line to the next point up.
    lower_ends: u64,
}

impl Axis {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn steps(self, movers: u64, empty: u64) -> u64 {
        self.lower_ends & (movers & empty >> self.gap | movers >> self.gap & empty)
    }

    /// The `enemies` that one of `movers` can hop along this axis.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn victims(self, movers: u64, enemies: u64, empty: u64) -> u64 {
        let Self { gap, lower_ends, .. } = self;
        let exposed = movers << gap & empty >> gap | movers >> gap & empty << gap;
        exposed & enemies & lower_ends & lower_ends << gap
    }
}

/// The lines of one board.
#[derive(Debug)]
pub struct Lines {
    /// How many files there are, and how many ranks. It is odd.
    pub(super) width: u8,
    points: u64,
    /// The two straight axes come first.
    axes: [Axis; 4],
    /// By link, the two points of its step.
    step_points: [u64; 128],
    /// By link, the three points of its hop.
    hop_points: [u64; 128],
    /// By point, those one step away.
    neighbours: [u64; 64],
    /// By point, those one hop away.
    landings: [u64; 64],
}

impl Lines {
    const fn new(width: u8, points: u64) -> Self {
        let top = points.ilog2();
        // Only even points have diagonals, so the links of the two slopes interleave.
        let diagonals = 2 * top + 1 - width as u32;
        let ways = [(1, 0, 0), (0, 1, top), (1, 1, diagonals), (-1, 1, diagonals + 1)];
        let mut lines = Self {
            width,
            points,
            axes: [Axis { gap: 0, first_link: 0, lower_ends: 0 }; 4],
            step_points: [0; 128],
            hop_points: [0; 128],
            neighbours: [0; 64],
            landings: [0; 64],
        };
        let mut axis = 0;
        while axis < ways.len() {
            lines.axes[axis] = lines.add_axis(ways[axis]);
            axis += 1;
        }
        lines
    }

    const fn add_axis(&mut self, (right, up, first_link): (i32, i32, u32)) -> Axis {
        let width = self.width as i32;
        let mut axis = Axis { gap: (up * width + right) as u32, first_link, lower_ends: 0 };
        let mut place = 0;
        while place < width * width {
            let (file, rank) = (place % width, place / width);
            if (right == 0 || up == 0 || (file + rank) % 2 == 0)
                && let Some(point) = self.index_at(file, rank)
                && let Some(above) = self.index_at(file + right, rank + up)
            {
                let link = first_link as usize + point;
                axis.lower_ends |= 1 << point;
                self.step_points[link] = 1 << point | 1 << above;
                self.neighbours[point] |= 1 << above;
                self.neighbours[above] |= 1 << point;
                if let Some(below) = self.index_at(file - right, rank - up) {
                    self.hop_points[link] = 1 << below | 1 << point | 1 << above;
                    self.landings[below] |= 1 << above;
                    self.landings[above] |= 1 << below;
                }
            }
            place += 1;
        }
        axis
    }

    const fn index_at(&self, file: i32, rank: i32) -> Option<usize> {
        let width = self.width as i32;
        let inside = file >= 0 && file < width && rank >= 0 && rank < width;
        let index = rank * width + file;
        if inside && self.points >> index & 1 == 1 { Some(index as usize) } else { None }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn step_points(&self, link: u32) -> u64 {
        self.step_points[link as usize % 128]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hop_points(&self, link: u32) -> u64 {
        self.hop_points[link as usize % 128]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn neighbours(&self, point: u32) -> u64 {
        self.neighbours[point as usize % 64]
    }

    /// The `enemies` that one of `movers` can hop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn victims(&self, movers: u64, enemies: u64, empty: u64) -> u64 {
        self.union(|axis| axis.victims(movers, enemies, empty))
    }

    /// The `movers` that can hop one of `enemies`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hoppers(&self, movers: u64, enemies: u64, empty: u64) -> u64 {
        movers
            & self.union(|axis| {
                let victims = axis.victims(movers, enemies, empty);
                victims << axis.gap | victims >> axis.gap
            })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn union<B: Bits>(&self, along: impl Fn(Axis) -> B) -> B {
        let [ranks, files, rising, falling] = self.axes;
        (along(ranks) | along(files)) | (along(rising) | along(falling))
    }
}

/// The links along which one of `movers` can step.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn steps<P: Point>(movers: u64, empty: u64) -> P::Links {
    P::LINES.union(|axis| P::links(axis.steps(movers, empty), axis.first_link))
}

/// The links along which one of `movers` can hop one of `enemies`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn hops<P: Point>(movers: u64, enemies: u64, empty: u64) -> P::Links {
    P::LINES.union(|axis| P::links(axis.victims(movers, enemies, empty), axis.first_link))
}

/// The links of the ranks and files.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn straight_links<P: Point>() -> P::Links {
    let [ranks, files, ..] = P::LINES.axes;
    P::links(ranks.lower_ends, ranks.first_link) | P::links(files.lower_ends, files.first_link)
}

/// The point that a move from `from` to `to` passes over, or none if that is not a hop.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn hopped<P: Point>(from: P, to: P) -> u64 {
    let is_hop = P::LINES.landings[from.bit_index() as usize % 64].has(to.bit_index());
    u64::from(is_hop) << ((from.bit_index() + to.bit_index()) / 2)
}
