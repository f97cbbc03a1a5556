//! Validating a position of Hearts, by playing its hand again from the deal.

use alloc::vec::Vec;

use super::{
    super::{
        cards::{Card, CardSet},
        share,
    },
    ALL_POINTS, DEALT, Direction, KITTY, MAX_SEATS, Move, PASSED, Phase, Position, Rules,
    SetupError, Table,
};
use crate::{
    GameState, PositionError, Seat,
    engine::{
        options::check_ranges,
        setup::{PerSeat, accessors},
    },
};

/// An unchecked position, to edit and then give to [`Position::from_setup`].
///
/// ```
/// use ludorum::{Seat, cards::CardSet, hearts::{Phase, Position, Rules, Setup}};
///
/// let mut setup = Setup::empty();
/// let mut deck = CardSet::ALL.iter();
/// for seat in (0..4).map(Seat::new) {
///     setup.set_hand(seat, deck.by_ref().take(12).collect());
/// }
/// setup.set_score(Seat::FIRST, 26);
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.table().phase(), Phase::Passing);
/// assert_eq!(position.kitty().to_string(), "Js,Qs,Ks,As");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(super) hands: PerSeat<CardSet>,
    pub(super) passed: PerSeat<CardSet>,
    pub(super) kitty: CardSet,
    pub(super) discards: CardSet,
    pub(super) opener: Option<Seat>,
    pub(super) plays: Vec<Card>,
    pub(super) scores: PerSeat<u16>,
    pub(super) direction: Direction,
}

impl Setup {
    /// No cards and no scores, with the pass to the next seat.
    pub fn empty() -> Self {
        Self::default()
    }

    accessors! {
        /// The cards that a seat holds now.
        hand, set_hand: CardSet [hands];
        /// The cards that a seat has picked to pass. Once they have gone, they also count wherever they are now.
        passed, set_passed: CardSet [passed];
        /// The four cards left from the deal. Once they are taken, they also count wherever they are
        /// now. Until then this may be left empty.
        kitty, set_kitty: CardSet;
        /// The cards that the kitty's taker has discarded.
        discards, set_discards: CardSet;
        /// The seat that leads the first trick. Until it has led, this may be left as `None`.
        opener, set_opener: Option<Seat>;
        /// A seat's score from earlier hands.
        score, set_score: u16 [scores];
        /// Where passed cards go in this hand. A game without passing needs [`Direction::Hold`].
        direction, set_direction: Direction;
    }

    /// The cards played to the tricks of this hand, in order.
    pub fn plays(&self) -> &[Card] {
        &self.plays
    }

    /// Sets [`plays`](Self::plays).
    pub fn set_plays(&mut self, plays: impl IntoIterator<Item = Card>) {
        self.plays = plays.into_iter().collect();
    }

    /// The table before this hand was dealt.
    pub(super) fn first_table(&self, rules: Rules) -> Result<Table, SetupError> {
        let named =
            [self.hands.last_seat(), self.passed.last_seat(), self.scores.last_seat(), self.opener];
        let too_high = |&seat: &Seat| self.score(seat) >= rules.target + ALL_POINTS;
        if let Some(seat) = named.into_iter().flatten().find(|seat| seat.number() >= rules.players)
        {
            Err(SetupError::NoSuchSeat(seat))
        } else if let Some(seat) = Seat::each(rules.players).find(too_high) {
            Err(SetupError::ScoreTooHigh(seat))
        } else if self.opener.is_none() && !self.plays.is_empty() {
            Err(SetupError::Opener)
        } else if self.plays.len() >= DEALT.into() {
            Err(SetupError::HandFinished)
        } else if !rules.cycle().contains(&self.direction) {
            Err(SetupError::NoSuchDirection(self.direction))
        } else {
            Ok(Table::new(rules, self.scores.to_array(), self.direction))
        }
    }

