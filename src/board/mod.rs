//! Bitboards, cells, sides and board text.

pub(crate) mod bits;
mod cell;
mod cell_set;
mod grid;
mod set_algebra;
mod side;
pub(crate) mod text;

pub use cell::BoardCell;
pub(crate) use cell::{CellBit, cell_bit};
pub use cell_set::{CellIter, CellSet};
pub(crate) use grid::grid_cell;
pub(crate) use set_algebra::set_algebra;
pub use side::Color;
pub(crate) use side::{TwoSided, side_enum};
