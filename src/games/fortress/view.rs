//! What an observer may know while the seats set up.

use core::fmt;

use super::{Action, Move, Position, Setup, SetupError, Variant, engine::Core, variant::config_of};
use crate::{
    GameState, MoveList, Observer, Outcome, PositionError, Rng, Secrets, SeededRng, Turn,
    rulebook::ViewText,
};

/// What one observer may know: its own pieces while the seats set up, and everything once all are ready.
///
/// It shows as position text that lacks what is hidden.
///
/// ```
/// use ludorum::{fortress_chess::Position, prelude::*};
///
/// let mut position = Position::default();
/// position.apply("K@b1".parse()?)?;
/// assert_eq!(position.view(Seat::FIRST).to_string(), "8/8/8/8/8/8/8/1K6 w - - setup");
/// assert_eq!(position.view(Seat::SECOND).to_string(), "8/8/8/8/8/8/8/8 w - - setup");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "observation")]
pub struct View<V: Variant> {
    /// While the seats set up it has only the observer's pieces, so it is not valid as a position.
    pub(super) seen: Position<V>,
    pub(super) observer: Observer,
}

impl<V: Variant> View<V> {
    /// The whole position, once every seat is ready.
    pub fn position(&self) -> Option<&Position<V>> {
        if self.seen.core.is_setting_up() { None } else { Some(&self.seen) }
    }

    /// The pieces that the observer can see, and the other fields of the position.
    pub fn to_setup(&self) -> Setup {
        self.seen.to_setup()
    }
}

impl<V: Variant> Secrets for Position<V> {
    type View = View<V>;
    type SeenMove = Move;

    fn view(&self, observer: impl Into<Observer>) -> View<V> {
        let observer = observer.into();
        View {
            seen: Self { core: self.core.seen_by(observer.seat()), rules: self.rules },
            observer,
        }
    }

    fn seen_move(&self, m: Move, observer: Observer, now: &Self) -> Option<Move> {
        let is_secret = matches!(m.action(), Action::Place(..)) && now.core.is_setting_up();
        (!is_secret || observer.seat() == Some(self.side_to_move())).then_some(m)
    }
}

impl<V: Variant> crate::View for View<V> {
    type Position = Position<V>;

    fn observer(&self) -> Observer {
        self.observer
    }

    fn turn(&self) -> Turn {
        self.seen.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position()?.outcome()
    }

    fn legal_moves(&self) -> MoveList<Move> {
        if self.observer.is_on(self.turn()) { self.seen.legal_moves() } else { MoveList::new() }
    }

    /// Gives each other seat that is ready a random full set-up.
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Position<V>> {
        let core = self.seen.core.determinized(self.observer.seat(), SeededRng::following(rng));
        Some(Position { core, rules: self.seen.rules })
    }
}

impl<V: Variant> ViewText for View<V> {
    type Of = Position<V>;

    fn view_rules(&self) -> V {
        self.seen.rules
    }

    fn parse_view(
        text: &str,
        rules: V,
        observer: Observer,
    ) -> Result<Self, PositionError<SetupError>> {
        let core = Core::read_view(text, config_of(rules)?, observer.seat())?;
        Ok(Self { seen: Position { core, rules }, observer })
    }
}

impl<V: Variant> fmt::Display for View<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seen.fmt(f)
    }
}
