//! A position, and the set-up from which one is built.

use super::{
    board::{Cell, Piece, far_row},
    error::SetupError,
    notation::Move,
    rules::Rules,
};
use crate::{
    Color, PositionError,
    engine::setup::{accessors, default_is_empty, piece_accessors},
};

crate::engine::two_sides!(Color: Black, White);

/// A set of the board's dark squares, as a bitboard.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;

/// A position of checkers. Play it through [`GameState`](crate::GameState).
///
/// Its text is PDN's FEN. Reading also takes the squares and the sides in any order, ranges, and a
/// final full stop.
///
/// ```
/// use ludorum::{checkers::Position, prelude::*};
///
/// let mut position: Position = "B:B1-12:W21-32.".parse()?;
/// assert_eq!(position, Position::default());
/// position.apply("11-15".parse()?)?;
/// assert_eq!(position.count_moves(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("FEN", "board"))]
pub struct Position {
    /// The pieces of the side to move.
    pub(super) ours: u64,
    pub(super) theirs: u64,
    pub(super) kings: u64,
    pub(super) side: Color,
}

impl Position {
    pub(super) const START: Self = Self {
        ours: 0xff | 0xf << 9,
        theirs: 0xf << 22 | 0xff << 27,
        kings: 0,
        side: Color::Black,
    };

    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The squares of one side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Color) -> CellSet {
        CellSet::from_bits(if side == self.side { self.ours } else { self.theirs })
    }

    /// The squares of both sides' kings.
    #[inline]
    pub const fn kings(&self) -> CellSet {
        CellSet::from_bits(self.kings)
    }

    /// The squares of the pieces that `m` would take: none if it is a step, or is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        CellSet::from_bits(self.checked_captures(m).unwrap_or(0))
    }
}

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
    /// The squares of each of [`Piece::ALL`].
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
        /// The side to move.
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
