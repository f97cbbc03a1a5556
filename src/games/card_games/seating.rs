//! The seats round a card table.

use crate::{Observer, Seat};

/// The observer's seat, if it has one at a table of `players`.
#[inline]
pub(super) fn seated(observer: Observer, players: u8) -> Option<Seat> {
    observer.seat().filter(|seat| seat.number() < players)
}

/// The seat that comes after `seat`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn next_seat(seat: u8, players: u8) -> u8 {
    if seat + 1 == players { 0 } else { seat + 1 }
}

/// How many of the first `dealt` cards go to `seat`, dealt round the table from seat 0.
pub(super) const fn share(dealt: usize, seat: Seat, players: u8) -> usize {
    dealt.saturating_sub(seat.index()).div_ceil(players as usize)
}
