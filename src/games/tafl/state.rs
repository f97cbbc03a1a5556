//! The position as a [`GameState`].

use super::{Blocked, IllegalMove, Move, Position, Side, Variant, geometry::mask, seat};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Turn,
    board::bits::Bits,
    cpu,
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
};

impl<V: Variant> GameState for Position<V> {
    type Move = Move<V>;
    type IllegalMove = IllegalMove<V>;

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
    fn check_move(&self, m: Move<V>) -> Result<(), IllegalMove<V>> {
        self.check_slide(m).map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn is_legal(&self, m: Move<V>) -> bool {
        self.check_slide(m).is_ok()
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move<V>) {
        self.play(m);
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        Some(if (self.king & mask::<V>(V::ESCAPES)).any() {
            Outcome::win(seat(Side::Defenders), Reason::Escape)
        } else if !self.king.any() {
            Outcome::win(seat(Side::Attackers), Reason::KingCaptured)
        } else {
            match self.rules.blocked {
                Blocked::Draw => Outcome::draw(Reason::Blocked),
                Blocked::Loss => Outcome::win(seat(self.side.other()), Reason::Blocked),
            }
        })
    }

    fn is_over(&self) -> bool {
        let [right, up, left, down] = self.destinations();
        !(right | up | left | down).any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |_| self.count_destinations(),
        )
    }

    fn parse_move(&self, text: &str) -> Result<Move<V>, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        let [own, enemy]: [u128; 2] = [self.own.into(), self.enemy.into()];
        // The king and the side on turn fit in one word, and so do the high parts of a wide board.
        let rest = u64::from(self.king.lowest()) << 1 | self.side as u64;
        key_of([own as u64, enemy as u64, (own >> 64 | enemy >> 64 << 32) as u64, rest])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, m: Move<V>) -> Pace {
        self.play(m)
    }
}
