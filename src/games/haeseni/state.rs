//! The position as a [`GameState`].

use super::{HOME, SIX, error::IllegalMove, moves::Move, position::Position};
use crate::{
    GameState, Outcome, ParseError, Reason, Turn,
    board::bits::Bits,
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
        self.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.throw == 0 { Turn::Chance } else { self.side_to_move().into() }
    }

    #[inline]
    fn count_moves(&self) -> usize {
        if self.throw == 0 {
            if self.is_over() { 0 } else { SIX.into() }
        } else if self.must_enter() {
            1
        } else {
            self.movable().count().max(1) as usize
        }
    }

    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        match m {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            Move::Roll(_) if self.throw != 0 => Err(IllegalMove::AlreadyRolled),
            Move::Roll(1..=SIX) => Ok(()),
            Move::Roll(throw) => Err(IllegalMove::NoSuchRoll(throw)),
            _ if self.throw == 0 => Err(IllegalMove::MustRoll),
            Move::Enter => self.check_enter(),
            _ if self.must_enter() => Err(IllegalMove::MustEnter),
            Move::Advance(from) => self.check_advance(from),
            Move::Pass if self.unblocked() != 0 => Err(IllegalMove::MustMove),
            Move::Pass => Ok(()),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply_unchecked(&mut self, m: Move) {
        self.play(m);
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.own() == HOME
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::win(self.side_to_move(), Reason::Home))
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        let [a, b, c, d] = self.pieces;
        key_of([a, b, c, d, u32::from_le_bytes([self.quarter, self.throw, self.passes, 0]).into()])
    }
}
