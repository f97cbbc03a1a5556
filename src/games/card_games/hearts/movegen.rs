//! Finding, testing and playing the moves of Hearts.

use super::{
    super::cards::{Card, CardSet},
    CLUBS, DEALT, Direction, IllegalMove, MAX_SEATS, Phase, Position,
};
use crate::{
    Limits, Playout, Reason, Seat, SeededRng,
    cpu::{self, Cpu},
    engine::playout,
};

impl Position {
    /// Where the next card comes from: the stock, or the hand of the seat on turn.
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
