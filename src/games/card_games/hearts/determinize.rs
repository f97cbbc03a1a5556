//! Determinization: sampling a whole position of Hearts from what one observer knows.
//!
//! Each of the 52 cards is given a place that tells its story in this hand. Places 0 to 3 are what
//! the seats held when the tricks began, or hold so far if they have not, less any discards.

use super::{
    super::cards::{Card, CardSet},
    CLUBS, DEALT, KITTY, MAX_SEATS, POINT_CARDS, Phase, Position, Table, View,
};
use crate::{Rng, Seat, SeededRng, cpu::Cpu};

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
pub(super) fn determinize(view: &View, rng: &mut SeededRng) -> Option<Position> {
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

/// The position in which the places have these cards, with the unseen passes sampled to fit.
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

const PLACES: usize = 7;

/// How many swaps are tried for each card that has a choice of places. Each try is as likely as
/// its reverse, so together they even out the odds that dealing one card at a time leaves.
const SWAPS_PER_CARD: usize = 6;

const FACTORIALS: [f64; 53] = {
    let mut factorials = [1.0; 53];
    let mut n = 1;
    while n < factorials.len() {
        factorials[n] = factorials[n - 1] * n as f64;
        n += 1;
    }
    factorials
};

/// Places to deal into at random. Their sizes add up to the deck, and each takes only some cards.
#[derive(Clone, Copy)]
struct Places {
    sizes: [usize; PLACES],
    allowed: [CardSet; PLACES],
}

impl Places {
    /// Lets `cards` lie only in `places`.
    #[inline]
    fn confine(&mut self, cards: CardSet, places: &[usize]) {
        for (place, allowed) in self.allowed.iter_mut().enumerate() {
            if !places.contains(&place) {
                *allowed -= cards;
            }
        }
    }

    /// Keeps `cards` out of `places`.
    #[inline]
    fn bar(&mut self, cards: CardSet, places: &[usize]) {
        places.iter().for_each(|&place| self.allowed[place] -= cards);
    }

    /// Places the cards that have no choice. `None` if they do not fit, or one has no place at all.
    #[inline]
    fn begin(&self) -> Option<Deal> {
        let mut allowed = self.allowed;
        let (mut placeable, mut free) = (CardSet::EMPTY, CardSet::EMPTY);
        for (allowed, size) in allowed.iter_mut().zip(self.sizes) {
            if size == 0 {
                *allowed = CardSet::EMPTY;
            }
            free |= placeable & *allowed;
            placeable |= *allowed;
        }
        let held = allowed.map(|allowed| allowed - free);
        let mut room = self.sizes;
        for (room, held) in room.iter_mut().zip(held) {
            *room = room.checked_sub(held.len())?;
        }
        (placeable == CardSet::ALL).then_some(Deal { allowed, held, room, free })
    }
}

/// A deal in which the `free` cards have yet to be placed.
#[derive(Clone, Copy)]
struct Deal {
    allowed: [CardSet; PLACES],
    held: [CardSet; PLACES],
    room: [usize; PLACES],
    free: CardSet,
}

impl Deal {
    /// How many ways there would be to finish, if each free card could go anywhere.
    #[inline]
    fn ways(&self) -> f64 {
        self.room.iter().fold(FACTORIALS[self.free.len()], |ways, &room| ways / FACTORIALS[room])
    }

    /// The cards of each place, or `None` if there is no way to finish.
    fn finish(mut self, rng: &mut SeededRng) -> Option<[CardSet; PLACES]> {
        let open = (0..PLACES).filter(|&place| self.room[place] > 0);
        let anywhere = open.fold(self.free, |cards, place| cards & self.allowed[place]);
        let choosy = self.free - anywhere;
        for card in choosy.iter().chain(anywhere) {
            let place = self.find_place(card, rng)?;
            self.held[place] |= card.into();
            self.room[place] -= 1;
        }
        if !choosy.is_empty() {
            self.mix(rng);
        }
        Some(self.held)
    }

    /// A place with room for `card`, the likelier the more room it has.
    #[inline]
    fn find_place(&mut self, card: Card, rng: &mut SeededRng) -> Option<usize> {
        let mut total = 0;
        let running: [usize; PLACES] = core::array::from_fn(|place| {
            total += self.room[place] * usize::from(self.allowed[place].contains(card));
            total
        });
        if total > 0 {
            let ticket = rng.below(total as u32) as usize;
            return Some(running.iter().filter(|&&sum| sum <= ticket).count());
        }
        let mut tried = [false; PLACES];
        (0..PLACES).find(|&place| {
            self.allowed[place].contains(card) && self.make_room(place, &mut tried, rng)
        })
    }

    /// Moves a card out of `place` if it is full, making room elsewhere in turn: an augmenting
    /// path, so it fails only where no deal exists.
    fn make_room(&mut self, place: usize, tried: &mut [bool; PLACES], rng: &mut SeededRng) -> bool {
        if core::mem::replace(&mut tried[place], true) {
            return false;
        } else if self.room[place] > 0 {
            return true;
        }
        for other in 0..PLACES {
            let movable = self.held[place] & self.allowed[other];
            if !movable.is_empty() && self.make_room(other, tried, rng) {
                let card = movable.pick(rng, Cpu::BASELINE).into();
                self.held[place] -= card;
                self.held[other] |= card;
                self.room[place] += 1;
                self.room[other] -= 1;
                return true;
            }
        }
        false
    }

    #[inline]
    fn mix(&mut self, rng: &mut SeededRng) {
        let mut slots = [(0, CardSet::EMPTY); 52];
        let placed = (0..PLACES).flat_map(|place| {
            (self.held[place] & self.free).iter().map(move |card| (place, card.into()))
        });
        let len = slots.iter_mut().zip(placed).map(|(slot, placed)| *slot = placed).count();
        let slots = &mut slots[..len];
        for first in (0..len).cycle().take(SWAPS_PER_CARD * len) {
            let second = rng.below(len as u32) as usize;
            let ((here, card), (there, other)) = (slots[first], slots[second]);
            let barred = (card - self.allowed[there]) | (other - self.allowed[here]);
            let change =
                core::hint::select_unpredictable(barred.is_empty(), card ^ other, CardSet::EMPTY);
            slots[first].1 = card ^ change;
            slots[second].1 = other ^ change;
        }
        self.held = self.held.map(|held| held - self.free);
        slots.iter().for_each(|&(place, card)| self.held[place] |= card);
    }
}
