//! A position that is not checked, and can be edited.

use alloc::vec::Vec;

use super::{Cell, CellSet, Piece};
use crate::{
    Seat,
    engine::setup::{accessors, default_is_empty},
};

/// What the next move must be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// The seat to move is placing its pieces.
    SettingUp,
    /// Chance is to give a seat the first move.
    Toss,
    /// The start of a turn, or in progressive play of a play.
    Turn,
    /// A piece has hopped, and may hop again.
    Chain(Chain),
    /// The snake on this cell is named, and chance is to roll.
    SnakeNamed(Cell),
    /// The snake on this cell must move by this roll.
    SnakeRolled(Cell, u8),
}

/// A chain of hops (a multiple jump) that has not ended.
#[doc(alias("multi-jump", "jump"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chain {
    pub(super) cell: Cell,
    pub(super) barred: CellSet,
    pub(super) taken: Vec<(Cell, Piece)>,
}

impl Chain {
    /// The chain of the piece on `cell`, which may land on none of `barred` and has `taken` these pieces.
    pub fn new(cell: Cell, barred: CellSet, taken: &[(Cell, Piece)]) -> Self {
        Self { cell, barred: barred.with(cell), taken: taken.into() }
    }

    /// Where the hopping piece stands.
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// The cells where it has stood since its last capture, or since the chain began.
    pub const fn barred(&self) -> CellSet {
        self.barred
    }

    /// The pieces that the chain has captured and where they stood, in no particular order.
    pub fn taken(&self) -> &[(Cell, Piece)] {
        &self.taken
    }
}

/// Pieces on cells, and the other fields of a position, with nothing checked.
///
/// In a game of three or four, a seat that has no piece is out. For one seat's secret arrangement, see
/// [`Layout`](super::Layout).
///
/// ```
/// use ludorum::{Seat, chessers::{Piece, Position, Role, Rules, Setup}};
///
/// let mut setup = Setup::empty();
/// setup.put("e1".parse()?, Piece::new(Role::King, Seat::FIRST));
/// setup.put("d4".parse()?, Piece::new(Role::Wyrm, Seat::FIRST));
/// setup.put("e8".parse()?, Piece::new(Role::King, Seat::SECOND));
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/3W4/8/8/4K3 w - -");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Sorted by cell.
    pub(super) pieces: Vec<(Cell, Piece)>,
    pub(super) seat: Seat,
    pub(super) castling: CellSet,
    pub(super) en_passant: CellSet,
    pub(super) gap: bool,
    pub(super) stage: Stage,
}

impl Setup {
    /// No piece and no right, at the start of a turn of seat 0.
    pub const fn empty() -> Self {
        Self {
            pieces: Vec::new(),
            seat: Seat::FIRST,
            castling: CellSet::EMPTY,
            en_passant: CellSet::EMPTY,
            gap: false,
            stage: Stage::Turn,
        }
    }

    fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.pieces.binary_search_by_key(&cell, |&(cell, _)| cell)
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.find(cell).ok().map(|index| self.pieces[index].1)
    }

    /// Every piece, with its cell.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Piece)> + Clone {
        self.pieces.iter().copied()
    }

    /// Puts a piece on `cell`, and returns the one that stood there.
    pub fn put(&mut self, cell: Cell, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(cell);
        let (Ok(index) | Err(index)) = self.find(cell);
        self.pieces.insert(index, (cell, piece));
        replaced
    }

    /// Empties `cell`, and returns the piece that stood there.
    pub fn remove(&mut self, cell: Cell) -> Option<Piece> {
        self.find(cell).ok().map(|index| self.pieces.remove(index).1)
    }

    accessors! {
        /// The seat to move.
        side_to_move, set_side_to_move: Seat = seat;
        /// The cells of the rooks that may still castle.
        castling_rooks, set_castling_rooks: CellSet = castling;
        /// The cell that a double step has just passed. Only progressive play has more than one.
        en_passant, set_en_passant: CellSet;
        /// Whether the board is that of Fortress Chessers with its gap, which has 18 ranks and not 16.
        /// Changing it moves no piece.
        has_gap, set_gap: bool = gap;
    }

    /// What the next move must be.
    pub const fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Says what the next move must be.
    pub fn set_stage(&mut self, stage: Stage) {
        self.stage = stage;
    }

    pub(super) fn controlled_by(&self, seat: Seat) -> impl Iterator<Item = (Cell, Piece)> + Clone {
        self.iter().filter(move |(_, piece)| piece.controller() == seat)
    }
}

default_is_empty!(Setup);
