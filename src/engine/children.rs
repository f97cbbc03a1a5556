//! A visit of a position's children that can stop early.

use core::ops::ControlFlow;

use super::{GameState, state::Step};

/// Visits the positions that the legal moves lead to, and can stop early, as a search does at a cutoff.
///
/// Every [`GameState`] has this, a game of your own too.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ludorum::{Children, brandubh::Position, prelude::*};
///
/// let position: Position = "7/7/t6/7/7/K6/1t5 d".parse()?;
/// let winning = position.try_for_each_child(|m, child| {
///     if child.is_over() { ControlFlow::Break(m) } else { ControlFlow::Continue(()) }
/// });
/// assert_eq!(winning, ControlFlow::Break("a2a1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("cutoff", "early exit", "successors"))]
pub trait Children: GameState {
    /// As [`for_each_child`](GameState::for_each_child), until `visit` breaks. The moves that are
    /// left then are never played, and what `visit` broke with is returned.
    fn try_for_each_child<B>(
        &self,
        visit: impl FnMut(Self::Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B>;
}

impl<P: GameState> Children for P {
    #[inline]
    fn try_for_each_child<B>(
        &self,
        mut visit: impl FnMut(P::Move, &P) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut flow = ControlFlow::Continue(());
        let _ = self.children_until(
            &Step::new(false),
            #[cfg_attr(not(debug_assertions), inline(always))]
            |m, child| visit(m, child).map_break(|value| flow = ControlFlow::Break(value)),
        );
        flow
    }
}
