//! Arranging pieces freely, and the one validation that makes a position of them.

use super::{army::Army, cell::Cell, error::SetupError, position::Position, rules::Rules};
use crate::{
    CellSet, Color, PositionError,
    engine::setup::{accessors, default_is_empty, piece_accessors},
};

/// How many pieces a side starts with.
const FULL_HAND: u8 = 9;

/// An unchecked arrangement of pieces, from which [`Position::from_setup`] makes a position.
/// Its text is that of a position.
///
/// ```
/// use ludorum::nine_mens_morris::{Color, Position, Rules};
///
/// let mut setup = Position::default().to_setup();
/// setup.put("d2".parse()?, Color::White);
/// setup.set_in_hand(Color::White, 8);
/// setup.set_side_to_move(Color::Black);
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.to_string(), "3/3/3/6/3/1w1/3 b 8 9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The points of each of [`Color::ALL`]. No point is in both sets.
    pieces: [CellSet<Cell>; 2],
    hands: [u8; 2],
    side_to_move: Color,
}

impl Setup {
    /// No piece on the board or in hand, and White on turn.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 2], hands: [0; 2], side_to_move: Color::White }
    }

    piece_accessors!(Cell, Color, Color::ALL);

    accessors! {
        /// The side on turn.
        side_to_move, set_side_to_move: Color;
    }

    /// How many pieces a side has yet to place.
    pub const fn in_hand(&self, color: Color) -> u8 {
        self.hands[color as usize]
    }

    /// Sets how many pieces a side has yet to place.
    pub const fn set_in_hand(&mut self, color: Color, count: u8) {
        self.hands[color as usize] = count;
    }

    pub(super) const fn start() -> Self {
        Self { hands: [FULL_HAND; 2], ..Self::empty() }
    }

    fn army(&self, color: Color) -> Army {
        Army::new(self.pieces[color as usize].bits(), self.in_hand(color))
    }
}

default_is_empty!(Setup);

impl Position {
    /// The position that `setup` shows.
    ///
    /// # Errors
    /// If a side has more than nine pieces, or both have fewer than three, counting their hands.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let too_many = |&color: &Color| setup.army(color).strength() > FULL_HAND.into();
        if let Some(color) = Color::ALL.into_iter().find(too_many) {
            Err(PositionError::Invalid(SetupError::TooManyPieces(color)))
        } else if Color::ALL.into_iter().all(|color| setup.army(color).is_beaten()) {
            Err(PositionError::Invalid(SetupError::BothBeaten))
        } else {
            Ok(Self::from_valid_setup(setup, rules))
        }
    }

    pub(super) fn from_valid_setup(setup: &Setup, rules: Rules) -> Self {
        let side = setup.side_to_move;
        Self { own: setup.army(side), enemy: setup.army(!side), side, rules }
    }

    /// This position as a [`Setup`], to edit.
    pub fn to_setup(&self) -> Setup {
        Setup {
            pieces: Color::ALL.map(|color| self.pieces(color)),
            hands: Color::ALL.map(|color| self.in_hand(color)),
            side_to_move: self.side,
        }
    }
}
