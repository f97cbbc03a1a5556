//! What an observer may know in blind play.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Announcement, Blind, Rules, SeenMove, Umpired,
    notes::remove_refused,
    told::{Status, Told, sight_part},
};
use crate::{
    GameState, MoveList, Observer, Outcome, Pace, PositionError, Rng, Rulebook, Secrets, Turn,
    engine::compact, games::wrappers::ChessHooks, rulebook::ViewText,
};

/// What one observer may know of a [`Blind`] position: its own pieces, and what the umpire has said
/// since the last move was played.
///
/// What was said before that is in [`Game::events_seen_by`](crate::Game::events_seen_by). The text has
/// four parts: the observer's side of the position, whose move it is or how the game ended, the
/// announcements, and the observer's own refused attempts.
///
/// ```
/// use ludorum::{kriegspiel::Position, prelude::*};
///
/// let mut position = Position::default();
/// position.apply("e2d3".parse()?)?;
/// assert_eq!(
///     position.view(Seat::FIRST).to_string(),
///     "8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ | 0 | illegal | e2d3"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "observation")]
pub struct View<P: Umpired> {
    pub(super) rules: Rules<P::Rules>,
    pub(in crate::games::wrappers) sight: P::Sight,
    pub(super) told: Told<P::Move, P::Cell>,
}

impl<P: Umpired> View<P> {
    /// The observer's own pieces, castling rights and chain, on an otherwise empty board.
    pub fn own_setup(&self) -> &P::Setup {
        P::own_part(&self.sight)
    }

    /// What stands announced: the last move's capture, each check, the observer's compulsion, and
    /// one [`Illegal`](Announcement::Illegal) for each attempt refused since.
    pub fn announcements(&self) -> &[Announcement<P::Cell>] {
        &self.told.announcements
    }

    /// The observer's own attempts that were refused since the last move was played.
    pub fn refused(&self) -> &[P::Move] {
        &self.told.refused
    }
}

impl<P: Umpired> Blind<P> {
    fn announce(&self, observer: Observer, words: &mut Vec<Announcement<P::Cell>>) {
        let is_compelled = self.position.is_under_compulsion() && observer.is_on(self.turn());
        self.notes.announce(words, self.position.checks(), is_compelled);
    }
}

impl<P: Umpired> Secrets for Blind<P> {
    type View = View<P>;
    type SeenMove = SeenMove<P::Move, P::Cell>;

    fn view(&self, observer: impl Into<Observer>) -> View<P> {
        let (observer, mut words) = (observer.into(), Vec::new());
        self.announce(observer, &mut words);
        let told =
            Told::new(observer, Status::new(self.outcome(), self.turn()), words, self.refused());
        View { rules: self.rules(), sight: self.position.sight(observer.seat()), told }
    }

    fn seen_move(&self, m: P::Move, observer: Observer, _: &Self) -> Option<Self::SeenMove> {
        let is_attempt = self.position.expects_attempt();
        if !is_attempt {
            // As the open game showed it at the time, since a set-up is never revealed.
            self.position.seen_move(m, observer, &self.position)?;
        }
        let known = (!is_attempt || observer.is_on(self.turn())).then_some(m);
        let mut after = self.clone();
        let played = after.play(m);
        if played.pace == Pace::Void {
            return Some(SeenMove::refused(known));
        }
        let lost = match self.position.victim(m) {
            Some((cell, seat)) if observer == seat.into() => Some(cell),
            _ => None,
        };
        let mut seen = SeenMove::played(known, is_attempt, lost, played);
        after.announce(observer, &mut seen.announcements);
        Some(seen)
    }
}

impl<P: Umpired> crate::View for View<P> {
    type Position = Blind<P>;

    fn observer(&self) -> Observer {
        self.told.observer
    }

    fn turn(&self) -> Turn {
        if let Status::Running(turn) = self.told.status { turn } else { Turn::Chance }
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Status::Over(outcome) = self.told.status { Some(outcome) } else { None }
    }

    fn legal_moves(&self) -> MoveList<P::Move> {
        compact::list(&|list| {
            if self.told.status.awaits(self.told.observer) {
                P::push_attempts_from(&self.sight, list);
                remove_refused(list, &self.told.refused);
            }
        })
    }

    /// Always `None`: which positions agree with all that the umpire has said is a matter of history.
    fn sample<R: Rng + ?Sized>(&self, _: &mut R) -> Option<Blind<P>> {
        None
    }
}

impl<P: Umpired> ViewText for View<P> {
    type Of = Blind<P>;

    fn view_rules(&self) -> Rules<P::Rules> {
        self.rules
    }

    fn parse_view(
        text: &str,
        rules: Rules<P::Rules>,
        observer: Observer,
    ) -> Result<Self, PositionError<P::SetupError>> {
        let sight = P::parse_sight(sight_part(text), rules.game, observer.seat())?;
        let told = Told::read(
            text,
            observer,
            &compact::list(&|list| P::push_attempts_from(&sight, list)),
        )?;
        Ok(Self { rules, sight, told })
    }
}

impl<P: Umpired> fmt::Display for View<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {}", self.sight, self.told)
    }
}
