//! A position of Primero, and what each observer knows of it.

use super::{Hand, HandKind, Move, PACK, Rules, SeenMove, SetupError};
use crate::{
    GameState, Observer, Seat, SeededRng,
    cards::CardSet,
    stakes::{betting::Betting, hands::Hands, table::Table, view::card_view},
};

/// What the next move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Chance deals the hands.
    Deal,
    /// The seat to move bids, calls or passes. The match also ends here.
    Betting,
    /// The seat has named this kind of hand, and names its points next.
    KindNamed(HandKind),
    /// The seat has named this hand, and bets on it next.
    HandNamed(Hand),
    /// Chance deals new cards to the seat that has passed.
    Draw,
}

/// A position of Primero, with every seat's hand. Show a player only its [`View`].
///
/// ```
/// use ludorum::{prelude::*, primero::{Phase, Position}};
///
/// let position = Position::default();
/// assert_eq!((position.phase(), position.table().pot()), (Phase::Deal, 4));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) table: Table,
    pub(super) betting: Betting,
    pub(super) hands: Hands,
    pub(super) phase: Phase,
    pub(super) last_bid: Option<(Seat, Hand)>,
    /// The seat to move, or the one that is dealt the next card.
    pub(super) seat: u8,
}

card_view! {
    /// All that one seat, or a spectator, may know of a position of Primero. It is safe to send to a client.
    pub struct View;

    /// The purses, the pot and the round.
    pub fn table(&self) -> &Table { &self.table }
    /// What each seat has put in.
    pub fn betting(&self) -> &Betting { &self.betting }
    /// What the next move is for, with as much of a new bid as has been said.
    pub fn phase(&self) -> Phase { self.phase }
    /// The last bid of this round: who made it, and the hand that it named.
    pub fn last_bid(&self) -> Option<(Seat, Hand)> { self.last_bid }
    /// How many cards a seat holds.
    pub fn hand_size(&self, seat: Seat) -> usize { self.hands.held.size(seat) }
    /// How many cards a seat has discarded in this round.
    pub fn discard_count(&self, seat: Seat) -> usize { self.hands.laid.size(seat) }
    /// The hand that a seat showed in the last showdown, until the first card of the next round is dealt.
    pub fn shown(&self, seat: Seat) -> CardSet { self.hands.shown.of(seat) }
}

impl View {
    /// The cards that the observer has discarded in this round: none for a spectator.
    pub fn discards(&self) -> CardSet {
        self.position.hands.laid.all()
    }
}

impl Position {
    /// The cards that a seat holds.
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.hands.held.of(seat)
    }

    /// The cards that a seat has discarded in this round.
    pub fn discards(&self, seat: Seat) -> CardSet {
        self.hands.laid.of(seat)
    }

    /// The start of the round that `table` is ready for.
    #[inline]
    pub(super) fn at_deal(mut table: Table) -> Self {
        table.ante();
        let (betting, hands) = Default::default();
        Self { table, betting, hands, phase: Phase::Deal, last_bid: None, seat: table.eldest }
    }

    #[inline]
    fn hidden_from(&self, viewer: Option<Seat>) -> Self {
        let mut hidden = self.clone();
        hidden.hands.hide_from(viewer, false);
        hidden
    }

    #[inline]
    fn seen_by(&self, m: Move, viewer: Option<Seat>) -> SeenMove {
        let seat = Seat::new(self.seat);
        match m {
            _ if viewer == Some(seat) => SeenMove::Whole(m),
            Move::Deal(_) => SeenMove::Deal(seat),
            Move::Pass(cards) if !cards.is_empty() => SeenMove::Discard(seat, cards.len() as u8),
            _ => SeenMove::Whole(m),
        }
    }

    /// Turns the hidden cards up at random. A bid may be a bluff, so any deal agrees with the play.
    #[inline]
    fn determinize(&self, rng: &mut SeededRng) -> Option<Self> {
        let (mut position, mut unseen) = (self.clone(), self.hands.stock(PACK));
        for seat in 0..self.table.players.into() {
            position.hands.held.fill(seat, &mut unseen, PACK, rng);
            position.hands.laid.fill(seat, &mut unseen, PACK, rng);
        }
        Some(position)
    }
}
