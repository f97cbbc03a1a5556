//! The position as a [`GameState`].

use alloc::vec::Vec;

use super::{super::cards::Card, ALL_POINTS, IllegalMove, MAX_SEATS, Move, Phase, Position};
use crate::{
    GameState, Limits, MoveList, Outcome, ParseError, Playout, Points, Rng, Seat, Secrets,
    SeededRng, Turn, View as _,
    cpu::{self},
    engine::key::key_of,
};

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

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
