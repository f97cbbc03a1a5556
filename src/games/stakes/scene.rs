//! The table, the betting and the hands in a scene.

use alloc::{vec, vec::Vec};

use super::{
    betting::{Betting, MAX_BET, MAX_BETS},
    hands::{Hands, Piles},
    seats::{SeatBits, round_from},
    table::Table,
};
use crate::{
    Seat,
    cards::Card,
    games::card_games::scene::{FACE_DOWN, deck, kind_of, moving_cards},
    scene::{
        BestScore, Counter, CounterRole, Detail, Equipment, Mark, MoveInfo, MoveKind, Piece, Place,
        PlaceRole, Zone, ZoneStyle,
        table::{CARD, ROW, RoundTable},
    },
};

// The indices of the marks that every game has. Each goes on a seat's first place.
const ELDEST: usize = 0;
const LEFT: usize = 1;
/// The seat whose turn it is, or for which chance throws or deals.
const ACTING: usize = 2;
/// The index of a game's first mark of its own.
pub(super) const OWN_MARKS: usize = 3;

/// Gives a scene's details. The counters come in the order of the equipment, so none needs an index.
pub(super) struct Details<'a> {
    pub(super) visit: &'a mut dyn FnMut(Detail<'_>),
    counters: usize,
}

impl Details<'_> {
    /// The value of the next counter, which is left out of the scene if it has none.
    #[inline]
    pub(super) fn count(&mut self, value: Option<impl Into<i64>>) {
        value.into_iter().for_each(|it| (self.visit)(Detail::Counter(self.counters, it.into())));
        self.counters += 1;
    }

    /// The value of the next counter, which is left out of the scene if it is 0.
    #[inline]
    pub(super) fn count_any(&mut self, value: impl Into<i64>) {
        self.count(Some(value.into()).filter(|&value| value != 0));
    }

    #[inline]
    pub(super) fn mark(&mut self, mark: usize, seats: SeatBits) {
        round_from(seats, 0).for_each(|seat| (self.visit)(Detail::Mark(mark, seat.into())));
    }
}

impl Table {
    pub(super) const fn round_table(&self) -> RoundTable {
        RoundTable { seats: self.players }
    }

    #[inline]
    pub(super) fn all_counters(&self) -> i64 {
        i64::from(self.players) * i64::from(self.first_purse)
    }

    /// What every game has. `places` begin with one for each seat.
    #[inline]
    pub(super) fn equipment(&self, places: Vec<Place>, acting: Mark) -> Equipment {
        let purse = Counter::new("purse", 0..=self.all_counters()).with_role(CounterRole::Score);
        Equipment::new(self.round_table().players())
            .with_zone(Zone::new("table", ZoneStyle::Table), places)
            .with_counter(Counter::new("round", 1..=self.rounds.into()))
            .with_counter(Counter::new("pot", 0..=self.all_counters()))
            .with_counter_for_each_seat(purse)
            .with_counter(Counter::new("over", 0..=1).unshown())
            .with_mark(Mark::new("eldest"))
            .with_mark(Mark::new("left the match"))
            .with_mark(acting)
            .with_best_score(BestScore::Highest)
    }

