//! A position of alquerque, and the one validation that makes one of a set-up.

use core::fmt;

use super::{Captures, Cell, CellSet, Color, Move, Piece, Rules, Setup, SetupError};
use crate::{PositionError, games::lined::board::Lined};

/// A position of alquerque. Its text is `board seat chain marks`.
///
/// ```
/// use ludorum::{alquerque::Position, prelude::*};
///
/// let mut position = Position::default();
/// position.apply("d3c3".parse()?)?;
/// assert_eq!(position.to_string(), "bbbbb/bbbbb/bbw1w/wwwww/wwwww b - -");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(super) ours: u64,
    pub(super) theirs: u64,
    /// One of `ours`, or none.
    pub(super) chain: u64,
    /// Some of `theirs`.
    pub(super) marks: u64,
    pub(super) side: Color,
    pub(super) rules: Rules,
}

impl Position {
    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The points of one side's pieces.
    #[inline]
    pub fn pieces(&self, side: Color) -> CellSet {
        CellSet::from_bits(if side == self.side { self.ours } else { self.theirs })
    }

    /// The point of the piece in mid-chain.
    #[inline]
    pub fn chain(&self) -> Option<Cell> {
        (self.chain != 0).then(|| Cell::of_bit(self.chain))
    }

    /// The points of the pieces that the side to move may huff.
    #[inline]
    pub const fn marks(&self) -> CellSet {
        CellSet::from_bits(self.marks)
    }

    /// The point of the piece that `m` would hop or huff: none for other moves, or if it is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        CellSet::from_bits(self.checked_captures(m).unwrap_or(0))
    }
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

fn validate(setup: &Setup, rules: Rules) -> Result<(), SetupError> {
    let (ours, theirs) = setup.ours_and_theirs();
    setup.check_chain()?;
    if ours | theirs == 0 {
        Err(SetupError::EmptyBoard)
    } else if setup.marks != 0 && rules.captures == Captures::Forced {
        Err(SetupError::MarksWithoutHuffing)
    } else if setup.marks != 0 && setup.chain.is_some() {
        Err(SetupError::MarksInChain)
    } else if setup.marks & !theirs != 0 {
        Err(SetupError::MarkWithoutPiece(Cell::of_bit(setup.marks & !theirs)))
    } else {
        Ok(())
    }
}

impl Position {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// # Errors
    /// If the board is empty, or it has a chain or marks that the side to move, the pieces or `rules` rule out.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        validate(setup, rules).map_err(PositionError::Invalid)?;
        let (ours, theirs) = setup.ours_and_theirs();
        let chain = setup.chain.map_or(0, Cell::bit);
        Ok(Self { ours, theirs, chain, marks: setup.marks, side: setup.side, rules })
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup {
        let pieces = Color::ALL.map(|color| self.pieces(color));
        Setup { pieces, side: self.side, chain: self.chain(), marks: self.marks }
    }
}
