//! Liberties, self-atari and eye shapes: what a playout asks before it plays a stone.

use core::ops::Deref;

use super::super::{Cell, board::Board, cell::STRIDE};
use crate::Color;

/// The largest eye space that one stone can kill: the rabbity six.
const LARGEST_NAKADE: usize = 6;

/// Up to `N` different points. Any more are dropped, so a full list means "`N` or more".
#[derive(Clone, Copy)]
pub(super) struct Few<const N: usize> {
    cells: [Cell; N],
    len: usize,
}

impl<const N: usize> Few<N> {
    pub(super) const EMPTY: Self = Self { cells: [Cell::NOWHERE; N], len: 0 };

    pub(super) const fn is_full(&self) -> bool {
        self.len == N
    }

    #[inline]
    pub(super) fn add(&mut self, cell: Cell) {
        if !self.is_full() && self.cells.iter().all(|&held| held != cell) {
            self.cells[self.len] = cell;
            self.len += 1;
        }
    }
}

impl<const N: usize> Deref for Few<N> {
    type Target = [Cell];

    #[inline]
    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len]
    }
}

pub(super) type Shape = Few<{ LARGEST_NAKADE + 1 }>;

impl Board {
    /// The liberties of a stone's group, if it has no more than two.
    #[inline]
    pub(super) fn last_liberties(&self, stone: Cell) -> Option<Few<3>> {
        if !self.may_have_at_most(2, stone) {
            return None;
        }
        let mut liberties = Few::EMPTY;
        self.add_liberties(stone, Cell::NOWHERE, &mut liberties);
        (!liberties.is_full()).then_some(liberties)
    }

    /// A liberty counts as at most four pseudo-liberties, which spares most groups a walk of their stones.
    #[inline]
    fn may_have_at_most(&self, liberties: usize, stone: Cell) -> bool {
        usize::from(self.pseudo_liberties(stone)) <= 4 * liberties
    }

    /// Adds the liberties of a stone's group, except for the point `but`.
    #[inline]
    fn add_liberties<const N: usize>(&self, stone: Cell, but: Cell, liberties: &mut Few<N>) {
        let mut left = self.pseudo_liberties(stone);
        for stone in self.group(stone) {
            for liberty in self.adjacent_empty(stone) {
                left -= 1;
                if liberty != but {
                    liberties.add(liberty);
                }
            }
            if left == 0 || liberties.is_full() {
                return;
            }
        }
    }

    /// One stone of each group of `color` that touches this stone's group and may be short of liberties.
    #[inline]
    pub(super) fn weak_neighbours(&self, stone: Cell, color: Color) -> Few<12> {
        let mut heads = Few::EMPTY;
        for at in self.group(stone).flat_map(|stone| self.adjacent_stones(stone, color)) {
            if self.may_have_at_most(2, at) {
                heads.add(self.head(at));
            }
        }
        heads
    }

    /// Whether a stone on this empty point would have `N` liberties or more, without any capture.
    #[inline]
    pub(super) fn gives_liberties<const N: usize>(&self, cell: Cell, color: Color) -> bool {
        let mut liberties = Few::<N>::EMPTY;
        self.adjacent_empty(cell).for_each(|at| liberties.add(at));
        liberties.is_full()
            || self.groups_beside(cell, color).any(|stone| {
                !self.may_have_at_most(N, stone) || {
                    self.add_liberties(stone, cell, &mut liberties);
                    liberties.is_full()
                }
            })
    }

    /// The group that a stone on this empty point would be part of.
    #[inline]
    pub(super) fn shape_after(&self, cell: Cell, color: Color) -> Shape {
        let mut shape = Shape::EMPTY;
        shape.add(cell);
        for stone in self.groups_beside(cell, color) {
            self.group(stone).take(LARGEST_NAKADE).for_each(|stone| shape.add(stone));
        }
        shape
    }

    /// The region that holds an empty point, if it has three to six points and only one colour borders it.
    #[inline]
    pub(super) fn big_eye(&self, cell: Cell) -> Option<Shape> {
        let (mut space, mut borders, mut next) = (Shape::EMPTY, [false; 2], 0);
        space.add(cell);
        while let Some(&cell) = space.get(next) {
            self.adjacent_empty(cell).for_each(|at| space.add(at));
            borders = Color::ALL.map(|color| borders[color as usize] | self.touches(cell, color));
            if space.is_full() || borders == [true; 2] {
                return None;
            }
            next += 1;
        }
        (space.len() > 2).then_some(space)
    }

    /// Whether an eye of this shape gives only one eye if the attacker plays first.
    ///
    /// That is so if one point touches all the rest, the far corner of a square excepted:
    ///
    /// ```text
    ///                                 .                     .
    /// . * .     * .     . * .       . * .     . * .       . * .
    ///           . .       .           .       . .         . .
    /// ```
    ///
    /// The bent four in the corner comes to a ko, which the attacker starts when it likes.
    #[inline]
    pub(super) fn is_nakade(&self, shape: &Shape) -> bool {
        let has = |cell: Cell, step: u16| shape.contains(&Cell(cell.0 + step));
        let has_square =
            shape.iter().any(|&at| has(at, 1) && has(at, STRIDE) && has(at, STRIDE + 1));
        let reach = degree(shape, vital_point(shape)) + 1 + usize::from(has_square);
        let is_bent_four = shape.len() == 4
            && shape.iter().all(|&at| self.adjacent(at).count() < 4)
            && shape.iter().any(|&at| self.adjacent(at).count() == 2 && degree(shape, at) == 2);
        shape.len() <= reach || is_bent_four
    }
}

/// The point of a shape that touches most of the rest.
#[inline]
pub(super) fn vital_point(shape: &Shape) -> Cell {
    shape.iter().copied().max_by_key(|&cell| degree(shape, cell)).unwrap_or(Cell::NOWHERE)
}

#[inline]
fn degree(shape: &Shape, cell: Cell) -> usize {
    shape.iter().filter(|other| matches!(other.0.abs_diff(cell.0), 1 | STRIDE)).count()
}
