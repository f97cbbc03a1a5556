//! What everyone sees of a game of Hearts, and how each move changes it.

use core::hint::select_unpredictable as select;

use super::{
    super::{
        cards::{Card, CardSet},
        next_seat, share,
    },
    ALL_POINTS, CLUBS, DEALT, Direction, HEARTS, KITTY, MAX_SEATS, Move, PASSED, POINT_CARDS,
    QUEEN, Rules, Trick, points,
};
use crate::{MoveList, Outcome, Reason, Seat, Seats, Turn};

/// What kind of move a game of Hearts waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Chance deals.
    Dealing,
    /// Each seat in turn picks three cards to pass.
    Passing,
    /// Cards are played to tricks.
    Playing,
    /// The seat that took the kitty discards four cards.
    Discarding,
    /// A seat has reached the target.
    Over,
}

/// What everyone at the table knows: the scores, the phase, and the tricks of this hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// The order keeps the counters off multiples of four. The compiler reads a byte there as a whole word,
// which stalls when the byte was just written.
#[repr(C)]
pub struct Table {
    /// The cards that each seat has won in tricks.
    taken: [CardSet; MAX_SEATS],
    trick: CardSet,
    /// What the next card must be if the seat has one: the suit led, or what may be led.
    wanted: CardSet,
    /// The first `played` are the cards of the tricks, and the rest are a filler.
    pub(super) plays: [Card; DEALT as usize],
    pub(super) scores: [u16; MAX_SEATS],
    pub(super) rules: Rules,
    pub(super) direction: Direction,
    /// The seat that moves, or that is dealt the next card.
    pub(super) seat: u8,
    /// How many cards have been dealt, picked or discarded in this phase, or played to this trick.
    pub(super) step: u8,
    pub(super) played: u8,
    pub(super) opener: Option<Seat>,
    /// The bit index of the card that is winning the trick, times 4, plus the seat that played it.
    best: u8,
    pub(super) phase: Phase,
    taker: Option<Seat>,
}

impl Table {
    /// The options in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// What kind of move comes next.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose move it is. This means nothing once the game is over.
    #[inline]
    pub const fn turn(&self) -> Turn {
        match self.phase {
            Phase::Dealing | Phase::Over => Turn::Chance,
            _ => Turn::Seat(Seat::new(self.seat)),
        }
    }

