//! What progressive play needs of a game.

use core::{fmt, hash::Hash};

use crate::{
    MoveList, PositionError, Seat,
    games::wrappers::{ChessLike, Played, Series},
    scene::{MoveInfo, Story},
};

/// A game that [`Progressive`](super::Progressive) fits: any [`ChessLike`] that is in no wrapper. This trait is sealed.
pub trait Serial: ChessLike + SerialHooks {}

impl<P: SerialHooks> Serial for P {}

/// The side of [`Serial`] that only the library sees.
pub(crate) trait SerialHooks: ChessLike {
    /// The en passant captures that the position has no room for. If there are any, it holds one too.
    type MoreEnPassant: Copy + Default + Eq + Hash + Send + Sync;

    fn more_moves(&self, _: Self::MoreEnPassant) -> MoveList<Self::Move> {
        MoveList::new()
    }

    /// The cell of the pawn that one of the `more_moves` takes, and whose it is.
    fn more_victim(&self, _: Self::Move) -> Option<(Self::Cell, Seat)> {
        None
    }

    /// Plays a legal move, and counts it in `series`.
    fn play_in(
        &mut self,
        more: &mut Self::MoreEnPassant,
        series: &mut Series,
        m: Self::Move,
    ) -> Played;

    /// The double steps that `more` stands for, as bits like [`Series::double_steps`].
    fn more_double_steps(_more: Self::MoreEnPassant) -> u32 {
        0
    }

    /// The place that a pawn passed, for one bit of [`Series::double_steps`].
    fn passed_place(&self, double_step: usize) -> usize;

    /// What a move does, which can depend on whether the series goes on after it.
    fn describe_in(&self, more: Self::MoreEnPassant, series: Series, m: Self::Move) -> MoveInfo;

    fn narrate_in(
        &self,
        more: Self::MoreEnPassant,
        series: Series,
        m: Self::Move,
        story: &mut Story,
    );

    fn write_in(
        &self,
        more: Self::MoreEnPassant,
        series: &Series,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result;

    #[allow(clippy::type_complexity, reason = "these are the fields of `Progressive`")]
    fn parse_in(
        text: &str,
        rules: Self::Rules,
    ) -> Result<(Self, Self::MoreEnPassant, Series), PositionError<Self::SetupError>>;

    /// Resets what progressive text has no field for.
    fn drop_clocks(&mut self) {}

    fn hides_setup(_: &Self::View) -> bool {
        false
    }
}
