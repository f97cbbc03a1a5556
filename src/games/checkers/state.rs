//! The position as a [`GameState`].

use super::{Cell, IllegalMove, Move, Position, seat};
use crate::{
    GameState, Limits, Outcome, Pace, ParseError, Reason, Turn,
    board::bits::Bits,
    engine::{generator::generated, key::key_of},
};

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    generated!(GameState);

    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        seat(self.side).into()
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        self.judge(m).map(drop).map_err(|why| self.explain(m, why))
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.shift(m.from().bit(), m.to().bit(), hopped(m))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let reason = if self.ours == 0 { Reason::NoPieces } else { Reason::Blocked };
        self.is_over().then(|| Outcome::win(seat(!self.side), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.steps() == 0 && self.first_hops() == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        match self.first_hops() {
            0 => self.steps().count() as usize,
            hops => self.count_chains(hops) as usize,
        }
    }

    /// Also reads a chain that is given by its two ends, if only one legal move has them.
    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse().map(|m| self.complete(m).unwrap_or(m))
    }

    #[inline]
    fn key(&self) -> u64 {
        key_of([self.ours, self.theirs, self.kings | (self.side as u64) << 63])
    }

    fn default_limits(&self) -> Limits {
        Limits::new(80, 3)
    }
}

/// The cells that the hops of `m` pass over.
#[cfg_attr(not(debug_assertions), inline(always))]
fn hopped(m: Move) -> u64 {
    let (mut at, mut taken) = (m.from(), 0);
    for leg in 0..=m.stop_count() {
        let to = m.landing(leg);
        taken |= at.hopped_toward(to).map_or(0, Cell::bit);
        at = to;
    }
    taken
}
