//! The draws that need a game's history.

use super::{
    Reason,
    options::{Field, Options},
};

/// When a [`Game`](crate::Game) is drawn by its history. 0 turns a limit off.
///
/// ```
/// use ludorum::{chess, prelude::*};
///
/// let start = chess::Position::default();
/// let limits = start.default_limits().with_repetition(3);
/// assert_eq!(Game::with_limits(start, limits).spec(), "chess:repetition=3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// Binary formats store the fields by position, so a new one would need a new stored form.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Limits {
    /// The no-progress rule: this many moves in a row without an irreversible one draw the game.
    #[doc(alias("no-progress", "halfmove clock", "fifty-move rule"))]
    pub quiet: u32,
    /// A position that stands this many times draws the game.
    #[doc(alias("threefold", "fivefold"))]
    pub repetition: u32,
    /// This many moves draw the game.
    pub max_moves: u32,
}

impl Limits {
    /// Every limit off.
    pub const NONE: Self = Self::new(0, 0);

    pub(crate) const fn new(quiet: u32, repetition: u32) -> Self {
        Self { quiet, repetition, max_moves: 0 }
    }

    /// These limits, with a draw after `quiet` moves without progress.
    #[must_use]
    pub const fn with_quiet(self, quiet: u32) -> Self {
        Self { quiet, ..self }
    }

    /// These limits, with a draw when a position stands `repetition` times.
    #[must_use]
    pub const fn with_repetition(self, repetition: u32) -> Self {
        Self { repetition, ..self }
    }

    /// These limits, with a draw after `max_moves` moves.
    #[must_use]
    pub const fn with_max_moves(self, max_moves: u32) -> Self {
        Self { max_moves, ..self }
    }

    /// The draw that stands, of those that history brings. Where several do, the first counts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn draw(
        self,
        is_dead_material: bool,
        quiet: u32,
        has_repeated: impl FnOnce() -> bool,
        moves: u32,
    ) -> Option<Reason> {
        if is_dead_material {
            Some(Reason::DeadMaterial)
        } else if reached(quiet, self.quiet) {
            Some(Reason::Quiet)
        } else if has_repeated() {
            Some(Reason::Repetition)
        } else {
            reached(moves, self.max_moves).then_some(Reason::MoveLimit)
        }
    }

    /// These limits with `max_moves` on, so that a count of moves cannot overflow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn bounded(self) -> Self {
        if self.max_moves == 0 { self.with_max_moves(u32::MAX) } else { self }
    }
}

/// Whether `count` has reached a limit that is on.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn reached(count: u32, limit: u32) -> bool {
    limit != 0 && count >= limit
}

impl Options for Limits {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        let any = || 0..=i64::from(u32::MAX);
        let quiet = "a draw after this many moves without progress; 0 is off";
        visit(Field::number("quiet", quiet, &mut self.quiet, any()));
        let repetition = "a draw when a position stands this many times; 0 is off";
        visit(Field::number("repetition", repetition, &mut self.repetition, any()));
        visit(Field::number(
            "max-moves",
            "a draw after this many moves; 0 is off",
            &mut self.max_moves,
            any(),
        ));
    }
}

/// How a move counts toward [`Limits::quiet`] and [`Limits::repetition`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pace {
    /// An irreversible move, such as a capture. The quiet count starts again.
    #[doc(alias("irreversible move", "zeroing"))]
    Progress,
    /// A reversible move, which adds one to the quiet count (in chess, the halfmove clock).
    Quiet,
    /// Nothing moved, as after a refused attempt in blind play. It counts for neither limit.
    Void,
}

impl Pace {
    /// [`Progress`](Self::Progress) if `progress`, and otherwise [`Quiet`](Self::Quiet).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn progress_if(progress: bool) -> Self {
        if progress { Self::Progress } else { Self::Quiet }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn next_quiet_count(self, count: u32) -> u32 {
        let count = count.saturating_add(u32::from(self != Self::Void));
        core::hint::select_unpredictable(self == Self::Progress, 0, count)
    }
}
