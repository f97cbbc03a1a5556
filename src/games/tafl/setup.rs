//! Arranging pieces freely, and the one validation that makes a position of them.

use super::{Piece, Position, Rules, SetupError, Side, Variant, geometry::mask};
use crate::{
    CellSet, PositionError,
    engine::setup::{accessors, default_is_empty, piece_accessors},
};

/// An unchecked arrangement of pieces, from which [`Position::from_setup`] makes a position.
/// Its text is that of a position.
///
/// ```
/// use ludorum::brandubh::{Piece, Position, Rules, Setup, Side};
///
/// let mut setup = Setup::empty();
/// setup.put("d4".parse()?, Piece::King);
/// setup.put("f6".parse()?, Piece::Attacker);
/// setup.set_side_to_move(Side::Defenders);
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.to_string(), "7/5t1/7/3K3/7/7/7 d");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup<V: Variant> {
    /// The cells of each of [`Piece::ALL`]. No cell is in two sets.
    pieces: [CellSet<V::Cell>; 3],
    side_to_move: Side,
}

impl<V: Variant> Setup<V> {
    /// A board with no piece on it, and the attackers on turn.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 3], side_to_move: Side::Attackers }
    }

    piece_accessors!(V::Cell, Piece, Piece::ALL);

    accessors! {
        /// The side on turn.
        side_to_move, set_side_to_move: Side;
    }

    pub(super) fn start() -> Self {
        let cells = [V::ATTACKERS, V::GUARDS, V::THRONE];
        Self { pieces: cells.map(|wide| CellSet::from_bits(mask::<V>(wide))), ..Self::empty() }
    }
}

default_is_empty!([V: Variant] Setup<V>);

impl<V: Variant> Position<V> {
    /// The position that `setup` shows. A board with no king is a game that the attackers have won.
    ///
    /// # Errors
    /// If there is a second king, or another piece stands on a cell that is kept for the king.
    pub fn from_setup(
        setup: &Setup<V>,
        rules: Rules<V>,
    ) -> Result<Self, PositionError<SetupError<V>>> {
        let [attackers, guards, kings] = setup.pieces;
        let trespassers = (attackers | guards) & CellSet::from_bits(mask::<V>(V::ROYAL));
        if kings.len() > 1 {
            Err(PositionError::Invalid(SetupError::TooManyKings))
        } else if let Some(cell) = trespassers.iter().next() {
            Err(PositionError::Invalid(SetupError::KingOnly(cell)))
        } else {
            Ok(Self::from_valid_setup(setup, rules))
        }
    }

    pub(super) fn from_valid_setup(setup: &Setup<V>, rules: Rules<V>) -> Self {
        let [attackers, guards, king] = setup.pieces.map(CellSet::bits);
        let (side, armies) = (setup.side_to_move, [attackers, guards | king]);
        Self { own: armies[side as usize], enemy: armies[!side as usize], king, side, rules }
    }

    /// This position as a [`Setup`], to edit.
    pub fn to_setup(&self) -> Setup<V> {
        let king = CellSet::from_bits(self.king);
        let cells = [self.pieces(Side::Attackers), self.pieces(Side::Defenders) - king, king];
        Setup { pieces: cells, side_to_move: self.side }
    }
}
