//! The squares that a piece attacks, whoever stands on them.
//!
//! ```
//! use ludorum::chess::{Cell, CellSet, attacks};
//!
//! let reach = attacks::rook(Cell::A1, CellSet::from(Cell::A3).with(Cell::B1));
//! assert_eq!(reach, CellSet::from_iter([Cell::A2, Cell::A3, Cell::B1]));
//! ```

use super::{Cell, CellSet, tables};
use crate::Color;

/// The squares that a pawn of `color` takes on.
#[inline]
pub fn pawn(color: Color, cell: Cell) -> CellSet {
    tables::pawn(color, cell).into()
}

/// The squares that a knight attacks.
#[inline]
pub fn knight(cell: Cell) -> CellSet {
    tables::knight(cell).into()
}

/// The squares that a bishop attacks, up to and with the first `occupied` square each way.
#[inline]
pub fn bishop(cell: Cell, occupied: CellSet) -> CellSet {
    tables::bishop(cell, occupied.bits()).into()
}

/// The squares that a rook attacks, up to and with the first `occupied` square each way.
#[inline]
pub fn rook(cell: Cell, occupied: CellSet) -> CellSet {
    tables::rook(cell, occupied.bits()).into()
}

/// The squares that a queen attacks, up to and with the first `occupied` square each way.
#[inline]
pub fn queen(cell: Cell, occupied: CellSet) -> CellSet {
    bishop(cell, occupied) | rook(cell, occupied)
}

/// The squares next to a king.
#[inline]
pub fn king(cell: Cell) -> CellSet {
    tables::king(cell).into()
}

/// The squares strictly between two that share a rank, file or diagonal, and otherwise none.
#[inline]
pub fn between(a: Cell, b: Cell) -> CellSet {
    tables::between(a, b).into()
}

/// The whole rank, file or diagonal through two different squares, or no square if they share none.
#[inline]
pub fn line(a: Cell, b: Cell) -> CellSet {
    tables::line(a, b).into()
}
