//! The position as a [`GameState`].

use super::{Hunt, HuntRules, movegen::Stage};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Turn,
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
    games::lined::{error::IllegalMove, moves::Move},
};

impl<R: HuntRules> GameState for Hunt<R> {
    type Move = Move<R::Cell>;
    type IllegalMove = IllegalMove<R::Cell>;

    generated!(GameState);

    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        super::seat(self.side_to_move()).into()
    }

    #[inline]
    fn check_move(&self, m: Self::Move) -> Result<(), Self::IllegalMove> {
        self.judge(m)
            .map(drop)
            .map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Self::Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Self::Move) -> Pace {
        self.play(self.change_of(m))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let reason = match self.stage {
            Stage::TooFew => Reason::TooFew,
            Stage::Prey => Reason::Blocked,
            Stage::Hunter | Stage::Chain | Stage::Placing => Reason::Penned,
        };
        self.is_over().then(|| Outcome::win(super::seat(!self.side_to_move()), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.count_changes() == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        self.count_changes() as usize
    }

    fn parse_move(&self, text: &str) -> Result<Self::Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        key_of([self.prey, self.hunter | (self.stage as u64) << 56])
    }
}