    #[inline]
    pub(super) fn details<'a>(
        &self,
        acting: u8,
        visit: &'a mut dyn FnMut(Detail<'_>),
    ) -> Details<'a> {
        let mut details = Details { visit, counters: 0 };
        details.count(Some(self.round));
        details.count(Some(self.pot));
        Seat::each(self.players).for_each(|seat| details.count(Some(self.purse(seat))));
        details.count_any(self.is_over);
        details.mark(ELDEST, 1 << self.eldest);
        details.mark(LEFT, !self.seated & u8::MAX >> (8 - self.players));
        details.mark(ACTING, 1 << acting);
        details
    }

    // The indices of a card game's places. Its own follow the pot.

    #[inline]
    pub(super) fn shown_place(&self, seat: u8) -> usize {
        usize::from(self.players + seat)
    }

    #[inline]
    pub(super) fn laid_place(&self, seat: u8) -> usize {
        usize::from(2 * self.players + seat)
    }

    #[inline]
    pub(super) fn stock_place(&self) -> usize {
        usize::from(3 * self.players)
    }

    #[inline]
    pub(super) fn pot_place(&self) -> usize {
        self.stock_place() + 1
    }

    /// What both card games have. `laid` names the cards that have left a seat's hand.
    #[inline]
    pub(super) fn card_equipment(&self, laid: &'static str, own: Vec<Place>) -> Equipment {
        let table = self.round_table();
        let reach = if self.players > 4 { 0.8 } else { 0.57 };
        let places = (table.ring("hand", PlaceRole::Hand, reach + 0.39, ROW))
            .chain(table.ring_aside("shown cards", PlaceRole::Play, reach, -1.35, ROW))
            .chain(table.ring_aside(laid, PlaceRole::Play, reach, 1.35, ROW))
            .chain([RoundTable::middle("stock", PlaceRole::Pile, -1.3, CARD), pot(0.0)]);
        let put_in = Counter::new("put in", 0..=(MAX_BETS * MAX_BET).into());
        self.equipment(places.chain(own).collect(), Mark::new("acting").unshown())
            .with_kinds(deck())
            .with_counter_for_each_seat(put_in)
            .with_counter(Counter::new("bets", 0..=MAX_BETS.into()))
            .with_counter(Counter::new("turns left", 0..=2 * i64::from(self.players)).unshown())
    }

    #[inline]
    pub(super) fn dealing(&self, card: Card, to: usize) -> MoveInfo {
        moving_cards(MoveKind::Deal, vec![kind_of(card)], self.stock_place(), to)
    }
}

#[inline]
pub(super) fn pot(offset: f32) -> Place {
    RoundTable::middle("pot", PlaceRole::Pile, offset, CARD)
}

impl Betting {
    #[inline]
    pub(super) fn details(&self, table: &Table, details: &mut Details<'_>) {
        Seat::each(table.players).for_each(|seat| details.count_any(self.put_in(seat)));
        details.count_any(self.bets());
        details.count_any(self.turns_left());
    }

    /// A call, or a bet of so many counters more than `seat` owes.
    #[inline]
    pub(super) fn describe(&self, table: &Table, seat: u8, bet: Option<u8>) -> MoveInfo {
        let owed = self.owed(Seat::new(seat));
        let word = match bet {
            None => "call",
            Some(_) if owed > 0 => "raise by",
            Some(_) => "bet",
        };
        let (to, amount) = (Some(table.pot_place()), Some(bet.unwrap_or(owed).into()));
        MoveInfo { to, amount, ..MoveInfo::new(MoveKind::Bet).with_word(word) }
    }
}

impl Hands {
    /// A card that has been shown lies apart from its hand, so that its holder sees which those are.
    #[inline]
    pub(super) fn for_each_piece(&self, table: &Table, pack: usize, visit: &mut dyn FnMut(Piece)) {
        let mut lay = |place, piles: &Piles, seat: usize, except| {
            let faces = (piles.cards[seat] - except).iter().map(kind_of);
            let backs = core::iter::repeat_n(FACE_DOWN, piles.face_down(seat));
            faces.chain(backs).for_each(|kind| visit(Piece::new(place, kind, None)));
        };
        for seat in 0..table.players {
            let (index, none) = (usize::from(seat), Default::default());
            lay(index, &self.held, index, self.shown.cards[index]);
            lay(table.shown_place(seat), &self.shown, index, none);
            lay(table.laid_place(seat), &self.laid, index, none);
        }
        let stock = pack - self.held.total() - self.laid.total();
        (0..stock).for_each(|_| visit(Piece::new(table.stock_place(), FACE_DOWN, None)));
    }
}

/// The same move, with its cards face down.
#[inline]
pub(super) fn face_down(mut info: MoveInfo) -> MoveInfo {
    info.cards.fill(FACE_DOWN);
    info
}
