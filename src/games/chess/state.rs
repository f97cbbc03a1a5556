//! The position of either game as a [`GameState`](crate::GameState).

macro_rules! state {
    ($position:ident, $rules:ident) => {
        const _: () = {
            use $crate::{
                GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, Rng, Turn,
                engine::playout,
            };

            use super::{IllegalMove, Move, rules::Variant};

            impl $position {
                fn seeded_playout(&mut self, seed: u64, limits: Limits) -> Playout {
                    playout::run_small(
                        self,
                        seed,
                        limits,
                        #[cfg_attr(not(debug_assertions), inline(always))]
                        |position, rng, cpu| {
                            let m = position.board.draw(position.rules, rng.next_u64(), cpu)?;
                            Some(position.advance(m))
                        },
                    )
                }
            }

            impl super::children::OnBoard for $position {
                #[cfg_attr(not(debug_assertions), inline(always))]
                fn board(&mut self) -> &mut super::board::Board {
                    &mut self.board
                }
            }

            impl GameState for $position {
                type Move = Move;
                type IllegalMove = IllegalMove;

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
                    self.board.list(self.rules, u64::MAX)
                }

                fn count_moves(&self) -> usize {
                    self.board.count(self.rules) as usize
                }

                #[inline]
                fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
                    self.board.random_move(self.rules, rng.next_u64())
                }

                #[inline]
                fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
                    self.seeded_playout(rng.next_u64(), limits)
                }

                #[inline]
                fn for_each_child(&self, visit: impl FnMut(Move, &Self)) {
                    super::children::visit_each(self, self.rules, visit);
                }

                fn apply(&mut self, m: Move) -> Result<(), IllegalMove> {
                    self.board.try_play(self.rules, m)
                }

                fn is_legal(&self, m: Move) -> bool {
                    self.board.allows(self.rules, m)
                }

                #[inline]
                fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
                    if self.is_legal(m) { Ok(()) } else { Err(self.board.refusal(self.rules, m)) }
                }

                #[cfg_attr(not(debug_assertions), inline(always))]
                fn apply_unchecked(&mut self, m: Move) {
                    self.board.play::<$rules>(m);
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
                    self.is_over().then(|| self.rules.ending(&self.board))
                }

                fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
                    text.parse()
                }

                #[inline]
                fn same_position(&self, other: &Self) -> bool {
                    self.rules == other.rules && self.board.same_but_for_clocks(&other.board)
                }

                #[inline]
                fn key(&self) -> u64 {
                    self.board.key()
                }

                fn default_limits(&self) -> Limits {
                    $rules::LIMITS
                }

                fn allows_claims(&self) -> bool {
                    !$rules::MEDIEVAL
                }

                #[inline]
                fn quiet_count_at_start(&self) -> u32 {
                    self.board.halfmove_clock
                }

                #[inline]
                fn is_dead_material(&self) -> bool {
                    !$rules::MEDIEVAL && self.board.is_dead_material()
                }

                fn endings_for_game(
                    &self,
                    _: &$crate::engine::Step,
                ) -> Option<&dyn $crate::engine::Endings> {
                    (!$rules::MEDIEVAL).then_some(&self.board)
                }
            }
        };
    };
}
pub(super) use state;
