//! Setting up a round of Glic, and validating a position.

use super::{LIMIT, Move, Phase, Pool, Position, Rules, SetupError};
use crate::{
    PositionError, Rulebook, Seat,
    cards::{Card, CardSet},
    engine::setup::{PerSeat, accessors},
    stakes::{
        betting::Betting,
        error::require,
        hands::{HAND_SIZE, Hands},
        narration::Log,
        seats::{round_from, seats_where},
        setup::round_setup,
    },
};

round_setup! {
    /// The start of a round, to edit and then give to [`Position::from_setup`].
    ///
    /// To set the round's deal too, give each seat its ante and its hand, and give the card that sets trumps.
    ///
    /// ```
    /// use ludorum::{glic::{Pool, Position, Setup}, prelude::*};
    ///
    /// let mut setup = Setup::empty();
    /// setup.set_round(3);
    /// setup.set_pool(Pool::Ace, 4);
    /// for (seat, hand) in [(Seat::FIRST, "2c,2d,9s,Kh"), (Seat::SECOND, "3c,7d,Js,Ah")] {
    ///     setup.set_purse(seat, 58);
    ///     setup.set_ante(seat, Some(Pool::Ten));
    ///     setup.set_hand(seat, hand.parse()?);
    /// }
    /// setup.set_trump_card(Some("6h".parse()?));
    /// let position = Position::from_setup(&setup, "players=2".parse()?)?;
    /// assert_eq!(position.table().purse(Seat::SECOND), 58 - 1 + 4); // the ace of trumps has won
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Setup {
        pools: [u32; 7] = [0; 7],
        antes: PerSeat<Option<Pool>> = PerSeat::EMPTY,
        hands: PerSeat<CardSet> = PerSeat::EMPTY,
        trump_card: Option<Card> = None,
    }
}

impl Setup {
    /// What earlier rounds left on a pool.
    pub const fn pool(&self, pool: Pool) -> u32 {
        self.pools[pool as usize]
    }

    /// Sets [`pool`](Self::pool).
    pub const fn set_pool(&mut self, pool: Pool, counters: u32) {
        self.pools[pool as usize] = counters;
    }

    accessors! {
        /// The pool that a seat antes on, if the deal is set.
        ante, set_ante: Option<Pool> [antes];
        /// A seat's four cards, if the deal is set.
        hand, set_hand: CardSet [hands];
        /// The card that sets trumps, if the deal is set.
        trump_card, set_trump_card: Option<Card>;
    }
}

impl Position {
    /// Validates the start of a round. If its deal is set, play goes on as if those cards had just been dealt.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game.
    #[inline]
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::new(rules)?.arranged(setup).map_err(PositionError::Invalid)
    }

    #[inline]
    fn arranged(self, setup: &Setup) -> Result<Self, SetupError> {
        let table = self.table.at_round(setup.round, setup.eldest, &setup.purses)?;
        let mut position = Self::at_ante(table, setup.pools);
        position.check_open()?;
        if setup.antes.last_seat().or(setup.hands.last_seat()).is_none()
            && setup.trump_card.is_none()
        {
            return Ok(position);
        }
        let mut anteing = (0..=u8::MAX).filter(|&seat| setup.ante(Seat::new(seat)).is_some());
        anteing.try_for_each(|seat| table.check_seat(seat))?;
        for seat in table.in_order(table.seated).map(Seat::new) {
            let pool = setup.ante(seat).ok_or(SetupError::Ante(seat))?;
            position.play(Move::Ante(pool), &mut Log(None));
        }
        position.hands = Hands::of_deal(&table, &setup.hands, CardSet::ALL)?;
        let card = setup.trump_card.ok_or(SetupError::Trumps)?;
        require(position.stock().contains(card), SetupError::Card(card))?;
        position.play(Move::Deal(card), &mut Log(None));
        Ok(position)
    }

    /// Validates all that does not depend on a hidden card.
    #[inline]
    pub(super) fn check_open(&self) -> Result<(), SetupError> {
        let Self { table, hands, betting, phase, seat, .. } = self;
        table.check(self.pools.total())?;
        table.check_seat(*seat)?;
        let is_dealt = matches!(phase, Phase::Betting | Phase::Countdown);
        require(self.trump_card.is_some() == is_dealt, SetupError::Trumps)?;
        let pack = self.trump_card.into_iter().fold(CardSet::ALL, CardSet::without);
        hands.check(table, pack, &|index| {
            let [held, shown, laid] =
                [hands.held, hands.shown, hands.laid].map(|it| it.sizes[index]);
            match phase {
                Phase::Ante => held + laid == 0,
                Phase::Deal => hands.fits_deal(table, *seat, index) && shown == 0,
                Phase::Betting => (held, laid) == (HAND_SIZE, 0),
                Phase::Countdown => held + laid == HAND_SIZE && hands.laid.face_down(index) == 0,
            }
        })?;
        hands.check_shown()?;

        let is_betting = *phase == Phase::Betting;
        betting.check(table, is_betting.then_some(*seat), 1)?;
        let pot = if is_betting { betting.total() } else { 0 };
        require(table.pot == pot, SetupError::Betting)?;
        require(is_dealt || *betting == Betting::default(), SetupError::Betting)?;
        if *phase == Phase::Ante {
            let broke = table.seated & !table.before(*seat) & !table.funded();
            round_from(broke, 0).try_for_each(|seat| Err(SetupError::Ante(Seat::new(seat))))?;
        }

        let skips_agree = match (phase, table.is_over) {
            (Phase::Countdown, true) => self.skipped == table.seated,
            (Phase::Countdown, false) => self.skipped & (!table.seated | 1 << seat) == 0,
            (_, is_over) => self.skipped == 0 && !is_over,
        };
        require(skips_agree && self.sum <= LIMIT, SetupError::Countdown)
    }

    /// Validates what the hands must be for play to have gone as it has.
    #[inline]
    pub(super) fn check_secrets(&self) -> Result<(), SetupError> {
        let Some(trumps) = self.trump_card.map(Card::suit) else { return Ok(()) };
        let is_due = |pool| self.pools.0[pool as usize] > 0 && self.claim(pool, trumps).is_some();
        require(!Pool::ALL.into_iter().any(is_due), SetupError::UnclaimedPool)?;
        let able = seats_where(self.table.seated, |seat| !self.playable(seat as u8).is_empty());
        let can_go_on = self.table.is_over || able >> self.seat & 1 == 1;
        require(can_go_on && able & self.skipped == 0, SetupError::Countdown)
    }
}
