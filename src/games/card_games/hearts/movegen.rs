//! The rules of play: generating, checking and making moves.

use alloc::vec::Vec;

use super::{
    super::cards::{Card, CardSet},
    ALL_POINTS, CLUBS, DEALT, Direction, IllegalMove, MAX_SEATS, Move, Phase, Position,
};
use crate::{
    GameState, Limits, MoveList, Outcome, ParseError, Playout, Points, Reason, Rng, Seat, Secrets,
    SeededRng, Turn, View as _,
    cpu::{self, Cpu},
    engine::{key::key_of, playout},
};

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    crate::engine::scene_for_bot!();

    #[inline]
    fn seat_count(&self) -> u8 {
        self.table.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.table.turn()
    }

    fn legal_moves(&self) -> MoveList<Move> {
        self.table.moves_as(self.source(), |m| m)
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.choices().len()
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        let card = m.card();
        match self.table.phase {
            Phase::Over => Err(IllegalMove::GameOver),
            phase if m != self.table.move_of(card) => Err(IllegalMove::WrongPhase(phase)),
            _ if self.choices().contains(card) => Ok(()),
            Phase::Dealing => Err(IllegalMove::AlreadyDealt(card)),
            _ if !self.source().contains(card) => Err(IllegalMove::NotHeld(card)),
            _ => Err(self.refusal(card)),
        }
    }

    fn apply_unchecked(&mut self, m: Move) {
        match m {
            Move::Deal(card) => self.deal_card(card),
            Move::Pass(card) => self.pass_card(card),
            Move::Play(card) => self.play_card(card),
            Move::Discard(card) => self.discard_card(card),
        }
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.table.phase == Phase::Over
    }

    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Move, &Self)) {
        for card in self.choices() {
            let (m, mut child) = (self.table.move_of(card), self.clone());
            child.apply_unchecked(m);
            visit(m, &child);
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        let choices = Some(self.choices()).filter(|choices| !choices.is_empty())?;
        let card = cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| choices.pick(rng, cpu),
        );
        Some(self.table.move_of(card))
    }

    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        self.play_out(SeededRng::new(rng.next_u64()), limits)
    }

    fn scores(&self) -> Option<Vec<Points>> {
        Some(self.table.scores().iter().map(|&score| Points::new(score.into())).collect())
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        self.view(seat).sample(rng)
    }

    fn key(&self) -> u64 {
        let table = &self.table;
        let mut words = [0; 18];
        let piles = self.hands.iter().chain(&self.passed).chain([&self.stock, &self.discards]);
        words.iter_mut().zip(piles).for_each(|(word, pile)| *word = pile.0);
        for (word, cards) in words[10..].iter_mut().zip(table.plays.as_chunks::<8>().0) {
            *word = u64::from_le_bytes(cards.map(Card::bit_index));
        }
        words[16] = table.scores.iter().fold(0, |word, &score| word << 16 | u64::from(score));
        words[17] = u32::from_le_bytes([table.direction as u8, table.seat, table.played, 0]).into();
        key_of(words)
    }

    /// Ends the hand at once, whatever its phase: `offender` scores 26 and the others nothing.
    fn foul(&mut self, offender: Seat) -> bool {
        let possible = offender.number() < self.seat_count() && !self.is_over();
        if possible {
            let mut scores = [0; MAX_SEATS];
            scores[offender.index()] = ALL_POINTS;
            self.end_hand(scores);
        }
        possible
    }
}

impl Position {
    /// Where the next card comes from: the stock, or the hand of the seat to move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn source(&self) -> CardSet {
        if self.table.phase == Phase::Dealing { self.stock } else { self.hands[self.table.mover()] }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn choices(&self) -> CardSet {
        self.table.choices(self.source())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_from_hand(&mut self, card: Card) {
        self.hands[self.table.mover()] ^= card.into();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn deal_card(&mut self, card: Card) {
        self.stock ^= card.into();
        self.hands[self.table.mover()] |= card.into();
        if self.table.count_deal() && self.table.direction == Direction::Hold {
            self.open();
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pass_card(&mut self, card: Card) {
        self.take_from_hand(card);
        self.passed[self.table.mover()] |= card.into();
        if self.table.count_pick() {
            for seat in self.table.seats() {
                self.hands[self.table.recipient(seat)] |= self.passed[seat.index()];
            }
            self.open();
        }
    }

    /// Gives the lead to the holder of the lowest club that is not in the kitty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn open(&mut self) {
        let lowest = CardSet(1 << (CLUBS - self.stock).0.trailing_zeros());
        let holder =
            |seat: u8| seat * u8::from(!(self.hands[usize::from(seat)] & lowest).is_empty());
        self.table.open(Seat::new((0..MAX_SEATS as u8).map(holder).sum()));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn play_card(&mut self, card: Card) {
        self.take_from_hand(card);
        if !self.table.play(card) {
            return;
        }
        if self.table.phase == Phase::Discarding {
            self.hands[self.table.mover()] |= self.stock;
        } else if self.table.played == DEALT {
            self.end_hand(self.table.hand_scores(self.discards));
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn discard_card(&mut self, card: Card) {
        self.take_from_hand(card);
        self.discards |= card.into();
        self.table.count_discard();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn end_hand(&mut self, scores: [u16; MAX_SEATS]) {
        *self = Self::undealt(self.table.next_hand(scores));
    }

    /// Why a card that the seat holds may not go on the trick.
    #[cold]
    pub(super) fn refusal(&self, card: Card) -> IllegalMove {
        let table = &self.table;
        match table.current_trick().map(|trick| trick.cards()[0].suit()) {
            None if table.is_first_trick() => IllegalMove::MustLeadLowestClub,
            None => IllegalMove::HeartsNotBroken,
            Some(led) if card.suit() != led && !(self.source() & table.wanted()).is_empty() => {
                IllegalMove::MustFollow(led)
            }
            Some(_) => IllegalMove::PointsOnFirstTrick,
        }
    }

    /// Plays up to `limit` random moves, and returns how many. Each phase has a loop of its own,
    /// so that no move asks what kind it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_randomly(&mut self, limit: u32, mut rng: SeededRng, cpu: Cpu) -> u32 {
        let mut left = limit;

        while left > 0 && self.table.phase != Phase::Over {
            while left > 0 && self.table.phase == Phase::Dealing {
                self.deal_card(self.stock.pick(&mut rng, cpu));
                left -= 1;
            }
            while left > 0 && self.table.phase == Phase::Passing {
                self.pass_card(self.source().pick(&mut rng, cpu));
                left -= 1;
            }
            while left > 0 && self.table.phase == Phase::Playing {
                self.play_card(self.choices().pick(&mut rng, cpu));
                left -= 1;
            }
            while left > 0 && self.table.phase == Phase::Discarding {
                self.discard_card(self.source().pick(&mut rng, cpu));
                left -= 1;
            }
        }
        limit - left
    }

    pub(super) fn play_out(&mut self, rng: SeededRng, limits: Limits) -> Playout {
        // No move counts as progress, so the quiet limit is one more limit on moves.
        let limits = limits.bounded();
        let most =
            if limits.quiet == 0 { limits.max_moves } else { limits.max_moves.min(limits.quiet) };
        let moves = cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| self.play_randomly(most, rng, cpu),
        );
        playout::report(
            self,
            (moves, limits.draw(false, moves, || false, moves).unwrap_or(Reason::Other)),
        )
    }
}
