//! Drawing a whole position of Hearts from what one observer knows.
//!
//! Each of the 52 cards is given a place that tells its story in this hand. Places 0 to 3 are what
//! the seats held when the tricks began, or hold so far if they have not, less any discards.

use super::{
    super::cards::{Card, CardSet},
    CLUBS, DEALT, KITTY, MAX_SEATS, POINT_CARDS, Phase, Position, Table, View,
    places::{Deal, PLACES, Places},
};
use crate::{Rng, Seat, SeededRng};

/// The kitty's cards that have not been discarded or, during the deal, the stock.
const KITTY_KEPT: usize = 4;
const KITTY_DISCARDED: usize = 5;
/// The cards that the kitty's taker discarded from its own hand.
const OWN_DISCARDED: usize = 6;

/// The places of what `seat` held before the kitty was taken.
fn before_kitty(table: &Table, seat: usize) -> [usize; 2] {
    [seat, if table.kitty_taker().map(Seat::index) == Some(seat) { OWN_DISCARDED } else { seat }]
}

/// The places of what `seat` has held since the kitty was taken, if it has been.
fn after_kitty(table: &Table, seat: usize) -> [usize; 2] {
    [seat, if table.kitty_taker().map(Seat::index) == Some(seat) { KITTY_KEPT } else { seat }]
}

/// A position that gives `view`, or `None` if there is none.
#[inline]
pub(super) fn draw(view: &View, rng: &mut SeededRng) -> Option<Position> {
    let table = view.table();
    if table.phase == Phase::Over {
        return Some(Position::undealt(*table));
    }
    let mut places = empty_places(table);
    learn_from_own_cards(&mut places, view);
    learn_from_tricks(&mut places, table);
    let mut cases: [_; KITTY as usize + 1] =
        core::array::from_fn(|count| case(places, table, count)?.begin());
    loop {
        if let Some(cards) = take_one(&mut cases, rng)?.finish(rng) {
            return Some(assemble(view, cards, rng));
        }
    }
}

/// The places as they would be with no discards, open to any card.
#[inline]
fn empty_places(table: &Table) -> Places {
    let mut sizes = [0; PLACES];
    for seat in table.seats() {
        sizes[seat.index()] = match table.phase {
            Phase::Dealing => table.hand_size(seat),
            _ => (DEALT / table.rules.players).into(),
        };
    }
    sizes[KITTY_KEPT] = CardSet::ALL.len() - sizes.iter().sum::<usize>();
    Places { sizes, allowed: [CardSet::ALL; PLACES] }
}

#[inline]
fn learn_from_own_cards(places: &mut Places, view: &View) {
    let (table, Some(seat)) = (view.table(), view.seat()) else { return };
    let holder = if table.opener.is_some() { table.recipient(seat) } else { seat.index() };
    places.confine(view.hand(), &after_kitty(table, seat.index()));
    places.confine(view.passed(), &before_kitty(table, holder));
    places.confine(view.received(), &before_kitty(table, seat.index()));
    places.confine(view.kitty(), &[KITTY_KEPT, KITTY_DISCARDED]);
    places.confine(view.discards(), &[OWN_DISCARDED, KITTY_DISCARDED]);
    // The observer's cards fill its places, so the other cards need not be tried there.
    let own = view.hand() | view.passed() | table.played();
    places.bar(!own, &[seat.index()]);
}

#[inline]
fn learn_from_tricks(places: &mut Places, table: &Table) {
    let Some(opener) = table.opener else { return };
    let mut then = Table::new(table.rules, table.scores, table.direction);
    then.open(opener);
    for &card in table.plays() {
        let seat = then.mover();
        let held = match then.kitty_taker() {
            Some(_) => after_kitty(table, seat),
            None => before_kitty(table, seat),
        };
        places.confine(card.into(), &after_kitty(&then, seat));
        places.bar(lacked(&then, card) - then.played(), &held);
        if then.played == 0 {
            places.confine(lowest_clubs(card.rank() as usize), &[KITTY_KEPT, KITTY_DISCARDED]);
        }
        then.replay(card);
    }
}

/// The cards that a seat cannot have held, since it played `card` at `table`.
#[inline]
fn lacked(table: &Table, card: Card) -> CardSet {
    if table.wanted().contains(card) {
        CardSet::EMPTY
    } else if table.is_first_trick() && POINT_CARDS.contains(card) {
        !POINT_CARDS
    } else {
        table.wanted()
    }
}

#[inline]
fn lowest_clubs(count: usize) -> CardSet {
    CLUBS.iter().take(count).collect()
}

/// Settles the one thing that places cannot say, by how many of the kitty's cards it concerns:
/// those that were discarded or, before the first lead, the clubs below the one to be led.
#[inline]
fn case(mut places: Places, table: &Table, count: usize) -> Option<Places> {
    if let Some(taker) = table.kitty_taker() {
        let own = usize::from(table.discarded()).checked_sub(count)?;
        places.sizes[taker.index()] -= own;
        places.sizes[OWN_DISCARDED] = own;
        places.sizes[KITTY_KEPT] -= count;
        places.sizes[KITTY_DISCARDED] = count;
    } else if let Some(opener) = table.opener.filter(|_| table.played == 0) {
        places.confine(lowest_clubs(count), &[KITTY_KEPT]);
        places.confine(lowest_clubs(count + 1) - lowest_clubs(count), &[opener.index()]);
    } else if count > 0 {
        return None;
    }
    Some(places)
}

/// Takes out one of `cases`, the likelier the more ways it has to be finished.
#[inline]
fn take_one(cases: &mut [Option<Deal>], rng: &mut SeededRng) -> Option<Deal> {
    let fraction = (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
    let mut ticket = fraction * cases.iter().flatten().map(Deal::ways).sum::<f64>();
    let mut chosen = None;
    for case in cases {
        if let Some(ways) = case.as_ref().map(Deal::ways).filter(|_| ticket >= 0.0) {
            ticket -= ways;
            chosen = Some(case);
        }
    }
    chosen?.take()
}

/// The position in which the places have these cards, with the unseen passes drawn to fit.
fn assemble(view: &View, cards: [CardSet; PLACES], rng: &mut SeededRng) -> Position {
    let table = *view.table();
    let of = |[first, second]: [usize; 2]| cards[first] | cards[second];
    let mut hands = [CardSet::EMPTY; MAX_SEATS];
    let mut passed = hands;
    for seat in table.seats() {
        let holder = if table.opener.is_some() { table.recipient(seat) } else { seat.index() };
        passed[seat.index()] = match Some(seat) {
            seat if seat == view.seat() => view.passed(),
            seat if seat == view.giver() => view.received(),
            _ => of(before_kitty(&table, holder)).pick_several(table.picked(seat), rng),
        };
        let gone = if table.opener.is_some() { table.played() } else { passed[seat.index()] };
        hands[seat.index()] = of(after_kitty(&table, seat.index())) - gone;
    }
    let stock = of([KITTY_KEPT, KITTY_DISCARDED]);
    Position { table, hands, passed, stock, discards: of([OWN_DISCARDED, KITTY_DISCARDED]) }
}
