//! The position as a [`GameState`].

use super::{IllegalMove, Move, Position, seat};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Turn,
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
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
        self.judge(m)
            .map(drop)
            .map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.play(self.change_of(m))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = match (self.ours, self.theirs) {
            (_, 0) => (self.side, Reason::NoPieces),
            (0, _) => (!self.side, Reason::NoPieces),
            _ => (!self.side, Reason::Blocked),
        };
        self.is_over().then(|| Outcome::win(seat(winner), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.choices().is_empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        self.choices().count() as usize
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        let side = self.side as u64;
        key_of([self.ours | self.theirs << 32, self.chain | self.marks << 32 | side << 63])
    }
}
