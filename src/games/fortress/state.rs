//! The position as a [`GameState`].

use super::{IllegalMove, Move, Position, Variant};
use crate::{
    GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, Rng, Seat, SeededRng, Turn,
    engine::{plain, playout},
    games::wrappers::Series,
};

impl<V: Variant> GameState for Position<V> {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn seat_count(&self) -> u8 {
        self.core.config.seats()
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.core.turn()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        plain::list(&|list| self.core.push_legal_moves(list))
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Self::Move, &Self)) {
        plain::for_each_child(self, &mut visit);
    }

    fn count_moves(&self) -> usize {
        self.core.count_moves()
    }

    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        self.core.check_move(m)
    }

    fn is_legal(&self, m: Move) -> bool {
        self.core.verify(m).is_ok()
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.core.play(m, &mut { Series::SINGLE }).pace
    }

    fn outcome(&self) -> Option<Outcome> {
        self.core.outcome()
    }

    fn is_over(&self) -> bool {
        !self.core.has_move()
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        self.core.random_move(SeededRng::following(rng))
    }

    #[inline]
    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        let stop = V::playout(&mut self.core, SeededRng::new(rng.next_u64()), limits);
        playout::report(self, stop)
    }

    fn is_out(&self, seat: Seat) -> bool {
        seat.number() < self.seat_count() && !self.core.is_in(seat)
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        let core =
            self.core.seen_by(Some(seat)).with_others_guessed(Some(seat), &mut || rng.next_u64());
        Some(Self { core, rules: self.rules })
    }

    fn same_position(&self, other: &Self) -> bool {
        self.core.same_position(&other.core)
    }

    fn key(&self) -> u64 {
        self.core.key()
    }

    fn default_limits(&self) -> Limits {
        V::LIMITS
    }

    #[inline]
    fn is_dead_material(&self) -> bool {
        self.core.is_dead_material()
    }
}
