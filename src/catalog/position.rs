//! A position of any game.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::{
    fmt,
    hash::{Hash, Hasher},
    ops::ControlFlow,
};

use super::{
    AnyError, AnyMove, AnySeenMove, AnyView, Entry, Traits,
    erased::{Erased, typed},
    handle::EntryId,
};
use crate::{
    GameState, Limits, MoveList, Observer, Outcome, Pace, ParseError, Playout, Points, Rng,
    Rulebook, Seat, Secrets, Turn,
    diagram::{Diagram, Draw},
    engine::{Endings, Step, ask_field},
};

#[derive(Debug)]
struct ForeignMove(&'static str);

impl fmt::Display for ForeignMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "that is a move of {}, another game", self.0)
    }
}

impl core::error::Error for ForeignMove {}

/// A position of a game that was chosen at run time. It shows as its position text.
///
/// It is a [`GameState`] like any other. Its perft and playouts run wholly in the typed game.
///
/// ```
/// use ludorum::{catalog::AnyPosition, chess, prelude::*};
///
/// let position = AnyPosition::from(chess::Position::default());
/// assert_eq!(position.perft(2), 400);
/// assert!(position.downcast_ref::<chess::Position>().is_some());
/// ```
pub struct AnyPosition {
    entry_id: EntryId,
    pub(super) inner: Box<dyn Erased>,
}