    /// A seat's score from the hands that have ended.
    #[inline]
    pub fn score(&self, seat: Seat) -> u16 {
        self.scores().get(seat.index()).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn scores(&self) -> &[u16] {
        &self.scores[..self.rules.players.into()]
    }

    /// Who has the lowest score, once a seat has reached the target.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| {
            let lowest = self.scores().iter().min();
            let winners = self.seats().filter(|seat| self.scores.get(seat.index()) == lowest);
            Outcome::win(winners.collect::<Seats>(), Reason::Score)
        })
    }

    /// Where passed cards go in this hand.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// How many cards a seat holds, not counting those that it has picked to pass.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        let players = self.rules.players;
        let full = usize::from(DEALT / players);
        match self.phase {
            _ if seat.number() >= players => 0,
            Phase::Over => 0,
            Phase::Dealing => share(self.step.into(), seat, players),
            Phase::Passing => full - self.picked(seat),
            Phase::Playing | Phase::Discarding => {
                let behind = (self.seat + players - 1 - seat.number()) % players;
                let played = self.played / players + u8::from(behind < self.in_trick());
                let kitty = if self.taker == Some(seat) { KITTY - self.discarded() } else { 0 };
                full - usize::from(played) + usize::from(kitty)
            }
        }
    }

    /// The tricks of this hand in order, the last perhaps unfinished.
    pub fn tricks(&self) -> impl Iterator<Item = Trick> + Clone {
        let players = self.rules.players;
        let opener = self.opener.map_or(0, Seat::number);
        self.plays().chunks(players.into()).scan(opener, move |leader, cards| {
            let trick = Trick::new(cards, *leader, players);
            *leader = trick.winner().number();
            Some(trick)
        })
    }

    /// The trick that is being played, once a card has been led to it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn current_trick(&self) -> Option<Trick> {
        let (players, len) = (self.rules.players, self.in_trick());
        let cards = &self.plays()[usize::from(self.played - len)..];
        (len > 0).then(|| Trick::new(cards, (self.seat + players - len) % players, players))
    }

    /// Every card played to a trick in this hand.
    pub fn played(&self) -> CardSet {
        self.taken.iter().fold(self.trick, |all, &taken| all | taken)
    }

    /// The cards that a seat has won in the tricks of this hand. Discards are not among them.
    pub fn taken(&self, seat: Seat) -> CardSet {
        self.taken.get(seat.index()).copied().unwrap_or_default()
    }

    /// Whether a heart has been played to a trick in this hand.
    pub fn hearts_broken(&self) -> bool {
        !(self.played() & HEARTS).is_empty()
    }

    /// The seat that has taken the kitty in this hand.
    pub const fn kitty_taker(&self) -> Option<Seat> {
        self.taker
    }

    /// The table before a hand is dealt, or at the end if a score has reached the target.
    #[inline]
    pub(super) fn new(rules: Rules, scores: [u16; MAX_SEATS], direction: Direction) -> Self {
        let over = scores.iter().any(|&score| score >= rules.target);
        Self {
            taken: [CardSet::EMPTY; MAX_SEATS],
            trick: CardSet::EMPTY,
            wanted: CardSet::EMPTY,
            plays: [QUEEN; DEALT as usize],
            scores,
            rules,
            direction,
            phase: if over { Phase::Over } else { Phase::Dealing },
            seat: 0,
            step: 0,
            played: 0,
            best: 0,
            opener: None,
            taker: None,
        }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::each(self.rules.players)
    }

    /// The index of the seat to move, visibly in range.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn mover(&self) -> usize {
        self.seat as usize % MAX_SEATS
    }

    #[inline]
    pub(super) fn plays(&self) -> &[Card] {
        &self.plays[..self.played.into()]
    }

    /// How many cards have been played to the trick that is not yet won.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn in_trick(&self) -> u8 {
        if matches!(self.phase, Phase::Playing) { self.step } else { 0 }
    }

    pub(super) const fn recipient(&self, seat: Seat) -> usize {
        self.direction.recipient(seat.index(), self.rules.players)
    }

    /// How many cards a seat has picked to pass.
    #[inline]
    pub(super) fn picked(&self, seat: Seat) -> usize {
        match self.phase {
            _ if self.direction == Direction::Hold => 0,
            Phase::Dealing | Phase::Over => 0,
            Phase::Passing => self.step.saturating_sub(PASSED * seat.number()).min(PASSED).into(),
            Phase::Playing | Phase::Discarding => PASSED.into(),
        }
    }

    pub(super) const fn discarded(&self) -> u8 {
        match (self.phase, self.taker) {
            (Phase::Discarding, _) => self.step,
            (_, Some(_)) => KITTY,
            (_, None) => 0,
        }
    }

    /// Whether the four cards left from the deal are known to be the kitty.
    pub(super) const fn has_kitty(&self) -> bool {
        !matches!(self.phase, Phase::Dealing | Phase::Over)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_first_trick(&self) -> bool {
        self.played < self.rules.players
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn wanted(&self) -> CardSet {
        self.wanted
    }

    /// The cards of `hand` that may go on the trick.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn playable(&self, hand: CardSet) -> CardSet {
        let wanted = hand & self.wanted;
        if !self.is_first_trick() {
            wanted.or_else(hand)
        } else if self.played == 0 {
            CardSet(wanted.0 & wanted.0.wrapping_neg())
        } else {
            wanted.or_else((hand - POINT_CARDS).or_else(hand))
        }
    }

    /// The cards that may move, of the mover's hand or, in the deal, of the stock.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn choices(&self, cards: CardSet) -> CardSet {
        if self.phase == Phase::Playing { self.playable(cards) } else { cards }
    }

    /// What moving `card` means in this phase.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn move_of(&self, card: Card) -> Move {
        match self.phase {
            Phase::Dealing | Phase::Over => Move::Deal(card),
            Phase::Passing => Move::Pass(card),
            Phase::Playing => Move::Play(card),
            Phase::Discarding => Move::Discard(card),
        }
    }

    /// The moves that [`choices`](Self::choices) allows.
    #[inline]
    pub(super) fn moves_as<T: Copy>(
        &self,
        cards: CardSet,
        convert: impl Fn(Move) -> T,
    ) -> MoveList<T> {
        MoveList::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |moves, _| {
                moves.extend(self.choices(cards).iter().map(|card| convert(self.move_of(card))));
            },
        )
    }

    /// Counts a dealt card, and says whether it was the last.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_deal(&mut self) -> bool {
        self.seat = next_seat(self.seat, self.rules.players);
        self.step += 1;
        let done = self.step == DEALT;
        if done {
            (self.phase, self.step) = (Phase::Passing, 0);
        }
        done
    }

    /// Counts a card picked to pass, and says whether it was the last.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_pick(&mut self) -> bool {
        self.step += 1;
        self.seat = self.step / PASSED;
        self.seat == self.rules.players
    }

    /// Starts the tricks.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn open(&mut self, opener: Seat) {
        (self.phase, self.step, self.seat) = (Phase::Playing, 0, opener.number());
        (self.opener, self.wanted) = (Some(opener), CLUBS);
    }

    /// Adds `card` to the trick, and says whether that finished it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn play(&mut self, card: Card) -> bool {
        self.plays[usize::from(self.played)] = card;
        self.played += 1;
        self.trick = self.trick.with(card);
        self.wanted = select(self.step == 0, CardSet::of_suit(card.suit()), self.wanted);
        let bid = select(self.wanted.contains(card), card.bit_index() << 2 | self.seat, 0);
        self.best = self.best.max(bid);
        self.step += 1;
        if self.step < self.rules.players {
            self.seat = next_seat(self.seat, self.rules.players);
            return false;
        }
        self.seat = self.best % 4;
        self.taken[self.mover()] |= self.trick;
        if self.taker.is_none() & !(self.trick & HEARTS).is_empty() {
            (self.taker, self.phase) = (Some(Seat::new(self.seat)), Phase::Discarding);
        }
        // The kitty goes with the first heart, so hearts are broken exactly when it has gone.
        self.wanted = if self.taker.is_some() { CardSet::ALL } else { !HEARTS };
        (self.trick, self.best, self.step) = (CardSet::EMPTY, 0, 0);
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_discard(&mut self) {
        self.step += 1;
        if self.step == KITTY {
            (self.phase, self.step) = (Phase::Playing, 0);
        }
    }

    /// Adds `card` to the trick, passing over any discards that come before it.
    pub(super) fn replay(&mut self, card: Card) {
        while self.phase == Phase::Discarding {
            self.count_discard();
        }
        self.play(card);
    }

    /// What each seat scores for a hand that has been played out.
    #[inline]
    pub(super) fn hand_scores(&self, discards: CardSet) -> [u16; MAX_SEATS] {
        let mut scores = self.taken.map(points);
        scores[self.taker.map_or(0, Seat::index)] += points(discards);
        if scores.contains(&ALL_POINTS) {
            self.seats().for_each(|seat| scores[seat.index()] = ALL_POINTS - scores[seat.index()]);
        }
        scores
    }

    /// The table for the next hand, with this one's scores added.
    #[inline]
    pub(super) fn next_hand(&self, added: [u16; MAX_SEATS]) -> Self {
        let cycle = self.rules.cycle();
        let next = cycle.iter().skip_while(|&&direction| direction != self.direction).nth(1);
        let scores = core::array::from_fn(|seat| self.scores[seat] + added[seat]);
        Self::new(self.rules, scores, *next.unwrap_or(&cycle[0]))
    }
}
