//! Where the places of a board lie, as a player would say it: central, forward, on the edge.

use alloc::vec::Vec;

use super::math::distance;
use crate::scene::{Equipment, PlaceRole};

pub(super) struct Geometry {
    centres: Vec<[f32; 2]>,
    middle: [f32; 2],
    /// Half of the board's width and height, between the centres of its outermost places.
    reach: [f32; 2],
}

impl Geometry {
    #[inline]
    pub(super) fn new(equipment: &Equipment) -> Self {
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        for place in equipment.places.iter().filter(|place| place.role == PlaceRole::Cell) {
            low = [low[0].min(place.centre[0]), low[1].min(place.centre[1])];
            high = [high[0].max(place.centre[0]), high[1].max(place.centre[1])];
        }
        Self {
            centres: equipment.places.iter().map(|place| place.centre).collect(),
            middle: [0, 1].map(|axis| (low[axis] + high[axis]) / 2.0),
            reach: [0, 1].map(|axis| ((high[axis] - low[axis]) / 2.0).max(0.5)),
        }
    }

    #[inline]
    fn centre(&self, place: usize) -> [f32; 2] {
        self.centres.get(place).copied().unwrap_or(self.middle)
    }

    /// How far apart two places are, in squares.
    #[inline]
    pub(super) fn distance(&self, from: usize, to: usize) -> f32 {
        distance(self.centre(from), self.centre(to))
    }

    /// From -1 to 1 on each axis.
    #[inline]
    fn offset(&self, place: usize) -> [f32; 2] {
        let centre = self.centre(place);
        [0, 1].map(|axis| (centre[axis] - self.middle[axis]) / self.reach[axis])
    }

    /// From 0 in a corner to 1 in the middle.
    #[inline]
    pub(super) fn centrality(&self, place: usize) -> f32 {
        let [x, y] = self.offset(place);
        1.0 - (x * x + y * y) / 2.0
    }

    /// How many squares lie between a place and the nearest edge.
    #[inline]
    pub(super) fn height(&self, place: usize) -> f32 {
        let [x, y] = self.offset(place);
        ((1.0 - x.abs()) * self.reach[0]).min((1.0 - y.abs()) * self.reach[1])
    }

    /// From 0 on the back rank of a player who sits at `angle` to 1 on the far side.
    #[inline]
    pub(super) fn advance(&self, place: usize, angle: u16) -> f32 {
        let [x, y] = self.offset(place);
        let angle = u32::from(angle);
        (0.5 + 0.5 * (x * sine(angle) + y * sine(angle + 90))).clamp(0.0, 1.0)
    }
}

/// Bhaskara's approximation, which is exact at right angles.
#[inline]
fn sine(degrees: u32) -> f32 {
    let product = (degrees % 180 * (180 - degrees % 180)) as f32;
    let size = 4.0 * product / (40500.0 - product);
    if degrees % 360 < 180 { size } else { -size }
}