impl AnyPosition {
    /// The game that this is a position of. Progressive and blind play count as options of their game,
    /// so that of Kriegspiel is `chess`. For the name that players would use, ask [`played_as`](Self::played_as).
    pub fn entry(&self) -> &'static Entry {
        self.entry_id.entry()
    }

    /// The entry that names this game with its options: `kriegspiel` for blind chess, progressive or not.
    ///
    /// ```
    /// let game = ludorum::catalog::start("kriegspiel")?;
    /// assert_eq!(game.position().played_as().name(), "kriegspiel");
    /// # Ok::<(), ludorum::RulesError>(())
    /// ```
    pub fn played_as(&self) -> &'static Entry {
        self.entry().under(&self.spec())
    }

    /// What a front end must be ready for, under this position's options.
    ///
    /// ```
    /// let game = ludorum::catalog::start("chess:blind=on")?;
    /// assert!(game.position().traits().has_secrets());
    /// assert!(!game.position().entry().traits().has_secrets());
    /// # Ok::<(), ludorum::catalog::AnyPositionError>(())
    /// ```
    pub fn traits(&self) -> Traits {
        self.inner.traits()
    }

    /// The game's name and the options that differ from its defaults: `go:size=9`.
    pub fn spec(&self) -> String {
        self.inner.spec()
    }

    /// The typed position, if it is a `P`.
    pub fn downcast_ref<P: Rulebook>(&self) -> Option<&P> {
        typed(&*self.inner)
    }

    pub(super) const fn entry_id(&self) -> EntryId {
        self.entry_id
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn code(&self, m: AnyMove) -> Option<u64> {
        (m.entry_id() == self.entry_id).then_some(m.code())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn checked_code(&self, m: AnyMove) -> Result<u64, AnyError> {
        self.code(m).ok_or_else(|| AnyError::new(ForeignMove(m.entry_id().entry().name())))
    }
}

impl<P: Rulebook> From<P> for AnyPosition {
    fn from(position: P) -> Self {
        Self { entry_id: EntryId::of::<P>(), inner: Box::new(position) }
    }
}

impl GameState for AnyPosition {
    type Move = AnyMove;
    type IllegalMove = AnyError;

    ask_field! {
        inner:
        fn seat_count(&self) -> u8;
        fn turn(&self) -> Turn;
        fn outcome(&self) -> Option<Outcome>;
        fn count_moves(&self) -> usize;
        fn perft(&self, depth: u8) -> u64;
        fn perft_applied(&self, depth: u8) -> u64;
        fn scores(&self) -> Option<Vec<Points>>;
        fn is_out(&self, seat: Seat) -> bool;
        fn key(&self) -> u64;
        fn default_limits(&self) -> Limits;
        fn allows_claims(&self) -> bool;
        fn quiet_count_at_start(&self) -> u32;
        fn is_dead_material(&self) -> bool;
        fn endings_for_game(&self, step: &Step) -> Option<&dyn Endings>;
        fn superko_key(&self) -> Option<u64>;
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<AnyMove> {
        self.inner.legal_moves(self.entry_id)
    }

    #[inline]
    fn check_move(&self, m: AnyMove) -> Result<(), AnyError> {
        self.inner.check_move(self.checked_code(m)?)
    }

    #[inline]
    fn is_legal(&self, m: AnyMove) -> bool {
        self.code(m).is_some_and(|code| self.inner.is_legal(code))
    }

    #[inline]
    fn apply(&mut self, m: AnyMove) -> Result<(), AnyError> {
        self.inner.apply(self.checked_code(m)?)
    }

    #[inline]
    fn apply_unchecked(&mut self, m: AnyMove) {
        if let Some(code) = self.code(m) {
            self.inner.apply_unchecked(code);
        }
    }

    fn for_each_child(&self, mut visit: impl FnMut(AnyMove, &Self)) {
        let mut erased = self.clone();
        self.inner.for_each_child(self.entry_id, &mut |m, child| {
            erased.inner.copy_from(child);
            visit(m, &erased);
        });
    }

    /// Plays the listed moves on one reused box. A second erased visit would be no faster, and would
    /// compile every game's generator once more.
    fn children_until(
        &self,
        _: &Step,
        mut visit: impl FnMut(AnyMove, &Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut child = self.clone();
        self.legal_moves().iter().try_for_each(|&m| {
            child.clone_from(self);
            child.apply_unchecked(m);
            visit(m, &child)
        })
    }

    fn parse_move(&self, text: &str) -> Result<AnyMove, ParseError> {
        self.inner.parse_move(self.entry_id, text)
    }

    fn weight(&self, m: AnyMove) -> u32 {
        self.code(m).map_or(1, |code| self.inner.weight(code))
    }

    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<AnyMove> {
        self.inner.random_move(self.entry_id, &mut || rng.next_u64())
    }

    fn playout_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<AnyMove> {
        self.inner.playout_move(self.entry_id, &mut || rng.next_u64())
    }

    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        self.inner.playout(rng.next_u64(), limits)
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        Some(Self {
            entry_id: self.entry_id,
            inner: self.inner.resample(seat, &mut || rng.next_u64())?,
        })
    }

    fn same_position(&self, other: &Self) -> bool {
        self.inner.same_position(&*other.inner)
    }

    fn advance(&mut self, m: AnyMove) -> Pace {
        self.code(m).map_or(Pace::Void, |code| self.inner.advance(code))
    }

    fn superko_key_after(&self, m: AnyMove) -> Option<u64> {
        self.inner.superko_key_after(self.code(m)?)
    }

    fn check_superko(&self, m: AnyMove, earlier: &Self) -> Result<(), AnyError> {
        self.inner.check_superko(self.checked_code(m)?, &*earlier.inner)
    }

    fn foul(&mut self, offender: Seat) -> bool {
        self.inner.foul(offender)
    }

    #[inline]
    fn step_for_game(&mut self, m: AnyMove, step: &mut Step) -> Result<(), AnyError> {
        self.inner.step(self.checked_code(m)?, step)
    }

    crate::engine::scene_for_bot!();

    #[inline]
    fn is_playout_move_for_bot(&self, m: AnyMove, step: &Step) -> bool {
        self.code(m).is_some_and(|code| self.inner.is_playout_move(code, step))
    }

    fn footprint_for_game(&self, _: &Step) -> usize {
        self.inner.size()
    }
}

impl Secrets for AnyPosition {
    type View = AnyView;
    type SeenMove = AnySeenMove;

    fn view(&self, observer: impl Into<Observer>) -> AnyView {
        self.inner.view(observer.into())
    }

    fn seen_move(&self, m: AnyMove, observer: Observer, now: &Self) -> Option<AnySeenMove> {
        self.inner.seen_move(self.code(m)?, observer, &*now.inner).map(AnySeenMove)
    }
}

impl Draw for AnyPosition {
    #[inline]
    fn diagram(&self) -> Diagram {
        crate::scene::Describe::scene(self).into()
    }
}

impl Clone for AnyPosition {
    fn clone(&self) -> Self {
        Self { entry_id: self.entry_id, inner: self.inner.boxed() }
    }

    /// Allocates nothing if the two are of one game.
    fn clone_from(&mut self, source: &Self) {
        if !self.inner.copy_from(&*source.inner) {
            *self = source.clone();
        }
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.inner.equals(&*other.inner)
    }
}

impl Eq for AnyPosition {}

impl Hash for AnyPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.inner.feed(hasher);
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.inner, f)
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyPosition({}, {self})", self.spec())
    }
}
