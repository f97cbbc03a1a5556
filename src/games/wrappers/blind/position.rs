//! The position of blind play, in which every move is an attempt.

use core::fmt;

use super::{Umpire, Umpired, notes::Notes};
use crate::{
    Pace,
    diagram::{Diagram, Draw},
    games::wrappers::{ChessHooks, ChessLike, Played},
};

/// A position of `P` in blind play, as the umpire sees it. Show a player only its [`view`](crate::Secrets::view).
///
/// Its legal moves are the *attempts*, which follow from the mover's own pieces alone. One that the
/// open game allows is played. Any other moves nothing, and leaves the list until a move is played.
///
/// Its text is `P`'s, and then `capture=d5` if the Berkeley umpire has just announced one, and
/// `refused=e2d3,a2b3` if there are such attempts.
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
            self.notes.capture = self.position.victim(m).map(|(cell, _)| cell);
        }
        let played = self.position.play(m);
        self.notes.refused.clear();
        self.is_over = self.position.is_over();
        played
    }
}

impl<P: Umpired> Draw for Blind<P> {
    fn diagram(&self) -> Diagram {
        self.position.diagram()
    }
}

impl<P: Umpired> fmt::Display for Blind<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.position, self.notes)
    }
}
