//! Walking the board point by point, for the tactics that judge life and death.

use super::{
    Board, Cell, STRIDE,
    neighbours::{ALL_SIDES, EDGE, EMPTY, Neighbours, Sides, flag, slot},
};
use crate::Color;

impl Board {
    /// The points of the board that are next to this one.
    #[inline]
    pub(crate) fn adjacent(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        on_sides(cell, self.around(cell).with(EDGE) ^ ALL_SIDES)
    }

    #[inline]
    pub(crate) fn adjacent_empty(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        on_sides(cell, self.around(cell).with(EMPTY))
    }

    #[inline]
    pub(crate) fn adjacent_stones(&self, cell: Cell, color: Color) -> impl Iterator<Item = Cell> {
        on_sides(cell, self.around(cell).with_stone(color))
    }

    #[inline]
    pub(crate) fn touches(&self, cell: Cell, color: Color) -> bool {
        self.around(cell).any(flag(color))
    }

    /// One stone of each group of `color` that is next to a point.
    #[inline]
    pub(crate) fn groups_beside(&self, cell: Cell, color: Color) -> impl Iterator<Item = Cell> {
        let around = self.around(cell);
        let mut sides = around.with_stone(color);
        core::iter::from_fn(move || {
            let stone = on_sides(cell, sides).next()?;
            sides &= around.other_than(around.first(sides));
            Some(stone)
        })
    }

    /// The stone that stands for the whole group of this one.
    #[inline]
    pub(crate) const fn head(&self, stone: Cell) -> Cell {
        Cell(slot(self.point(slot(stone.0))) as u16)
    }

    /// The stones of this one's group, starting with it.
    #[inline]
    pub(crate) fn group(&self, stone: Cell) -> impl Iterator<Item = Cell> {
        let mut next = stone.0;
        (0..self.stone_count(slot(self.head(stone).0))).map(move |_| {
            let at = next;
            next = self.links[slot(at)];
            Cell(at)
        })
    }

    #[inline]
    pub(crate) const fn pseudo_liberties(&self, stone: Cell) -> u16 {
        self.spare(self.point(slot(stone.0))).wrapping_add(1)
    }

    #[inline]
    const fn around(&self, cell: Cell) -> Neighbours {
        Neighbours::new(self.neighbours(slot(cell.0)))
    }
}

/// The points on some sides of `cell`.
#[inline]
fn on_sides(cell: Cell, mut sides: Sides) -> impl Iterator<Item = Cell> {
    const STEPS: Neighbours = Neighbours::new([STRIDE.wrapping_neg(), u16::MAX, 1, STRIDE]);
    core::iter::from_fn(move || {
        let next = (sides != 0).then(|| Cell(cell.0.wrapping_add(STEPS.first(sides))));
        sides &= sides.wrapping_sub(1);
        next
    })
}
