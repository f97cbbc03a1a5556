//! What an observer may know in progressive play, which hides nothing of its own.

use core::fmt;

use super::{Progressive, Serial, scene};
use crate::{
    MoveList, Observer, OpenView, Outcome, PositionError, Rng, Rulebook, Secrets, Turn,
    rulebook::{Described, ViewText},
    scene::{Describe, DescribeMoves, Detail, Equipment, MoveInfo, Piece},
};

/// What one observer may know of a [`Progressive`] position: all of it, once no seat is setting up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<P: Serial>(Known<P>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Known<P: Serial> {
    SettingUp(P::View),
    All(OpenView<Progressive<P>>),
}

impl<P: Serial> View<P> {
    /// The whole position, once every seat is ready.
    pub const fn position(&self) -> Option<&Progressive<P>> {
        if let Known::All(view) = &self.0 { Some(view.position()) } else { None }
    }

    /// The game's own view, while the seats are setting up.
    pub const fn setting_up(&self) -> Option<&P::View> {
        if let Known::SettingUp(view) = &self.0 { Some(view) } else { None }
    }
}

/// The same expression, whichever view is inside.
macro_rules! either {
    ($self:ident, |$view:ident| $answer:expr) => {
        match &$self.0 {
            Known::SettingUp($view) => $answer,
            Known::All($view) => $answer,
        }
    };
}

impl<P: Serial> Secrets for Progressive<P> {
    type View = View<P>;
    type SeenMove = P::SeenMove;

    fn view(&self, observer: impl Into<Observer>) -> View<P> {
        View(if self.position.is_setting_up() {
            Known::SettingUp(self.position.view(observer))
        } else {
            Known::All(OpenView::new(self.clone(), observer))
        })
    }

    fn seen_move(&self, m: P::Move, observer: Observer, now: &Self) -> Option<P::SeenMove> {
        self.position.seen_move(m, observer, &now.position)
    }
}

impl<P: Serial> crate::View for View<P> {
    type Position = Progressive<P>;

    fn observer(&self) -> Observer {
        either!(self, |view| view.observer())
    }

    fn turn(&self) -> Turn {
        either!(self, |view| view.turn())
    }

    fn outcome(&self) -> Option<Outcome> {
        either!(self, |view| view.outcome())
    }

    fn legal_moves(&self) -> MoveList<P::Move> {
        either!(self, |view| view.legal_moves())
    }

    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Progressive<P>> {
        match &self.0 {
            Known::SettingUp(view) => view.sample(rng).map(Progressive::from),
            Known::All(view) => view.sample(rng),
        }
    }
}

impl<P: Serial> ViewText for View<P> {
    type Of = Progressive<P>;

    fn view_rules(&self) -> P::Rules {
        either!(self, |view| view.view_rules())
    }

    fn parse_view(
        text: &str,
        rules: P::Rules,
        observer: Observer,
    ) -> Result<Self, PositionError<P::SetupError>> {
        match P::View::parse_view(text, rules, observer) {
            Ok(view) if P::hides_setup(&view) => Ok(Self(Known::SettingUp(view))),
            _ => Ok(Progressive::<P>::parse(text, rules)?.view(observer)),
        }
    }
}

impl<P: Serial> Describe for View<P> {
    fn equipment(&self) -> Equipment {
        match &self.0 {
            Known::SettingUp(view) => scene::equipment(view.described().equipment()),
            Known::All(view) => view.position().equipment(),
        }
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(Piece)) {
        match &self.0 {
            Known::SettingUp(view) => view.described().for_each_piece(visit),
            Known::All(view) => view.position().for_each_piece(visit),
        }
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        match &self.0 {
            Known::SettingUp(view) => {
                scene::details(&|visit| view.described().for_each_detail(visit), 1, Some(1), visit);
            }
            Known::All(view) => view.position().for_each_detail(visit),
        }
    }
}

impl<P: Serial> DescribeMoves<P::Move> for View<P> {
    fn offered_moves(&self) -> MoveList<P::Move> {
        crate::View::legal_moves(self)
    }

    fn describe_move(&self, m: P::Move) -> MoveInfo {
        match &self.0 {
            Known::SettingUp(view) => view.described().describe_move(m),
            Known::All(view) => view.position().describe_move(m),
        }
    }
}

impl<P: Serial> fmt::Display for View<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, |view| fmt::Display::fmt(view, f))
    }
}
