//! The purses, the pot and the rounds of a match.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::{
    error::SetupError,
    narration::Log,
    seats::{SeatBits, next_of, round_from, seats_where, to_seats},
};
use crate::{Outcome, Points, Reason, Seat, Seats, scene::Effect};

pub(super) const MAX_SEATS: usize = 8;

/// Heaps of counters, such as the purses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heaps<const N: usize>(pub(super) [u32; N]);

impl<const N: usize> Heaps<N> {
    #[inline]
    pub(super) fn total(&self) -> u64 {
        self.0.iter().copied().map(u64::from).sum()
    }
}

/// An array hashes its bytes, which would give other keys on a big-endian machine.
impl<const N: usize> Hash for Heaps<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&heap| hasher.write_u32(heap));
    }
}

/// The purses, the pot and the round of a match for stakes. Everyone sees all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("chips", "stack", "bankroll"))]
pub struct Table {
    pub(super) purses: Heaps<MAX_SEATS>,
    pub(super) pot: u32,
    pub(super) round: u32,
    pub(super) eldest: u8,
    /// The seats that had counters when this round began.
    pub(super) seated: SeatBits,
    pub(super) is_over: bool,
    // The options.
    pub(super) players: u8,
    pub(super) rounds: u32,
    pub(super) first_purse: u32,
}

impl Table {
    /// The counters in a seat's purse, which are its score.
    #[inline]
    pub fn purse(&self, seat: Seat) -> u32 {
        self.purses.0.get(seat.index()).copied().unwrap_or(0)
    }

    /// The counters in the pot.
    pub const fn pot(&self) -> u32 {
        self.pot
    }

    /// The number of this round, from 1. When the match is over, that of its last.
    pub const fn round(&self) -> u32 {
        self.round
    }

    /// The seat that has the first turn in this round.
    pub const fn eldest(&self) -> Seat {
        Seat::new(self.eldest)
    }

    /// The seats in this round. The others had empty purses when it began, and have left the match.
    pub fn seats(&self) -> Seats {
        to_seats(self.seated)
    }

    /// The first round, before its ante.
    #[inline]
    pub(super) fn new(players: u8, rounds: u32, first_purse: u32) -> Self {
        let mut purses = Heaps([0; MAX_SEATS]);
        purses.0[..players.into()].fill(first_purse);
        let (seated, is_over) = (u8::MAX >> (8 - players), false);
        Self { purses, pot: 0, round: 1, eldest: 0, seated, is_over, players, rounds, first_purse }
    }

    #[inline]
    pub(super) fn in_order(&self, seats: SeatBits) -> impl Iterator<Item = u8> + use<> {
        round_from(seats, self.eldest)
    }

    #[inline]
    pub(super) const fn next_seat(&self, seat: u8) -> u8 {
        next_of(self.seated, seat)
    }

    #[inline]
    pub(super) const fn is_seated(&self, seat: u8) -> bool {
        seat < self.players && self.seated >> seat & 1 == 1
    }

    /// The seats whose turn in a round comes before that of `seat`.
    #[inline]
    pub(super) fn before(&self, seat: u8) -> SeatBits {
        let earlier = self.in_order(self.seated).take_while(|&other| other != seat);
        earlier.fold(0, |seats, other| seats | 1 << other)
    }

    /// The seats that have counters.
    #[inline]
    pub(super) fn funded(&self) -> SeatBits {
        seats_where(self.seated, |seat| self.purses.0[seat] > 0)
    }

    #[inline]
    pub(super) const fn purse_mut(&mut self, seat: u8) -> &mut u32 {
        &mut self.purses.0[seat as usize % MAX_SEATS]
    }

    #[inline]
    pub(super) const fn pay(&mut self, seat: u8, counters: u32) {
        *self.purse_mut(seat) -= counters;
        self.pot += counters;
    }

