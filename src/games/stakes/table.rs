//! The purses, the pot and the rounds of a match.

use alloc::vec::Vec;
use core::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{error::SetupError, narration::Log};
use crate::{
    Outcome, Points, Reason, Seat, Seats,
    board::bits::Bits,
    scene::Effect,
    text::{ParseError, Scanner, joined},
};

pub(super) const MAX_SEATS: usize = 8;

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

pub(super) fn to_seats(seats: SeatBits) -> Seats {
    round_from(seats, 0).map(Seat::new).collect()
}

/// Heaps of counters, such as the purses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heaps<const N: usize>(pub(super) [u32; N]);

impl<const N: usize> Heaps<N> {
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
    pub(super) fn divide(&mut self, winners: SeatBits, log: &mut Log<'_>) {
        let share = self.pot / winners.count_ones();
        for seat in self.in_order(winners) {
            *self.purse_mut(seat) += share;
            self.pot -= share;
            log.won(seat, "pot", share);
        }
    }

    /// Begins the next round, but for its ante. Returns `false` if the match is over instead.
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

    pub(super) fn scores(&self) -> Vec<Points> {
        Seat::each(self.players).map(|seat| Points::new(self.purse(seat) as i32)).collect()
    }

    #[inline]
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.is_over.then(|| Outcome::win(self.richest(), Reason::Score))
    }

    fn richest(&self) -> Seats {
        let most = self.purses.0.into_iter().max();
        Seat::each(self.players).filter(|&seat| Some(self.purse(seat)) == most).collect()
    }

    /// Validates the table, beside which lie `elsewhere` counters.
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
    pub(super) fn check_seat(&self, seat: u8) -> Result<(), SetupError> {
        if self.is_seated(seat) { Ok(()) } else { Err(SetupError::NoSuchSeat(Seat::new(seat))) }
    }

    /// Reads an item for each seat, separated by `/`.
    pub(super) fn read_each(
        &self,
        scanner: &mut Scanner<'_>,
        item: &mut dyn FnMut(&mut Scanner<'_>, usize) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        (0..self.players.into()).try_for_each(|seat| {
            if seat > 0 {
                scanner.expect("/", "`/` and the next seat's entry")?;
            }
            item(scanner, seat)
        })
    }

    /// Reads `round eldest purses pot`, with `over` before it if the match is.
    pub(super) fn read(&mut self, scanner: &mut Scanner<'_>) -> Result<(), ParseError> {
        self.is_over = scanner.eat("over");
        self.round = scanner.number(0..=u32::MAX, "the number of the round")?;
        self.eldest = scanner.number(0..=u8::MAX, "the eldest seat")?;
        { *self }.read_each(scanner, &mut |scanner, seat| {
            let expected = "a purse, or `-` for a seat that has left";
            let purse = scanner.or_dash(expected, |it| it.number(0..=u32::MAX, expected))?;
            self.seated &= !(u8::from(purse.is_none()) << seat);
            self.purses.0[seat] = purse.unwrap_or(0);
            Ok(())
        })?;
        self.pot = scanner.number(0..=u32::MAX, "the pot")?;
        Ok(())
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let purse = |seat: Seat| {
            crate::text::list_or_dash(self.is_seated(seat.number()).then(|| self.purse(seat)))
        };
        let purses = joined(Seat::each(self.players).map(purse), "/");
        let over = if self.is_over { "over " } else { "" };
        write!(f, "{over}{} {} {purses} {}", self.round, self.eldest, self.pot)
    }
}

/// Reads the `:3` that follows a word.
pub(super) fn read_argument(
    scanner: &mut Scanner<'_>,
    expected: &'static str,
) -> Result<u8, ParseError> {
    scanner.expect(":", "`:`")?;
    scanner.number(0..=u8::MAX, expected)
}

/// Reads one of `words`, of which none begins a later one, and returns its index.
pub(super) fn read_word(
    scanner: &mut Scanner<'_>,
    words: &[&str],
    expected: &'static str,
) -> Result<usize, ParseError> {
    words.iter().position(|word| scanner.eat(word)).ok_or_else(|| scanner.error(expected))
}

/// Writes the methods of `GameState` that a position's `table()` answers.
macro_rules! table_answers {
    () => {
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
pub(super) use table_answers;
