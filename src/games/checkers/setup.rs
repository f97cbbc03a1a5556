//! Arranging pieces freely, and the one validation that makes a position of them.

use super::{Cell, CellSet, Color, Piece, Position, Rules, SetupError, cell::far_row};
use crate::{
    PositionError,
    engine::setup::{accessors, default_is_empty, piece_accessors},
};

/// A position that has not been checked, and can be edited. Its text is that of a position.
///
/// ```
/// use ludorum::checkers::{Color, Piece, Position, Rules, Setup};
///
/// let mut setup = Setup::empty();
/// setup.put("14".parse()?, Piece::king(Color::Black));
/// setup.put("32".parse()?, Piece::man(Color::White));
/// assert_eq!(Position::from_setup(&setup, Rules::default())?.to_string(), "B:W32:BK14");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The cells of each of [`Piece::ALL`].
    pieces: [CellSet; 4],
    side: Color,
}

impl Setup {
    /// An empty board, with Black to move.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 4], side: Color::Black }
    }

    piece_accessors!(Cell, Piece, Piece::ALL);

    accessors! {
        /// The side on turn.
        side_to_move, set_side_to_move: Color = side;
    }
}

default_is_empty!(Setup);

impl Position {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// # Errors
    /// If an uncrowned man stands on its far row.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let ([white_men, black_men, white_kings, black_kings], Rules {}) =
            (setup.pieces.map(CellSet::bits), rules);
        let (pieces, kings, side) = (
            [white_men | white_kings, black_men | black_kings],
            white_kings | black_kings,
            setup.side,
        );
        match white_men & far_row(Color::White) | black_men & far_row(Color::Black) {
            0 => Ok(Self {
                ours: pieces[side as usize],
                theirs: pieces[!side as usize],
                kings,
                side,
            }),
            men => Err(PositionError::Invalid(SetupError::Uncrowned(Cell::of_bit(men)))),
        }
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup {
        let ([white, black], kings) = (Color::ALL.map(|color| self.pieces(color)), self.kings());
        Setup {
            pieces: [white - kings, black - kings, white & kings, black & kings],
            side: self.side,
        }
    }
}
