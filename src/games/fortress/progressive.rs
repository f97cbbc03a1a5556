//! What progressive play asks of these games.

use core::fmt;

use super::{Cell, IllegalMove, Move, Position, Setup, SetupError, Variant, View, notation, scene};
use crate::{
    GameState, PositionError,
    games::wrappers::{ChessHooks, ChessLike, Played, Progressive, SerialHooks, Series},
    scene::{MoveInfo, Story},
};

impl<V: Variant> ChessLike for Position<V> {
    type Cell = Cell;
    type Setup = Setup;
}

impl<V: Variant> ChessHooks for Position<V> {
    #[inline]
    fn play(&mut self, m: Move) -> Played {
        self.core.play(m, &mut { Series::SINGLE })
    }

    fn is_setting_up(&self) -> bool {
        self.core.is_setting_up()
    }
}

impl<V: Variant> SerialHooks for Position<V> {
    /// The engine holds every en passant cell itself.
    type MoreEnPassant = ();

    #[inline]
    fn play_in(&mut self, (): &mut (), series: &mut Series, m: Move) -> Played {
        self.core.play(m, series)
    }

    fn describe_in(&self, (): (), series: Series, m: Move) -> MoveInfo {
        self.core.describe_move(m, series)
    }

    fn narrate_in(&self, (): (), series: Series, m: Move, story: &mut Story) {
        self.core.narrate(m, series, &mut story.effects);
    }

    fn passed_place(&self, double_step: usize) -> usize {
        scene::passed_place(&self.core.config, double_step)
    }

    fn write_in(&self, (): (), series: &Series, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, &self.core.config, &self.to_setup(), Some(series))
    }

    fn parse_in(text: &str, rules: V) -> Result<(Self, (), Series), PositionError<SetupError>> {
        let mut series = Series::SINGLE;
        Ok((Self::read(text, rules, Some(&mut series))?, (), series))
    }

    fn hides_setup(view: &View<V>) -> bool {
        view.position().is_none()
    }
}

impl<V: Variant> Progressive<Position<V>> {
    /// Plays a whole chain, which is one play, as [`Position::chain_moves`] gives it.
    ///
    /// # Errors
    /// As `chain_moves`. The position is then unchanged.
    pub fn apply_chain(&mut self, from: Cell, landings: &[Cell]) -> Result<(), IllegalMove> {
        self.position()
            .chain_moves(from, landings)?
            .into_iter()
            .for_each(|m| self.apply_unchecked(m));
        Ok(())
    }
}
