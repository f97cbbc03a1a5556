//! A set of seats.

use core::fmt;

use super::Seat;

/// A set of seats.
///
/// ```
/// use ludorum::{Seat, Seats};
///
/// let others = Seats::all(3).without(Seat::SECOND);
/// assert_eq!(others.iter().map(Seat::number).collect::<Vec<_>>(), [0, 2]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats([u64; 4]);

impl Seats {
    /// No seat.
    pub const EMPTY: Self = Self([0; 4]);

    /// Every seat at a table of `count`.
    pub fn all(count: u8) -> Self {
        Seat::each(count).collect()
    }

    /// This set and `seat`.
    #[must_use]
    #[inline]
    pub const fn with(mut self, seat: Seat) -> Self {
        self.0[seat.index() / 64] |= 1 << (seat.number() % 64);
        self
    }

    /// This set less `seat`.
    #[must_use]
    #[inline]
    pub const fn without(mut self, seat: Seat) -> Self {
        self.0[seat.index() / 64] &= !(1 << (seat.number() % 64));
        self
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0[seat.index() / 64] >> (seat.number() % 64) & 1 == 1
    }

    /// How many seats are in the set.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds no seat.
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// The seats, rising.
    pub const fn iter(self) -> SeatIter {
        SeatIter(self)
    }
}

/// The seats of a [`Seats`], rising.
#[derive(Clone, Debug)]
pub struct SeatIter(Seats);

impl Iterator for SeatIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let (index, word) = (0..).zip(self.0.0).find(|&(_, word)| word != 0)?;
        let seat = Seat::new(64 * index + word.trailing_zeros() as u8);
        self.0 = self.0.without(seat);
        Some(seat)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for SeatIter {}

impl core::iter::FusedIterator for SeatIter {}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatIter;

    fn into_iter(self) -> SeatIter {
        self.iter()
    }
}

impl Extend<Seat> for Seats {
    fn extend<I: IntoIterator<Item = Seat>>(&mut self, seats: I) {
        *self = seats.into_iter().fold(*self, Self::with);
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::EMPTY.with(seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Seat::number)).finish()
    }
}
