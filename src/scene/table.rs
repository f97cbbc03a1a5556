//! Where things lie on a card table that has its seats around it.

use alloc::format;

use super::{Paint, Place, PlaceRole, Player, geometry::turned};
use crate::engine::Seat;

/// The width and height of a place that shows one card.
pub(crate) const CARD: [f32; 2] = [1.0, 1.4];
/// The width and height of a place that shows a few cards or dice side by side.
pub(crate) const ROW: [f32; 2] = [2.6, 1.4];
/// The width and height of a hand.
const HAND: [f32; 2] = [3.2, 1.4];
/// How far out the hands lie, as a share of the table's radius.
const RIM: f32 = 0.8;

/// A round table, with its middle at the origin. Seat 0 is at the bottom, and play goes clockwise.
#[derive(Clone, Copy)]
pub(crate) struct RoundTable {
    pub(crate) seats: u8,
}

impl RoundTable {
    pub(crate) fn players(self) -> impl Iterator<Item = Player> {
        use Paint::*;
        Seat::each(self.seats).map(move |seat| {
            let paint = [Red, Blue, Green, Yellow, White, Black][seat.index() % 6];
            Player::new(format_args!("Seat {seat}"), paint).with_angle(self.angle(seat))
        })
    }

    /// Each seat's hand, at the rim: `hand0`, `hand1` and so on.
    pub(crate) fn hands(self) -> impl Iterator<Item = Place> {
        self.ring("hand", PlaceRole::Hand, RIM, HAND)
    }

    /// A place before each seat, `reach` of the way from the middle to the edge. Its name is `label`
    /// and the seat's number.
    pub(crate) fn ring(
        self,
        label: &'static str,
        role: PlaceRole,
        reach: f32,
        size: [f32; 2],
    ) -> impl Iterator<Item = Place> {
        self.ring_aside(label, role, reach, 0.0, size)
    }

    /// As [`ring`](Self::ring), but `offset` to the right as each seat sees it.
    pub(crate) fn ring_aside(
        self,
        label: &'static str,
        role: PlaceRole,
        reach: f32,
        offset: f32,
        size: [f32; 2],
    ) -> impl Iterator<Item = Place> {
        Seat::each(self.seats).map(move |seat| {
            let centre = turned([offset, -self.radius() * reach], [0.0; 2], 360 - self.angle(seat));
            let name = format!("{}{seat}", label.replace(' ', "-"));
            Place::area(name, role, centre, size).with_label(label).with_seat(seat)
        })
    }

    /// A place in the middle of the table, `offset` to the right of its centre.
    pub(crate) fn middle(label: &str, role: PlaceRole, offset: f32, size: [f32; 2]) -> Place {
        Place::area(label.replace(' ', "-"), role, [offset, 0.0], size).with_label(label)
    }

    /// A place at the rim, between the hands of seat 0 and the last seat.
    pub(crate) fn corner(self, label: &str, role: PlaceRole, size: [f32; 2]) -> Place {
        let centre = turned([0.0, -self.radius() * 0.7], [0.0; 2], 180 / u16::from(self.seats));
        Place::area(label.replace(' ', "-"), role, centre, size).with_label(label)
    }

    /// Hands stay upright however the table is turned, so each needs its whole width of the rim.
    fn radius(self) -> f32 {
        (0.8 * f32::from(self.seats)).max(7.0)
    }

    fn angle(self, seat: Seat) -> u16 {
        (360 * u32::from(seat.number()) / u32::from(self.seats)) as u16
    }
}
