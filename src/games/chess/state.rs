//! The position as a [`GameState`].

use core::ops::ControlFlow::{self, Continue};

use super::{ChessRules, IllegalMove, Move, VariantPosition};
use crate::{
    GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, Rng, Turn,
    cpu::Width,
    engine::{Endings, Step, playout},
};

impl<R: ChessRules> VariantPosition<R> {
    fn seeded_playout(&mut self, seed: u64, limits: Limits) -> Playout {
        playout::run_small(
            self,
            seed,
            limits,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |position, rng, cpu| {
                let m = position.board.sample(rng.next_u64(), cpu)?;
                Some(position.advance(m))
            },
        )
    }
}

impl<R: ChessRules> GameState for VariantPosition<R> {
    type Move = Move;
    type IllegalMove = IllegalMove;

    crate::engine::scene_for_bot!();

    #[inline]
    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        super::seat(self.board.turn).into()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        self.board.list()
    }

    fn count_moves(&self) -> usize {
        self.board.count() as usize
    }

    #[inline]
    fn random_move<G: Rng + ?Sized>(&self, rng: &mut G) -> Option<Move> {
        self.board.random_move(rng.next_u64())
    }

    #[inline]
    fn playout<G: Rng + ?Sized>(&mut self, rng: &mut G, limits: Limits) -> Playout {
        self.seeded_playout(rng.next_u64(), limits)
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Move, &Self)) {
        _ = self.visit_children(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |m, child| {
                visit(m, child);
                Continue(())
            },
        );
    }

    #[inline]
    fn children_until(
        &self,
        _: &Step,
        visit: impl FnMut(Move, &Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.visit_children(visit)
    }

    fn perft(&self, depth: u8) -> u64 {
        self.board.perft(depth, Width::Avx512)
    }

    fn apply(&mut self, m: Move) -> Result<(), IllegalMove> {
        self.board.try_play(m)
    }

    fn is_legal(&self, m: Move) -> bool {
        self.board.is_legal(m)
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        if self.is_legal(m) { Ok(()) } else { Err(self.board.refusal(m)) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply_unchecked(&mut self, m: Move) {
        self.board.play(m);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, m: Move) -> Pace {
        self.apply_unchecked(m);
        Pace::progress_if(self.board.halfmove_clock == 0)
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.count_moves() == 0
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| R::ending(&self.board))
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse().map(|m| self.board.with_castling_respelled(m))
    }

    #[inline]
    fn same_position(&self, other: &Self) -> bool {
        self.board.same_but_for_clocks(&other.board)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.board.key()
    }

    fn default_limits(&self) -> Limits {
        R::LIMITS
    }

    fn allows_claims(&self) -> bool {
        !R::MEDIEVAL
    }

    #[inline]
    fn quiet_count_at_start(&self) -> u32 {
        self.board.halfmove_clock
    }

    #[inline]
    fn is_dead_material(&self) -> bool {
        !R::MEDIEVAL && self.board.is_insufficient_material()
    }

    fn endings_for_game(&self, _: &Step) -> Option<&dyn Endings> {
        (!R::MEDIEVAL).then_some(&self.board)
    }
}
