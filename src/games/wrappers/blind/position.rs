//! The position of blind play, in which every move is an attempt.

use alloc::vec::Vec;
use core::fmt;

use super::{
    IllegalAttempt, Umpire, Umpired,
    notes::{self, Notes},
};
use crate::{
    GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, Points, Rng, Seat, SeededRng,
    Turn,
    engine::{Endings, Step, ask_field, compact, pick},
    games::wrappers::{ChessHooks, ChessLike, Played},
};

/// A position of `P` in blind play, as the umpire sees it. Show a player only its [`view`](crate::Secrets::view).
///
/// Its legal moves are the *attempts*, which follow from the mover's own pieces alone. One that the
/// open game allows is played. Any other moves nothing, and leaves the list until a move is played.
///
/// Its text is `P`'s, and then `capture=d5` if the Berkeley umpire has just announced one, and
/// `refused=e2d3,a2b3` if there are such attempts.
///
/// ```
/// use ludorum::{Blind, chess, prelude::*};
///
/// let mut position = Blind::<chess::Position>::default();
/// position.apply("e2d3".parse()?)?; // White hopes for a capture, and there is none
/// assert_eq!(position.refused().len(), 1);
/// assert_eq!(position.turn(), Turn::Seat(Seat::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("Kriegspiel", "umpire", "referee"))]
#[derive(PartialEq, Eq, Hash)]
pub struct Blind<P: Umpired> {
    pub(super) position: P,
    pub(super) notes: Notes<P::Move, P::Cell>,
    /// Whether `position` is over, which every attempt would otherwise ask again.
    pub(super) is_over: bool,
}

impl<P: Umpired> Blind<P> {
    /// Starts blind play from a position.
    pub fn with_umpire(position: P, umpire: Umpire) -> Self {
        Self { is_over: position.is_over(), position, notes: Notes::new(umpire) }
    }

    /// The true position.
    pub const fn position(&self) -> &P {
        &self.position
    }

    /// The attempts that were refused since the last move was played, in no particular order.
    pub fn refused(&self) -> &[P::Move] {
        &self.notes.refused
    }
}

impl<P: Umpired> Clone for Blind<P> {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self { position: self.position.clone(), notes: self.notes.clone(), is_over: self.is_over }
    }
}

impl<P: Umpired> ChessLike for Blind<P> {
    type Cell = P::Cell;
    type Setup = P::Setup;
}

impl<P: Umpired> ChessHooks for Blind<P> {
    #[inline(never)]
    fn play(&mut self, m: P::Move) -> Played {
        if !self.position.is_legal(m) {
            self.notes.refuse(m);
            return Played::new(Pace::Void);
        }
        if self.notes.umpire == Umpire::Berkeley {
            self.notes.capture = self.position.victim(m).unzip().0;
        }
        let played = self.position.play(m);
        self.notes.refused.clear();
        self.is_over = self.position.is_over();
        played
    }
}

impl<P: Umpired> fmt::Display for Blind<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.position, self.notes)
    }
}

impl<P: Umpired> Blind<P> {
    /// A refusal changes no other attempt, so the list is made once for each move that is played.
    fn seeded_playout(&mut self, rng: SeededRng, limits: Limits) -> Playout {
        let mut attempts = MoveList::new();
        compact::playout(self, rng, limits, |blind, rng| {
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
            notes::remove_refused(list, &self.notes.refused);
        }
    }

    /// The attempts of a game that is not over, refused ones included.
    fn all_attempts(&self) -> MoveList<P::Move> {
        compact::list(&|list| self.position.push_attempts(list))
    }
}

impl<P: Umpired> GameState for Blind<P> {
    type Move = P::Move;
    type IllegalMove = IllegalAttempt<P::IllegalMove>;

    crate::engine::scene_for_bot!();

    ask_field! {
        position:
        fn seat_count(&self) -> u8;
        fn turn(&self) -> Turn;
        fn weight(&self, m: P::Move) -> u32;
        fn scores(&self) -> Option<Vec<Points>>;
        fn is_out(&self, seat: Seat) -> bool;
        fn key(&self) -> u64;
        fn default_limits(&self) -> Limits;
        fn allows_claims(&self) -> bool;
        fn quiet_count_at_start(&self) -> u32;
        fn is_dead_material(&self) -> bool;
        fn endings_for_game(&self, step: &Step) -> Option<&dyn Endings>;
    }

    fn legal_moves(&self) -> MoveList<P::Move> {
        compact::list(&|list| self.push_open_attempts(list))
    }

    compact::tree_walks!();

    #[inline(never)]
    fn check_move(&self, m: P::Move) -> Result<(), Self::IllegalMove> {
        if self.is_over {
            Err(IllegalAttempt::GameOver)
        } else if !self.position.expects_attempt() {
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
        if self.turn() == Turn::Chance {
            return self.position.random_move(rng);
        }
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
