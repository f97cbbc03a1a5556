//! Setting up a round of Primero, and validating a position.

use super::{LAPS, Move, PACK, Phase, Position, Rules, SetupError};
use crate::{
    GameState, PositionError, Seat,
    cards::CardSet,
    engine::setup::{PerSeat, accessors},
    rulebook::check_rules,
    stakes::{
        betting::Betting,
        error::require,
        hands::{HAND_SIZE, Hands},
        narration::Log,
        setup::round_setup,
    },
};

round_setup! {
    /// The start of a round, to edit and then give to [`Position::from_setup`].
    ///
    /// To set the round's deal too, give each seat its hand.
    ///
    /// ```
    /// use ludorum::{prelude::*, primero::{Position, Setup}};
    ///
    /// let mut setup = Setup::empty();
    /// setup.set_eldest(Seat::SECOND);
    /// for (seat, hand) in [(Seat::FIRST, "2c,2d,7s,Kh"), (Seat::SECOND, "6h,7h,Js,Ah")] {
    ///     setup.set_purse(seat, 60);
    ///     setup.set_hand(seat, hand.parse()?);
    /// }
    /// let position = Position::from_setup(&setup, "players=2".parse()?)?;
    /// assert_eq!(position.turn(), Seat::SECOND.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Setup {
        hands: PerSeat<CardSet> = PerSeat::EMPTY,
    }
}

impl Setup {
    accessors! {
        /// A seat's four cards, if the deal is set.
        hand, set_hand: CardSet [hands];
    }
}

impl Position {
    /// Validates the start of a round, and pays its antes. If its deal is set, play goes on as if those
    /// cards had just been dealt.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game.
    #[inline]
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check_rules::<Self>(rules)?;
        Self::arranged(setup, rules).map_err(PositionError::Invalid)
    }

    #[inline]
    fn arranged(setup: &Setup, rules: Rules) -> Result<Self, SetupError> {
        let table = rules.table().at_round(setup.round, setup.eldest, &setup.purses)?;
        table.check(0)?;
        let mut position = Self::at_deal(table);
        if setup.hands.last_seat().is_some() {
            position.hands = Hands::of_deal(&table, &setup.hands, PACK)?;
            position.open_betting(&mut Log(None));
        }
        Ok(position)
    }

    /// Validates the position. Nothing in that depends on a hidden card.
    #[inline]
    pub(super) fn check_open(&self) -> Result<(), SetupError> {
        let Self { table, hands, betting, phase, seat, .. } = self;
        table.check(0)?;
        table.check_seat(*seat)?;
        hands.check(table, PACK, &|index| match (phase, hands.held.sizes[index]) {
            (Phase::Deal, _) => hands.fits_deal(table, *seat, index) && !hands.is_full(*seat),
            (Phase::Draw, size) if index == usize::from(*seat) => (2..HAND_SIZE).contains(&size),
            (_, size) => size == HAND_SIZE,
        })?;
        let can_be_shown = table.is_over || hands.held.total() == 0;
        for seat in Seat::each(table.players) {
            let shown = hands.shown.size(seat);
            require(
                shown == 0 || can_be_shown && shown == HAND_SIZE.into(),
                SetupError::Hand(seat),
            )?;
        }
        if table.is_over {
            hands.check_shown()?;
        }

        let agree = |holds| require(holds, SetupError::Betting);
        let is_betting = *phase != Phase::Deal && !table.is_over;
        let bettor = betting.check(table, is_betting.then_some(*seat), LAPS)?;
        let bidder = self.last_bid.map(|(bidder, _)| bidder.number());
        bidder.map_or(Ok(()), |bidder| table.check_seat(bidder))?;
        agree(bidder.is_some() == (betting.bets() > 0) && (!is_betting || bidder == bettor))?;
        let pot = if table.is_over { 0 } else { table.seated.count_ones() + betting.total() };
        agree(table.pot == pot && betting.folded == 0)?;
        agree(!table.is_over || *phase == Phase::Betting)?;

        let unsaid = Self { phase: Phase::Betting, ..self.clone() };
        match *phase {
            Phase::Deal => agree(*betting == Betting::default()),
            Phase::Betting => Ok(()),
            Phase::KindNamed(kind) => agree(unsaid.is_legal(Move::Bid(kind))),
            Phase::HandNamed(hand) => agree(
                unsaid.is_legal(Move::Bid(hand.kind))
                    && self.open_points(hand.kind).contains(&hand.points),
            ),
            Phase::Draw => {
                let seat = Seat::new(*seat);
                let due = usize::from(HAND_SIZE) - self.hand_size(seat);
                require(due <= self.discard_count(seat), SetupError::Hand(seat))?;
                require(due <= self.stock_size(), SetupError::Stock)?;
                agree(!self.is_last_to_answer())
            }
        }
    }
}