    #[inline]
    pub(super) fn ante(&mut self) {
        self.in_order(self.seated).for_each(|seat| self.pay(seat, 1));
    }

    /// Gives each of `winners` an equal share of the pot, in which the remainder stays.
    #[inline]
    pub(super) fn divide(&mut self, winners: SeatBits, log: &mut Log<'_>) {
        let share = self.pot / winners.count_ones();
        for seat in self.in_order(winners) {
            *self.purse_mut(seat) += share;
            self.pot -= share;
            log.won(seat, "pot", share);
        }
    }

    /// Begins the next round, but for its ante. Returns `false` if the match is over instead.
    #[inline]
    pub(super) fn next_round(&mut self, log: &mut Log<'_>) -> bool {
        self.is_over = !self.has_next_round();
        if !self.is_over {
            let leaving = self.seated & !self.funded();
            self.seated ^= leaving;
            (self.round, self.eldest) = (self.round + 1, self.next_seat(self.eldest));
            for seat in self.in_order(leaving) {
                log.tell(|| Effect::LeftMatch(Seat::new(seat)));
            }
            log.tell(|| Effect::RoundBegan { number: self.round, eldest: self.eldest() });
        }
        !self.is_over
    }

    fn has_next_round(&self) -> bool {
        self.round < self.rounds && self.funded().count_ones() >= 2
    }

    #[inline]
    pub(super) fn scores(&self) -> Vec<Points> {
        Seat::each(self.players).map(|seat| Points::new(self.purse(seat) as i32)).collect()
    }

    #[inline]
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.is_over.then(|| Outcome::win(self.richest(), Reason::Score))
    }

    #[inline]
    fn richest(&self) -> Seats {
        let most = self.purses.0.into_iter().max();
        Seat::each(self.players).filter(|&seat| Some(self.purse(seat)) == most).collect()
    }

    /// Validates the table, beside which lie `elsewhere` counters.
    #[inline]
    pub(super) fn check(&self, elsewhere: u64) -> Result<(), SetupError> {
        let found = self.purses.total() + u64::from(self.pot) + elsewhere;
        let expected = u64::from(self.players) * u64::from(self.first_purse);
        if !(1..=self.rounds).contains(&self.round) {
            Err(SetupError::Round)
        } else if found != expected {
            Err(SetupError::Counters { found, expected })
        } else if self.eldest >= self.players {
            Err(SetupError::NoSuchSeat(self.eldest()))
        } else if !self.is_seated(self.eldest) || self.seated.count_ones() < 2 {
            Err(SetupError::TooFewSeats)
        } else if self.is_over && self.has_next_round() {
            Err(SetupError::NotOver)
        } else {
            Ok(())
        }
    }

    /// Validates the seat whose turn it is.
    #[inline]
    pub(super) fn check_seat(&self, seat: u8) -> Result<(), SetupError> {
        if self.is_seated(seat) { Ok(()) } else { Err(SetupError::NoSuchSeat(Seat::new(seat))) }
    }
}

/// Writes the methods of `GameState` that a position's `table()` answers.
macro_rules! ask_table {
    () => {
        $crate::engine::scene_for_bot!();

        #[inline]
        fn seat_count(&self) -> u8 {
            self.table().players
        }

        #[inline]
        fn is_over(&self) -> bool {
            self.table().is_over
        }

        #[inline]
        fn outcome(&self) -> Option<$crate::Outcome> {
            self.table().outcome()
        }

        #[inline]
        fn scores(&self) -> Option<alloc::vec::Vec<$crate::Points>> {
            Some(self.table().scores())
        }

        #[inline]
        fn is_out(&self, seat: $crate::Seat) -> bool {
            seat.number() < self.table().players && !self.table().is_seated(seat.number())
        }

        #[inline]
        fn parse_move(&self, text: &str) -> Result<Self::Move, $crate::ParseError> {
            text.parse()
        }
    };
}
pub(super) use ask_table;
