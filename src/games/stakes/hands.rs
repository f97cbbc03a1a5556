//! The cards of one round of Glic or Primero.

use core::fmt;

use super::{
    error::{SetupError, require},
    narration::Log,
    seats::SeatBits,
    table::Table,
};
use crate::{
    Rng, Seat,
    cards::{Card, CardSet},
    cpu,
    engine::setup::PerSeat,
    text::{ParseError, Scanner, joined},
};

pub(super) const MAX_HANDS: usize = 6;
pub(super) const HAND_SIZE: u8 = 4;

/// A pile of cards for each seat. In a view, the cards that lie face down are only counted.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Piles {
    pub(super) cards: [CardSet; MAX_HANDS],
    pub(super) sizes: [u8; MAX_HANDS],
}

impl Piles {
    #[inline]
    pub(super) fn of(&self, seat: Seat) -> CardSet {
        self.cards.get(seat.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn size(&self, seat: Seat) -> usize {
        self.sizes.get(seat.index()).map_or(0, |&size| size.into())
    }

    #[inline]
    pub(super) fn face_down(&self, seat: usize) -> usize {
        usize::from(self.sizes[seat]) - self.cards[seat].len()
    }

    #[inline]
    pub(super) fn all(&self) -> CardSet {
        self.cards.into_iter().fold(CardSet::EMPTY, |all, cards| all | cards)
    }

    #[inline]
    pub(super) fn total(&self) -> usize {
        self.sizes.into_iter().map(usize::from).sum()
    }

    #[inline]
    pub(super) fn add(&mut self, seat: u8, card: Card) {
        let seat = usize::from(seat);
        (self.cards[seat], self.sizes[seat]) = (self.cards[seat].with(card), self.sizes[seat] + 1);
    }

    /// Turns a seat's face-down cards up, as random ones of `allowed`, which it takes out of `unseen`.
    #[inline]
    pub(super) fn fill(
        &mut self,
        seat: usize,
        unseen: &mut CardSet,
        allowed: CardSet,
        rng: &mut impl Rng,
    ) {
        let picked = (*unseen & allowed).pick_several(self.face_down(seat), rng);
        (self.cards[seat], *unseen) = (self.cards[seat] | picked, *unseen - picked);
    }

    /// Reads piles such as `2c,Qs/-/As,?3`. Only a view has cards face down.
    #[inline]
    fn read(scanner: &mut Scanner<'_>, table: &Table, is_view: bool) -> Result<Self, ParseError> {
        let mut piles = Self::default();
        table.read_each(scanner, &mut |scanner, seat| {
            let mut backs = 0;
            scanner.list_or_dash(|scanner| {
                let before = *scanner;
                if is_view && backs == 0 && scanner.eat("?") {
                    backs = scanner.number(1..=52, "how many cards lie face down")?;
                    return Ok(());
                }
                let card = Card::read(scanner)?;
                require(!piles.cards[seat].contains(card), before.error("a card not listed yet"))
                    .map(|()| piles.add(seat as u8, card))
            })?;
            piles.sizes[seat] += backs;
            Ok(())
        })?;
        Ok(piles)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, table: &Table) -> fmt::Result {
        (0..table.players.into()).try_for_each(|seat| {
            f.write_str(if seat == 0 { " " } else { "/" })?;
            match (self.cards[seat], self.face_down(seat)) {
                (cards, 0) => write!(f, "{cards}"),
                (CardSet::EMPTY, backs) => write!(f, "?{backs}"),
                (cards, backs) => write!(f, "{},?{backs}", joined(cards, ",")),
            }
        })
    }
}

/// Where the cards of a round are. Those that are nowhere here are the stock.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Hands {
    pub(super) held: Piles,
    /// The cards that everyone has been shown.
    pub(super) shown: Piles,
    /// The cards that have left the hands: played in Glic, and discarded in Primero.
    pub(super) laid: Piles,
}

impl Hands {
    /// Validates the hands of a deal that is set.
    #[inline]
    pub(super) fn of_deal(
        table: &Table,
        hands: &PerSeat<CardSet>,
        pack: CardSet,
    ) -> Result<Self, SetupError> {
        if let Some(seat) = hands.last_seat().filter(|seat| seat.number() >= table.players) {
            return Err(SetupError::NoSuchSeat(seat));
        }
        let cards = hands.to_array();
        let held = Piles { cards, sizes: cards.map(|cards: CardSet| cards.len() as u8) };
        let hands = Self { held, ..Self::default() };
        hands.check(table, pack, &|seat| held.sizes[seat] == HAND_SIZE).map(|()| hands)
    }

    /// The cards of `pack` that are in no hand and have been in none.
    #[inline]
    pub(super) fn stock(&self, pack: CardSet) -> CardSet {
        pack - self.held.all() - self.laid.all()
    }

    #[inline]
    pub(super) fn is_full(&self, seat: u8) -> bool {
        self.held.sizes[usize::from(seat)] == HAND_SIZE
    }

