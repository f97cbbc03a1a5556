//! A view of any game.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::{any::Any, fmt};

use super::{
    AnyMove, AnyPosition, Entry,
    erased::erase_moves,
    handle::EntryId,
    scene::{ErasedScene, Typed},
};
use crate::{
    MoveList, Observer, Outcome, Points, Rng, Rulebook, Turn, View,
    diagram::{Diagram, Draw},
    rulebook::{ViewText, spec_of},
    scene::Describe,
};

/// What one observer may know of an [`AnyPosition`]. It shows as the typed view's text.
pub struct AnyView(pub(super) Box<dyn ErasedView>);

pub(super) trait ErasedView: ErasedScene + Any + Send + Sync {
    fn boxed(&self) -> Box<dyn ErasedView>;
    fn equals(&self, other: &AnyView) -> bool;
    fn text(&self) -> &dyn fmt::Display;
    fn spec(&self) -> String;
    fn entry_id(&self) -> EntryId;
    fn uncounted_scores(&self) -> Option<Vec<Points>>;
    fn observer(&self) -> Observer;
    fn turn(&self) -> Turn;
    fn outcome(&self) -> Option<Outcome>;
    fn legal_moves(&self) -> MoveList<AnyMove>;
    fn sample(&self, rng: &mut dyn Rng) -> Option<AnyPosition>;
}

impl<P: Rulebook> ErasedView for Typed<P> {
    fn boxed(&self) -> Box<dyn ErasedView> {
        Box::new(Self(self.0.clone()))
    }

    fn equals(&self, other: &AnyView) -> bool {
        matches!((&*other.0 as &dyn Any).downcast_ref::<Self>(), Some(other) if other.0 == self.0)
    }

    fn text(&self) -> &dyn fmt::Display {
        &self.0
    }

    fn spec(&self) -> String {
        spec_of::<P>(self.0.view_rules())
    }

    fn uncounted_scores(&self) -> Option<Vec<Points>> {
        self.0.uncounted_scores()
    }

    fn entry_id(&self) -> EntryId {
        EntryId::of::<P>()
    }

    fn observer(&self) -> Observer {
        self.0.observer()
    }

    fn turn(&self) -> Turn {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn legal_moves(&self) -> MoveList<AnyMove> {
        erase_moves(EntryId::of::<P>(), &self.0.legal_moves())
    }

    fn sample(&self, rng: &mut dyn Rng) -> Option<AnyPosition> {
        self.0.sample(rng).map(AnyPosition::from)
    }
}

impl AnyView {
    pub(super) fn new<P: Rulebook>(view: P::View) -> Self {
        Self(Box::new(Typed::<P>(view)))
    }

    /// The game's name and the options that differ from its defaults: `hearts:players=3`.
    pub fn spec(&self) -> String {
        self.0.spec()
    }

    /// The game that this is a view of, as [`AnyPosition::entry`] gives it.
    pub fn entry(&self) -> &'static Entry {
        self.0.entry_id().entry()
    }

    /// The entry that names this game with its options, as [`AnyPosition::played_as`] gives it.
    pub fn played_as(&self) -> &'static Entry {
        self.entry().under(&self.spec())
    }

    /// How many seats play.
    pub fn seat_count(&self) -> u8 {
        self.0.equipment().players.len() as u8
    }

    /// One score a seat, in games that keep score.
    pub fn scores(&self) -> Option<Vec<Points>> {
        self.0.uncounted_scores().or_else(|| self.scene().scores())
    }

    /// The typed view, if it is a view of a `P`.
    pub fn downcast_ref<P: Rulebook>(&self) -> Option<&P::View> {
        (&*self.0 as &dyn Any).downcast_ref::<Typed<P>>().map(|typed| &typed.0)
    }
}

impl View for AnyView {
    type Position = AnyPosition;

    fn observer(&self) -> Observer {
        self.0.observer()
    }

    fn turn(&self) -> Turn {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn legal_moves(&self) -> MoveList<AnyMove> {
        self.0.legal_moves()
    }

    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<AnyPosition> {
        self.0.sample(&mut || rng.next_u64())
    }
}

impl Draw for AnyView {
    #[inline]
    fn diagram(&self) -> Diagram {
        self.scene().into()
    }
}

impl Clone for AnyView {
    fn clone(&self) -> Self {
        Self(self.0.boxed())
    }
}

impl PartialEq for AnyView {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for AnyView {}

impl fmt::Display for AnyView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.text().fmt(f)
    }
}

impl fmt::Debug for AnyView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyView({}, {:?}, {self})", self.spec(), self.observer())
    }
}
