//! The betting of Glic and Primero.

use core::fmt;

use super::{
    error::{IllegalMove, SetupError, require},
    hands::MAX_HANDS,
    seats::{SeatBits, next_of, round_from, seats_where, to_seats},
    table::Table,
};
use crate::{
    Seat, Seats,
    text::{ParseError, Scanner},
};

/// The most that one bet adds.
pub(super) const MAX_BET: u8 = 4;
/// The most bets that a round has.
pub(super) const MAX_BETS: u8 = 4;

/// One round's betting, which everyone sees. It stays as it ended until the next round begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Betting {
    put_in: [u8; MAX_HANDS],
    /// The most that any seat has put in.
    stake: u8,
    pub(super) folded: SeatBits,
    bets: u8,
    turns_left: u8,
}

impl Betting {
    /// The counters that a seat has put in during this betting. Antes do not count.
    pub fn put_in(&self, seat: Seat) -> u8 {
        self.put_in.get(seat.index()).copied().unwrap_or(0)
    }

    /// What a seat must pay to call.
    pub fn owed(&self, seat: Seat) -> u8 {
        self.stake - self.put_in(seat)
    }

    /// How many bets have been made, of the four that a round may have.
    pub const fn bets(&self) -> u8 {
        self.bets
    }

    /// How many turns are left unless somebody bets, the present one included.
    pub const fn turns_left(&self) -> u8 {
        self.turns_left
    }

    /// The seats that have folded. Nobody folds in Primero.
    pub fn folded(&self) -> Seats {
        to_seats(self.folded)
    }

    /// Gives each seat `laps` turns, or none if a purse is empty. Returns whether anybody has a turn.
    #[inline]
    pub(super) fn open(&mut self, table: &Table, laps: u8) -> bool {
        let can_bet = table.funded() == table.seated;
        self.turns_left = if can_bet { laps * table.seated.count_ones() as u8 } else { 0 };
        can_bet
    }

    #[inline]
    const fn active(&self, table: &Table) -> SeatBits {
        table.seated & !self.folded
    }

    /// The largest bet that can be made now, which is the same for every seat.
    #[inline]
    pub(super) fn largest_bet(&self, table: &Table) -> u8 {
        let spare = |seat| table.purse(Seat::new(seat)) - u32::from(self.owed(Seat::new(seat)));
        let most = if self.bets < MAX_BETS { MAX_BET } else { 0 };
        round_from(self.active(table), 0).map(spare).fold(most.into(), u32::min) as u8
    }

    #[inline]
    pub(super) fn check_bet(&self, table: &Table, bet: u8) -> Result<(), IllegalMove> {
        require((1..=MAX_BET).contains(&bet), IllegalMove::BetSize)?;
        require(self.bets < MAX_BETS, IllegalMove::NoBetsLeft)?;
        let largest = self.largest_bet(table);
        require(bet <= largest, IllegalMove::BetTooHigh(largest))
    }

    /// `seat` pays what it owes and `bet` more, which is 0 for a call.
    #[inline]
    pub(super) fn pay(&mut self, table: &mut Table, seat: u8, bet: u8) {
        if bet > 0 {
            (self.stake, self.bets) = (self.stake + bet, self.bets + 1);
            // The bettor's own turn has yet to end.
            self.turns_left = self.active(table).count_ones() as u8;
        }
        table.pay(seat, self.owed(Seat::new(seat)).into());
        self.put_in[usize::from(seat)] = self.stake;
    }

    /// Ends the turn of `seat`, and returns whose is next, unless the betting is over.
    #[inline]
    pub(super) fn end_turn(&mut self, table: &Table, seat: u8) -> Option<u8> {
        self.turns_left -= 1;
        (self.turns_left > 0).then(|| next_of(self.active(table), seat))
    }

    /// The seats that owe nothing.
    #[inline]
    pub(super) fn contenders(&self, table: &Table) -> SeatBits {
        seats_where(table.seated, |seat| self.put_in[seat] == self.stake)
    }

    /// Validates a betting in which it is the turn of `seat`, or with `None` one that has ended.
    /// Returns the seat that made the last bet, if it is still being answered.
    #[inline]
    pub(super) fn check(
        &self,
        table: &Table,
        seat: Option<u8>,
        laps: u8,
    ) -> Result<Option<u8>, SetupError> {
        let agree = |holds| require(holds, SetupError::Betting);
        let (active, contenders) = (self.active(table), self.contenders(table));
        agree(self.bets <= MAX_BETS && (self.bets..=self.bets * MAX_BET).contains(&self.stake))?;
        let absent = !table.seated & ((1 << MAX_HANDS) - 1);
        agree(seats_where(absent, |seat| self.put_in[seat] > 0) == 0)?;
        agree(self.folded & (contenders | absent) == 0)?;
        let Some(seat) = seat else { return agree(self.turns_left == 0).map(|()| None) };

        let cannot_call = |seat| {
            let seat = Seat::new(seat as u8);
            table.purse(seat) < self.owed(seat).into()
        };
        agree(active >> seat & 1 == 1 && seats_where(active, cannot_call) == 0)?;
        let (count, left) = (active.count_ones() as u8, self.turns_left);
        if self.bets == 0 {
            agree((1..=laps * count).contains(&left) && table.funded() == table.seated)?;
            let taken = usize::from((laps * count - left) % count);
            return agree(table.in_order(active).nth(taken) == Some(seat)).map(|()| None);
        }
        agree((1..count).contains(&left))?;
        let mut seats = round_from(active, seat);
        agree(seats.by_ref().take(left.into()).all(|seat| contenders >> seat & 1 == 0))?;
        let bettor = seats.next().filter(|bettor| contenders >> bettor & 1 == 1);
        agree(bettor.is_some()).map(|()| bettor)
    }

    /// All that the seats have put in.
    #[inline]
    pub(super) fn total(&self) -> u32 {
        self.put_in.into_iter().map(u32::from).sum()
    }

    /// Reads what each seat has put in, with `f` after it if it has folded, then the bets and the turns left.
    #[inline]
    pub(super) fn read(scanner: &mut Scanner<'_>, table: &Table) -> Result<Self, ParseError> {
        let mut betting = Self::default();
        table.read_each(scanner, &mut |scanner, seat| {
            betting.put_in[seat] = scanner.number(0..=u8::MAX, "what a seat has put in")?;
            betting.stake = betting.stake.max(betting.put_in[seat]);
            betting.folded |= u8::from(scanner.eat("f")) << seat;
            Ok(())
        })?;
        betting.bets = scanner.number(0..=u8::MAX, "the number of bets")?;
        betting.turns_left = scanner.number(0..=u8::MAX, "the number of turns left")?;
        Ok(betting)
    }

    #[inline]
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, table: &Table) -> fmt::Result {
        for seat in 0..table.players.into() {
            let folded = if self.folded >> seat & 1 == 1 { "f" } else { "" };
            write!(f, "{}{}{folded}", if seat == 0 { " " } else { "/" }, self.put_in[seat])?;
        }
        write!(f, " {} {}", self.bets, self.turns_left)
    }
}
