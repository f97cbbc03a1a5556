//! The position as a [`GameState`].

use super::{
    Blind, IllegalAttempt, Umpired,
    notes::{self},
};
use crate::{
    GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, Rng, Seat, SeededRng, Turn,
    engine::{Endings, Step, ask_field, pick, plain},
    games::wrappers::ChessHooks,
};

impl<P: Umpired> Blind<P> {
    /// A refusal changes no other attempt, so the list is made once for each move that is played.
    fn seeded_playout(&mut self, rng: SeededRng, limits: Limits) -> Playout {
        let mut attempts = MoveList::new();
        plain::playout(self, rng, limits, |blind, rng| {
            if attempts.is_empty() {
                blind.push_open_attempts(&mut attempts);
            }
            let index = rng.below(attempts.len() as u32) as usize;
            let pace = blind.play(*attempts.get(index)?).pace;
            let kept = if pace == Pace::Void { attempts.len() - 1 } else { 0 };
            attempts[index] = attempts[kept];
            attempts.truncate(kept);
            Some(pace)
        })
    }

    #[inline(never)]
    fn push_open_attempts(&self, list: &mut MoveList<P::Move>) {
        if !self.is_over {
            self.position.push_attempts(list);
            notes::strike_out(list, &self.notes.refused);
        }
    }

    /// The attempts of a game that is not over, refused ones included.
    fn all_attempts(&self) -> MoveList<P::Move> {
        plain::list(&|list| self.position.push_attempts(list))
    }
}

impl<P: Umpired> GameState for Blind<P> {
    type Move = P::Move;
    type IllegalMove = IllegalAttempt<P::IllegalMove>;

    ask_field! {
        position:
        fn seat_count(&self) -> u8;
        fn turn(&self) -> Turn;
        fn is_out(&self, seat: Seat) -> bool;
        fn key(&self) -> u64;
        fn default_limits(&self) -> Limits;
        fn allows_claims(&self) -> bool;
        fn quiet_count_at_start(&self) -> u32;
        fn is_dead_material(&self) -> bool;
        fn endings_for_game(&self, step: &Step) -> Option<&dyn Endings>;
    }

    fn legal_moves(&self) -> MoveList<P::Move> {
        plain::list(&|list| self.push_open_attempts(list))
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Self::Move, &Self)) {
        plain::for_each_child(self, &mut visit);
    }

    #[inline(never)]
    fn check_move(&self, m: P::Move) -> Result<(), Self::IllegalMove> {
        if self.is_over {
            Err(IllegalAttempt::GameOver)
        } else if !self.position.is_blindfold() {
            self.position.check_move(m).map_err(IllegalAttempt::Open)
        } else if self.notes.refused.contains(&m) {
            Err(IllegalAttempt::AlreadyRefused)
        } else if self.position.is_legal(m) || self.all_attempts().contains(&m) {
            Ok(())
        } else {
            Err(IllegalAttempt::Impossible)
        }
    }

    #[inline]
    fn apply_unchecked(&mut self, m: P::Move) {
        self.play(m);
    }

    #[inline]
    fn advance(&mut self, m: P::Move) -> Pace {
        self.play(m).pace
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.is_over { self.position.outcome() } else { None }
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.is_over
    }

    fn parse_move(&self, text: &str) -> Result<P::Move, ParseError> {
        text.parse()
    }

    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<P::Move> {
        pick(&self.legal_moves(), rng)
    }

    #[inline]
    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        self.seeded_playout(SeededRng::new(rng.next_u64()), limits)
    }

    /// Always `None`: which positions agree with all that the umpire has said is a matter of history.
    fn resample<R: Rng + ?Sized>(&self, _: Seat, _: &mut R) -> Option<Self> {
        None
    }

    fn same_position(&self, other: &Self) -> bool {
        self.notes.umpire == other.notes.umpire && self.position.same_position(&other.position)
    }
}
