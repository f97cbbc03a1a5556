//! Hidden information.

use alloc::vec::Vec;
use core::fmt;

use super::{Event, Game, GameState, MoveList, Observer, Outcome, Rng, Turn};

/// A game that can show each observer only what it may know, as one of imperfect information must.
///
/// Every game in the library has this, so one server can host them all. In those without secrets
/// the view is an [`OpenView`].
///
/// ```
/// use ludorum::{hearts::Position, prelude::*};
///
/// let mut position = Position::default();
/// position.deal(&mut SeededRng::new(1));
/// assert_eq!(position.view(Seat::FIRST).hand(), position.hand(Seat::FIRST));
/// assert!(position.view(Observer::Spectator).hand().is_empty());
/// ```
#[doc(alias("imperfect information", "hidden information"))]
pub trait Secrets: GameState {
    /// All that one observer may know of a position.
    type View: View<Position = Self>;
    /// A move as one observer saw it.
    type SeenMove: Clone + Eq + fmt::Debug + fmt::Display + Send + Sync;

    /// What a seat or a spectator may know. A seat that is not at the table knows what a spectator does.
    fn view(&self, observer: impl Into<Observer>) -> Self::View;

    /// What `observer` is shown of the legal move `m` from here, or `None` if not even that it was made.
    ///
    /// `now` is where the game stands when the question is asked, since some moves are revealed later.
    fn seen_move(&self, m: Self::Move, observer: Observer, now: &Self) -> Option<Self::SeenMove>;
}

/// An observation: what one observer may know of a position.
///
/// It holds no secret, so it is safe to send to a client. Its text holds all of it.
///
/// ```
/// use ludorum::{hearts::Position, prelude::*};
///
/// let (mut position, mut rng) = (Position::default(), SeededRng::new(1));
/// position.deal(&mut rng);
/// let view = position.view(Seat::FIRST);
/// let guess = view.sample(&mut rng).unwrap();
/// assert!(guess != position && guess.view(Seat::FIRST) == view);
/// ```
#[doc(alias("observation", "information set"))]
pub trait View: Clone + Eq + fmt::Debug + fmt::Display + Send + Sync {
    /// The game that this is a view of.
    type Position: GameState;

    /// Whose view this is.
    fn observer(&self) -> Observer;

    /// Whose move it is. This means nothing once the game is over.
    fn turn(&self) -> Turn;

    /// How the position ended. A resignation or a draw by history is known only to the [`Game`].
    fn outcome(&self) -> Option<Outcome>;

    /// The observer's legal moves: none unless it is the seat to move. A [`Game`] may still refuse one,
    /// if superko bars it or the game has ended in a way that only its history shows.
    fn legal_moves(&self) -> MoveList<<Self::Position as GameState>::Move>;

    /// A determinization: a random whole position that agrees with this view, or `None` where the game cannot sample one.
    #[doc(alias("determinization"))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Self::Position>;
}

/// The view of a game without secrets: the whole position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpenView<P> {
    position: P,
    observer: Observer,
}

impl<P> OpenView<P> {
    /// Shows all of `position` to `observer`.
    pub fn new(position: P, observer: impl Into<Observer>) -> Self {
        Self { position, observer: observer.into() }
    }

    /// The position.
    pub const fn position(&self) -> &P {
        &self.position
    }
}

impl<P: fmt::Display> fmt::Display for OpenView<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}

impl<P: GameState + fmt::Display> View for OpenView<P> {
    type Position = P;

    fn observer(&self) -> Observer {
        self.observer
    }

    fn turn(&self) -> Turn {
        self.position.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn legal_moves(&self) -> MoveList<P::Move> {
        if self.observer.is_on(self.turn()) { self.position.legal_moves() } else { MoveList::new() }
    }

    fn sample<R: Rng + ?Sized>(&self, _: &mut R) -> Option<P> {
        Some(self.position.clone())
    }
}

impl<P: Secrets> Game<P> {
    /// What a seat or a spectator may know of the position.
    pub fn view(&self, observer: impl Into<Observer>) -> P::View {
        self.position().view(observer)
    }

    /// The events so far as a seat or a spectator saw them. Those that it may not know of are left out.
    pub fn events_seen_by(&self, observer: impl Into<Observer>) -> Vec<Event<P::SeenMove>> {
        let observer = observer.into();
        let seen = |(before, event): (P, &Event<P::Move>)| {
            event.try_map(|m| before.seen_move(m, observer, self.position()).ok_or(())).ok()
        };
        self.positions().zip(self.events()).filter_map(seen).collect()
    }
}