    /// Moves a card from a seat's hand to the table before it.
    #[inline]
    pub(super) fn lay(&mut self, seat: u8, card: Card) {
        self.laid.add(seat, card);
        for piles in [&mut self.held, &mut self.shown] {
            let seat = usize::from(seat);
            piles.sizes[seat] -= u8::from(piles.cards[seat].contains(card));
            piles.cards[seat] = piles.cards[seat].without(card);
        }
    }

    #[inline]
    pub(super) fn show(&mut self, seat: u8, cards: CardSet) {
        let seat = usize::from(seat);
        self.shown.cards[seat] |= cards;
        self.shown.sizes[seat] = self.shown.cards[seat].len() as u8;
    }

    /// Gives the pot to one of `contenders`, and returns it. If there are several, they show their
    /// hands, and the earliest of the best wins. `rank` says what a hand is, and whether it may win.
    #[inline]
    pub(super) fn showdown<R: Ord + fmt::Display>(
        &mut self,
        table: &mut Table,
        contenders: SeatBits,
        log: &mut Log<'_>,
        rank: impl Fn(u8, CardSet) -> (bool, R),
    ) -> u8 {
        let (mut winner, mut best) = (contenders.trailing_zeros() as u8, None);
        for seat in table.in_order(contenders).filter(|_| contenders.count_ones() > 1) {
            let cards = self.held.cards[usize::from(seat)];
            let ranked = rank(seat, cards);
            self.show(seat, cards);
            log.showed(seat, cards, Some(&ranked.1));
            if Some(&ranked) > best.as_ref() {
                (winner, best) = (seat, Some(ranked));
            }
        }
        table.divide(1 << winner, log);
        winner
    }

    /// Turns face down what `viewer` cannot see of the hands.
    #[inline]
    pub(super) fn hide_from(&mut self, viewer: Option<Seat>, is_laid_face_up: bool) {
        for seat in (0..MAX_HANDS).filter(|&seat| viewer.map(Seat::index) != Some(seat)) {
            self.held.cards[seat] &= self.shown.cards[seat];
            if !is_laid_face_up {
                self.laid.cards[seat] = CardSet::EMPTY;
            }
        }
    }

    /// Checks that every card is one of `pack` and is in one place, and that `fits` each seat of the round.
    #[inline]
    pub(super) fn check(
        &self,
        table: &Table,
        pack: CardSet,
        fits: &dyn Fn(usize) -> bool,
    ) -> Result<(), SetupError> {
        check_distinct(self.held.cards.iter().chain(&self.laid.cards), pack)?;
        check_distinct(self.shown.cards.iter(), pack)?;
        for seat in Seat::each(table.players) {
            if table.is_seated(seat.number()) {
                require(fits(seat.index()), SetupError::Hand(seat))?;
            } else {
                let is_empty = self.held.size(seat) + self.laid.size(seat) == 0;
                require(is_empty, SetupError::NoSuchSeat(seat))?;
            }
        }
        require(self.held.total() + self.laid.total() <= pack.len(), SetupError::Stock)
    }

    /// Checks that each seat holds the cards that it has shown.
    #[inline]
    pub(super) fn check_shown(&self) -> Result<(), SetupError> {
        Seat::each(MAX_HANDS as u8).try_for_each(|seat| {
            require((self.shown.of(seat) - self.held.of(seat)).is_empty(), SetupError::Hand(seat))
        })
    }

    /// Whether `seat` has what the deal has given it, when the next card is for `next`.
    #[inline]
    pub(super) fn fits_deal(&self, table: &Table, next: u8, seat: usize) -> bool {
        let fewest = self.held.sizes[usize::from(next)];
        let size = fewest + (table.before(next) >> seat & 1);
        self.held.sizes[seat] == size && size <= HAND_SIZE && self.laid.sizes[seat] == 0
    }

    #[inline]
    pub(super) fn read(
        scanner: &mut Scanner<'_>,
        table: &Table,
        is_view: bool,
    ) -> Result<Self, ParseError> {
        Ok(Self {
            held: Piles::read(scanner, table, is_view)?,
            shown: Piles::read(scanner, table, false)?,
            laid: Piles::read(scanner, table, is_view)?,
        })
    }

    #[inline]
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, table: &Table) -> fmt::Result {
        [&self.held, &self.shown, &self.laid].into_iter().try_for_each(|it| it.write(f, table))
    }
}

#[inline]
fn check_distinct<'a>(
    piles: impl Iterator<Item = &'a CardSet>,
    mut pack: CardSet,
) -> Result<(), SetupError> {
    for &cards in piles {
        if let Some(card) = (cards - pack).iter().next() {
            return Err(SetupError::Card(card));
        }
        pack -= cards;
    }
    Ok(())
}

/// A random card of `stock`, which is not empty.
#[inline]
pub(super) fn deal_from<R: Rng + ?Sized>(stock: CardSet, rng: &mut R) -> Card {
    cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |cpu| stock.pick(rng, cpu),
    )
}
