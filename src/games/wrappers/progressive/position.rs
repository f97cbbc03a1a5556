//! The position of progressive play.

use core::{fmt, hash::Hash};

use super::{Serial, sight};
use crate::{
    diagram::{Diagram, Draw},
    games::wrappers::{ChessHooks, ChessLike, Played, Series},
};

/// A position of `P` in progressive play, by the Scottish rules.
///
/// It has `P`'s moves and rules. Its text is `P`'s first four fields, the length of the series, and
/// the plays left in it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Progressive<P: Serial> {
    pub(super) position: P,
    pub(super) more: P::MoreEnPassant,
    pub(super) series: Series,
}

impl<P: Serial> Progressive<P> {
    /// The board as it stands, to ask about its pieces. Moves are listed and played on the wrapper.
    pub const fn position(&self) -> &P {
        &self.position
    }

    /// How many plays this series has, unless a check ends it early.
    pub const fn series_length(&self) -> u32 {
        self.series.length
    }

    /// How many plays are left in the series, this one included.
    pub const fn plays_left(&self) -> u32 {
        self.series.left
    }
}

impl<P: Serial> ChessLike for Progressive<P> {
    type Cell = P::Cell;
    type Setup = P::Setup;
}

impl<P: Serial> ChessHooks for Progressive<P> {
    #[inline]
    fn play(&mut self, m: P::Move) -> Played {
        self.position.play_in(&mut self.more, &mut self.series, m)
    }

    fn is_setting_up(&self) -> bool {
        self.position.is_setting_up()
    }
}

/// Starts progressive play from a position, with a series of one.
impl<P: Serial> From<P> for Progressive<P> {
    fn from(mut position: P) -> Self {
        position.drop_clocks();
        Self { position, more: Default::default(), series: Series::SINGLE }
    }
}

impl<P: Serial> Draw for Progressive<P> {
    fn diagram(&self) -> Diagram {
        sight::with_series(self.position.diagram(), self.series.length, Some(self.series.left))
    }
}

impl<P: Serial> fmt::Display for Progressive<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.write_in(self.more, &self.series, f)
    }
}
