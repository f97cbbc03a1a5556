//! A tafl position.

use super::{Move, Piece, Rules, Side, Variant, geometry::Mask};
use crate::CellSet;

/// A position of a tafl game, with its rules. Play it through [`GameState`](crate::GameState).
///
/// ```
/// use ludorum::{brandubh::{Piece, Position}, prelude::*};
///
/// let position = Position::default();
/// assert_eq!(position.piece_at("d4".parse()?), Some(Piece::King));
/// assert_eq!(position.count_moves(), 40);
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position<V: Variant> {
    /// The pieces of the side on turn.
    pub(super) own: Mask<V>,
    pub(super) enemy: Mask<V>,
    /// The one cell of `own` or `enemy` that holds the king, or none once he is captured.
    pub(super) king: Mask<V>,
    pub(super) side: Side,
    pub(super) rules: Rules<V>,
}

impl<V: Variant> Position<V> {
    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side
    }

    /// The cells of a side's pieces. The king is among the defenders'.
    #[inline]
    pub fn pieces(&self, side: Side) -> CellSet<V::Cell> {
        CellSet::from_bits(if side == self.side { self.own } else { self.enemy })
    }

    /// Where the king stands, unless he has been captured.
    #[inline]
    pub fn king(&self) -> Option<V::Cell> {
        CellSet::from_bits(self.king).iter().next()
    }

    /// The piece on `cell`, if there is one.
    #[inline]
    pub fn piece_at(&self, cell: V::Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The cells of the pieces that `m` would capture: none if it is not legal.
    pub fn captures(&self, m: Move<V>) -> CellSet<V::Cell> {
        match self.check_slide(m) {
            Ok(()) => CellSet::from_bits(self.clone().slide_and_capture(m)),
            Err(_) => CellSet::EMPTY,
        }
    }
}
