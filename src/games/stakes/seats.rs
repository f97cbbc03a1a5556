//! Sets of seats in one byte, and the order of play among them.

use crate::{Seat, Seats, board::bits::Bits};

/// A set of seats, with a bit for each.
pub(super) type SeatBits = u8;

/// The first of `seats` after `seat`, round the table. It is `seat` itself if there is no other.
#[inline]
pub(super) const fn next_of(seats: SeatBits, seat: u8) -> u8 {
    (seats.rotate_right(seat as u32 + 1).trailing_zeros() as u8 + seat + 1) % 8
}

/// Each of `seats` in the order of play, starting at `first`.
#[inline]
pub(super) fn round_from(seats: SeatBits, first: u8) -> impl Iterator<Item = u8> {
    u32::from(seats.rotate_right(first.into())).ones().map(move |step| (step as u8 + first) % 8)
}

/// Those of `seats` that pass `test`.
#[inline]
pub(super) fn seats_where(seats: SeatBits, test: impl Fn(usize) -> bool) -> SeatBits {
    u32::from(seats).ones().fold(0, |found, seat| found | u8::from(test(seat as usize)) << seat)
}

#[inline]
pub(super) fn to_seats(seats: SeatBits) -> Seats {
    round_from(seats, 0).map(Seat::new).collect()
}