    /// What each seat was dealt, found by taking back the plays, the kitty and the pass.
    fn dealt(&self, mut table: Table) -> Result<[CardSet; MAX_SEATS], SetupError> {
        let (mut hands, passed) =
            (self.hands.to_array::<MAX_SEATS>(), self.passed.to_array::<MAX_SEATS>());
        let exchanged = table.seats().all(|seat| passed[seat.index()].len() == PASSED.into());
        let waiting = passed.into_iter().filter(|_| !exchanged);
        let piles = hands.into_iter().chain(waiting).chain([self.discards]);
        let mut seen = CardSet::EMPTY;
        for card in piles.flatten().chain(self.plays.iter().copied()) {
            if seen.contains(card) {
                return Err(SetupError::DuplicateCard(card));
            }
            seen |= card.into();
        }

        table.open(self.opener.unwrap_or(Seat::FIRST));
        for &card in &self.plays {
            hands[table.mover()] |= card.into();
            table.replay(card);
        }
        match table.kitty_taker().map(|taker| &mut hands[taker.index()]) {
            Some(hand)
                if self.kitty.len() == KITTY.into()
                    && (self.kitty - (*hand | self.discards)).is_empty() =>
            {
                *hand = (*hand | self.discards) - self.kitty;
            }
            Some(_) => return Err(SetupError::Kitty),
            None if !self.discards.is_empty() => return Err(SetupError::Discards),
            None => {}
        }
        for seat in table.seats().filter(|_| exchanged) {
            let (hand, passed) = (&mut hands[table.recipient(seat)], passed[seat.index()]);
            if !(passed - *hand).is_empty() {
                return Err(SetupError::Passes);
            }
            *hand -= passed;
        }
        Ok(core::array::from_fn(|seat| hands[seat] | passed[seat]))
    }
}

impl Position {
    /// Validates a set-up. Each card in it must have been passed, played or discarded by the rules.
    ///
    /// # Errors
    /// If the rules are not valid, or no deal and play of one hand leads to the set-up.
    #[inline]
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check_ranges(rules)?;
        Self::replayed(setup, rules).map_err(PositionError::Invalid)
    }

    #[inline]
    pub(super) fn replayed(setup: &Setup, rules: Rules) -> Result<Self, SetupError> {
        let mut position = Self::undealt(setup.first_table(rules)?);
        if position.is_over() && position.to_setup() != *setup {
            return Err(SetupError::CardsAfterEnd);
        }
        position.replay_deal(setup.dealt(position.table)?, setup.opener.is_some())?;
        position.replay_passes(setup)?;
        if setup.opener.is_some() && setup.opener != position.table.opener {
            let passing = position.table.phase == Phase::Passing;
            return Err(if passing { SetupError::Passes } else { SetupError::Opener });
        } else if !setup.kitty.is_empty() && setup.kitty != position.kitty() {
            return Err(SetupError::Kitty);
        }
        position.replay_tricks(setup)?;
        Ok(position)
    }

    fn replay_deal(&mut self, hands: [CardSet; MAX_SEATS], whole: bool) -> Result<(), SetupError> {
        let total = hands.iter().map(|hand| hand.len()).sum::<usize>().min(DEALT.into());
        let total = if whole { DEALT.into() } else { total };
        let wrong =
            |seat: &Seat| hands[seat.index()].len() != share(total, *seat, self.seat_count());
        if let Some(seat) = self.table.seats().find(wrong) {
            return Err(SetupError::HandSize(seat));
        }
        let mut hands = hands.map(CardSet::iter);
        while let Some(card) = hands[self.table.mover()].next() {
            self.apply(Move::Deal(card)).map_err(|_| SetupError::DuplicateCard(card))?;
        }
        Ok(())
    }

    fn replay_passes(&mut self, setup: &Setup) -> Result<(), SetupError> {
        for card in self.table.seats().flat_map(|seat| setup.passed(seat)) {
            self.apply(Move::Pass(card)).map_err(|_| SetupError::Passes)?;
        }
        Ok(())
    }

    fn replay_tricks(&mut self, setup: &Setup) -> Result<(), SetupError> {
        for &card in &setup.plays {
            if self.table.phase == Phase::Discarding {
                return Err(SetupError::Discards);
            }
            self.apply(Move::Play(card)).map_err(|why| SetupError::IllegalPlay(card, why))?;
            if self.table.phase == Phase::Discarding {
                for card in setup.discards {
                    self.apply(Move::Discard(card)).map_err(|_| SetupError::Discards)?;
                }
            }
        }
        Ok(())
    }

    /// This position as a set-up.
    pub fn to_setup(&self) -> Setup {
        Setup {
            hands: self.hands.into_iter().collect(),
            passed: self.passed.into_iter().collect(),
            kitty: self.kitty(),
            discards: self.discards,
            opener: self.table.opener,
            plays: self.table.plays().into(),
            scores: self.table.scores.into_iter().collect(),
            direction: self.table.direction,
        }
    }
}
