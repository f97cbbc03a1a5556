//! The position as a [`GameState`].

use super::{
    error::IllegalMove,
    moves::Move,
    position::{Position, seat},
};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Turn, cpu,
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
};

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    generated!(GameState);

    #[inline]
    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        seat(self.side).into()
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        let checked = self.check_arrival(m).and_then(|()| self.check_taking(m));
        checked.map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = if self.enemy.is_beaten() {
            (self.side, Reason::TwoLeft)
        } else if self.own.is_beaten() {
            (!self.side, Reason::TwoLeft)
        } else if self.has_move() {
            return None;
        } else {
            (!self.side, Reason::Blocked)
        };
        Some(Outcome::win(seat(winner), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        !self.has_move()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |_| self.count_arrivals(),
        )
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        key_of([self.own.word(), self.enemy.word(), self.side as u64])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, m: Move) -> Pace {
        self.play(m)
    }
}
