//! A move, and its UCI text.

use core::fmt;

use super::{Cell, Role};
use crate::{
    ParseError,
    engine::rulebook::MoveCode,
    text::{Scanner, debug_as_text, from_text},
};

/// A move: two cells, and the role that a pawn becomes. It shows as UCI: `e2e4`, `e7e8q`.
///
/// Castling is the king's move of two cells, `e1g1`. For SAN, see [`San`](super::San). Reading takes
/// either case, and lets `e2-e4`, `e4xd5` and `e7e8=Q` pass.
///
/// ```
/// use ludorum::chess::{Cell, Move, Role};
///
/// let m = Move::new(Cell::E7, Cell::E8).with_promotion(Role::Queen);
/// assert_eq!("e7e8q".parse(), Ok(m));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

const FROM_SHIFT: u32 = 6;
const PROMOTION_SHIFT: u32 = 12;

impl Move {
    /// The move from one cell to another.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self((from.index() << FROM_SHIFT | to.index()) as u16)
    }

    /// The same move, by which a pawn becomes `role`.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn with_promotion(self, role: Role) -> Self {
        Self(self.path() as u16 | (role as u16 + 1) << PROMOTION_SHIFT)
    }

    /// The cell that the piece leaves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn from(self) -> Cell {
        Cell::wrapping(self.0 as u32 >> FROM_SHIFT)
    }

    /// The cell that the piece goes to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn to(self) -> Cell {
        Cell::wrapping(self.0 as u32)
    }

    /// The role that a pawn becomes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn promotion(self) -> Option<Role> {
        match self.0 >> PROMOTION_SHIFT {
            0 => None,
            1 => Some(Role::Pawn),
            2 => Some(Role::Knight),
            3 => Some(Role::Bishop),
            4 => Some(Role::Rook),
            5 => Some(Role::Queen),
            _ => Some(Role::King),
        }
    }

    /// As [`new`](Self::new), for an index that needs no masking. One of 64 gives some other move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn from_index(from: Cell, to: u32) -> Self {
        Self((from.index() as u16) << FROM_SHIFT | to as u16)
    }

    /// A number below 4096 for the two cells.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn path(self) -> usize {
        self.0 as usize % (1 << PROMOTION_SHIFT)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn promotes(self) -> bool {
        self.0 >> PROMOTION_SHIFT != 0
    }

    #[inline]
    pub(super) fn promoting_to(self, role: Option<Role>) -> Self {
        role.map_or(self, |role| self.with_promotion(role))
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let from = scanner.cell(Cell::new)?;
        scanner.skip_move_mark();
        let m = Self::new(from, scanner.cell(Cell::new)?);
        Ok(m.promoting_to(scanner.promotion(Role::from_letter)?))
    }
}

impl MoveCode for Move {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn code(self) -> u64 {
        self.0.into()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_code(code: u64) -> Self {
        Self(code as u16)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = (self.from(), self.to());
        let promotion = self.promotion().map_or(b' ', |role| role.letter() as u8);
        let text =
            [b'a' + from.file(), b'1' + from.rank(), b'a' + to.file(), b'1' + to.rank(), promotion];
        f.pad(str::from_utf8(text.trim_ascii_end()).map_err(|_| fmt::Error)?)
    }
}

debug_as_text!(Move);
from_text!(Move);
