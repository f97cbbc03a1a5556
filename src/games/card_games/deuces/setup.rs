//! Validating a position of Deuces.

use super::{
    super::{cards::CardCounts, share},
    Lead, Play, Position, Rules, SetupError, THREE,
};
use crate::{
    PositionError, Rulebook, Seat, Turn,
    engine::setup::{PerSeat, accessors, default_is_empty},
};

/// An unchecked position, to edit and then give to [`Position::from_setup`].
///
/// After the deal, every card that is in no hand counts as played.
///
/// ```
/// use ludorum::{deuces::{Position, Rules, Setup}, prelude::*};
///
/// let mut setup = Setup::empty();
/// for (seat, hand) in (0..).zip(["4d,4s,2c", "Kh", "5c,9d", "6s"]) {
///     setup.set_hand(Seat::new(seat), hand.parse()?);
/// }
/// setup.set_turn(Seat::FIRST.into());
/// setup.set_last_play(Some("Ah".parse()?));
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.count_moves(), 2); // the two of clubs, or a pass
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(super) hands: PerSeat<CardCounts>,
    pub(super) turn: Turn,
    pub(super) last_play: Option<Play>,
    pub(super) passes: u8,
    pub(super) three_holder: Option<Seat>,
}

impl Setup {
    /// No cards, and chance about to deal.
    pub const fn empty() -> Self {
        Self {
            hands: PerSeat::EMPTY,
            turn: Turn::Chance,
            last_play: None,
            passes: 0,
            three_holder: None,
        }
    }

    accessors! {
        /// The cards that a seat holds.
        hand, set_hand: CardCounts [hands];
        /// Chance during the deal, and then the seat to move. At the end, the seat after the winner.
        turn, set_turn: Turn;
        /// The play to beat, or `None` at a lead. At the end, the winning play.
        last_play, set_last_play: Option<Play>;
        /// How many seats have passed since that play.
        passes, set_passes: u8;
        /// With [`Lead::Three`], the first seat that was dealt a three of diamonds, until it plays one.
        /// Once any card has been played, this may be left as `None`.
        three_holder, set_three_holder: Option<Seat>;
    }
}

default_is_empty!(Setup);

impl Position {
    /// Validates a set-up.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game.
    #[inline]
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::new(rules)?.arranged(setup).map_err(PositionError::Invalid)
    }

    /// Arranges `setup` on a position in which nothing is dealt.
    #[inline]
    pub(super) fn arranged(mut self, setup: &Setup) -> Result<Self, SetupError> {
        let players = self.table.rules.players;
        let mut named =
            [setup.hands.last_seat(), setup.turn.seat(), setup.three_holder].into_iter().flatten();
        if let Some(seat) = named.find(|seat| seat.number() >= players) {
            return Err(SetupError::NoSuchSeat(seat));
        }
        if setup.passes > setup.last_play.map_or(0, |_| players - 2) {
            return Err(SetupError::Passes);
        }
        self.hands = setup.hands.to_array();
        for (size, hand) in self.table.sizes.iter_mut().zip(&self.hands) {
            self.stock.take(hand.iter()).map_err(SetupError::TooManyCopies)?;
            *size = u8::try_from(hand.len()).unwrap_or(u8::MAX);
        }
        (self.table.last, self.table.passes) = (setup.last_play, setup.passes);
        self.three_holder = setup.three_holder;
        match setup.turn {
            Turn::Chance => self.arrange_deal()?,
            Turn::Seat(seat) => self.arrange_play(seat)?,
        }
        self.check_first_lead().map(|()| self)
    }

    fn arrange_deal(&mut self) -> Result<(), SetupError> {
        let table = &mut self.table;
        if self.stock.is_empty() || table.last.is_some() {
            return Err(SetupError::DealIsOver);
        }
        let (dealt, players) = (table.rules.cards() - self.stock.len(), table.rules.players);
        table.undealt = self.stock.len() as u16;
        table.seat = (dealt % usize::from(players)) as u8;
        let wrong =
            table.seats().find(|&seat| table.hand_size(seat) != share(dealt, seat, players));
        wrong.map_or(Ok(()), |seat| Err(SetupError::HandSize(seat)))
    }

    fn arrange_play(&mut self, to_move: Seat) -> Result<(), SetupError> {
        let table = &mut self.table;
        (table.seat, table.undealt) = (to_move.number(), 0);
        table.played = core::mem::take(&mut self.stock);
        if let Some(last) = table.last {
            last.kind(table.rules.straights).ok_or(SetupError::NotAHand)?;
            table.played().take(last.cards()).map_err(SetupError::TooManyCopies)?;
        }
        for seat in table.seats() {
            let own_play = table.last_play().filter(|&(player, _)| player == seat);
            let had = table.hand_size(seat) + own_play.map_or(0, |(_, play)| play.size());
            if had > share(table.rules.cards(), seat, table.rules.players) {
                return Err(SetupError::HandSize(seat));
            } else if table.hand_size(seat) == 0 && (own_play.is_none() || table.passes > 0) {
                return Err(SetupError::PlayAfterEnd(seat));
            }
        }
        Ok(())
    }

    fn check_first_lead(&self) -> Result<(), SetupError> {
        let table = &self.table;
        let by_three = table.rules.lead == Lead::Three;
        let holds = |seat| self.hand(seat).contains(THREE);
        let valid = match self.three_holder {
            Some(seat) => by_three && holds(seat),
            None => !(by_three && table.played.is_empty() && table.seats().any(holds)),
        };
        let leader = self.three_holder.unwrap_or(Seat::FIRST);
        if !valid {
            Err(SetupError::ThreeHolder)
        } else if table.played.is_empty() && table.turn().seat().is_some_and(|seat| seat != leader)
        {
            Err(SetupError::FirstLead)
        } else {
            Ok(())
        }
    }

    /// This position as a set-up.
    pub fn to_setup(&self) -> Setup {
        let table = &self.table;
        Setup {
            hands: table.seats().map(|seat| self.hand(seat)).collect(),
            turn: table.turn(),
            last_play: table.last,
            passes: table.passes,
            three_holder: self.three_holder,
        }
    }
}
