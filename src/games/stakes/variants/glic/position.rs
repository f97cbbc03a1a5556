//! A position of Glic, and what each observer knows of it.

use super::{Move, Pool, Rules, SeenMove, SetupError};
use crate::{
    GameState, Observer, Seat, Seats, SeededRng,
    cards::{Card, CardSet},
    stakes::{
        betting::Betting,
        hands::Hands,
        seats::{SeatBits, round_from, to_seats},
        table::{Heaps, Table},
        view::card_view,
    },
};

/// The part of a round that is being played. The sweepstakes need no move, and so have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Each seat puts a counter on a pool.
    Ante,
    /// Chance deals the hands, and then the card that sets trumps.
    Deal,
    /// The seats bet on their hands.
    Betting,
    /// The seats play cards up to 31. The match also ends here.
    Countdown,
}

/// A position of Glic, with every seat's hand. Show a player only its [`View`].
///
/// ```
/// use ludorum::{glic::{Pool, Position}, prelude::*};
///
/// let mut position = Position::default();
/// position.apply("ante:king".parse()?)?;
/// assert_eq!(position.pool(Pool::King), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) table: Table,
    pub(super) pools: Heaps<7>,
    pub(super) betting: Betting,
    pub(super) hands: Hands,
    pub(super) trump_card: Option<Card>,
    pub(super) phase: Phase,
    /// The seat to move, or the one that is dealt the next card.
    pub(super) seat: u8,
    pub(super) skipped: SeatBits,
    pub(super) sum: u8,
}

card_view! {
    /// All that one seat, or a spectator, may know of a position of Glic. It is safe to send to a client.
    pub struct View;

    /// The purses, the pot and the round.
    pub fn table(&self) -> &Table { &self.table }
    /// What each seat has put in, and who has folded.
    pub fn betting(&self) -> &Betting { &self.betting }
    /// The counters on a pool.
    pub fn pool(&self, pool: Pool) -> u32 { self.pools.0[pool as usize] }
    /// The part of the round that is being played.
    pub fn phase(&self) -> Phase { self.phase }
    /// The card whose suit is trumps, once it is dealt.
    pub fn trump_card(&self) -> Option<Card> { self.trump_card }
    /// How many cards a seat holds.
    pub fn hand_size(&self, seat: Seat) -> usize { self.hands.held.size(seat) }
    /// The cards that a seat has shown, for a pool or in the showdown, and still holds.
    pub fn shown(&self, seat: Seat) -> CardSet { self.hands.shown.of(seat) }
    /// The cards that a seat has played in the countdown.
    pub fn played(&self, seat: Seat) -> CardSet { self.hands.laid.of(seat) }
    /// The sum of the cards played in the countdown.
    pub fn sum(&self) -> u8 { self.sum }
    /// The seats that the countdown has passed over, and that so have no card left that fits.
    pub fn skipped(&self) -> Seats { to_seats(self.skipped) }
}

/// A view is all but certain to be met in this many deals. The hardest needs one ace in one hidden card.
const TRIES: u32 = 4096;

impl Position {
    /// The cards that a seat holds.
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.hands.held.of(seat)
    }

    /// The start of the round that `table` is ready for.
    #[inline]
    pub(super) fn at_ante(table: Table, pools: [u32; 7]) -> Self {
        Self {
            table,
            pools: Heaps(pools),
            betting: Betting::default(),
            hands: Hands::default(),
            trump_card: None,
            phase: Phase::Ante,
            seat: table.eldest,
            skipped: 0,
            sum: 0,
        }
    }

    #[inline]
    fn hidden_from(&self, viewer: Option<Seat>) -> Self {
        let mut hidden = self.clone();
        hidden.hands.hide_from(viewer, true);
        hidden
    }

    #[inline]
    fn seen_by(&self, m: Move, viewer: Option<Seat>) -> SeenMove {
        let seat = Seat::new(self.seat);
        match m {
            Move::Deal(_) if viewer != Some(seat) && !self.hands.is_full(self.seat) => {
                SeenMove::Deal(seat)
            }
            _ => SeenMove::Whole(m),
        }
    }

    /// Turns the hidden cards up at random, in a way that agrees with what the table has seen.
    ///
    /// The two conditions that few deals would meet are built in, and rejection sees to the rest.
    #[inline]
    fn determinize(&self, rng: &mut SeededRng) -> Option<Self> {
        let mut unseen = self.stock();
        for (pool, card) in Pool::ALL[..5].iter().flat_map(|&pool| Some(pool).zip(self.trump_card))
        {
            if self.pools.0[pool as usize] > 0 {
                unseen -= pool.winning_cards(card.suit());
            }
        }
        let attempt = |_| {
            let (mut position, mut unseen) = (self.clone(), unseen);
            let others = self.table.seated & !self.skipped;
            for (seats, allowed) in [(self.skipped, !self.fitting()), (others, CardSet::ALL)] {
                for seat in round_from(seats, 0) {
                    position.hands.held.fill(seat.into(), &mut unseen, allowed, rng);
                }
            }
            let is_whole = position.hands.held.all().len() == position.hands.held.total();
            (is_whole && position.check_secrets().is_ok()).then_some(position)
        };
        (0..TRIES).find_map(attempt)
    }
}
