//! A move, and its UCI text.

use core::fmt;

use super::{Cell, Role};
use crate::{
    ParseError,
    rulebook::MoveCode,
    text::{Scanner, from_text},
};

/// A move: two squares, and the role that a pawn becomes. It shows as UCI: `e2e4`, `e7e8q`.
///
/// Castling is the king's move of two squares, `e1g1`, but in Chess960 his move onto the rook, `e1h1`.
/// For SAN, see [`San`](super::San). Reading takes either case, and lets `e2-e4`, `e4xd5` and `e7e8=Q` pass.
///
/// ```
/// use ludorum::chess::{Cell, Move, Role};
///
/// let m = Move::new(Cell::E7, Cell::E8).with_promotion(Role::Queen);
/// assert_eq!("e7e8q".parse(), Ok(m));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("UCI", "UciMove"))]
pub struct Move(u16);

const FROM_SHIFT: u32 = 6;
const PROMOTION_SHIFT: u32 = 12;

impl Move {
    /// The move from one square to another.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self((from.index() << FROM_SHIFT | to.index()) as u16)
    }

    /// The same move, by which a pawn becomes `role`.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn with_promotion(self, role: Role) -> Self {
        let code = if matches!(role, Role::Pawn) { 6 } else { role as u16 };
        Self(self.path() as u16 | code << PROMOTION_SHIFT)
    }

    /// The square that the piece leaves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn from(self) -> Cell {
        Cell::wrapping(self.0 as u32 >> FROM_SHIFT)
    }

    /// The square that the piece goes to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn to(self) -> Cell {
        Cell::wrapping(self.0 as u32)
    }

    /// The role that a pawn becomes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn promotion(self) -> Option<Role> {
        match self.0 >> PROMOTION_SHIFT {
            0 => None,
            1 => Some(Role::Knight),
            2 => Some(Role::Bishop),
            3 => Some(Role::Rook),
            4 => Some(Role::Queen),
            5 => Some(Role::King),
            _ => Some(Role::Pawn),
        }
    }

    /// The move in 16 bits, for a transposition table or a file. The form is the same in every release,
    /// and moves are ordered by it.
    ///
    /// | bits | hold |
    /// | --- | --- |
    /// | 0 to 5 | the [`index`](Cell::index) of [`to`](Self::to) |
    /// | 6 to 11 | that of [`from`](Self::from) |
    /// | 12 to 14 | 0, or the promotion: 1 knight, 2 bishop, 3 rook, 4 queen (5 king, 6 pawn) |
    ///
    /// ```
    /// use ludorum::chess::Move;
    ///
    /// let m: Move = "e2e4".parse()?;
    /// assert_eq!(m.to_u16(), 12 << 6 | 28);
    /// assert_eq!(Move::from_u16(m.to_u16()), Some(m));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("pack", "to_bits"))]
    #[inline]
    pub const fn to_u16(self) -> u16 {
        self.0
    }

    /// The move for which [`to_u16`](Self::to_u16) gives `bits`, if there is one. It need not be legal.
    #[doc(alias("unpack", "from_bits"))]
    #[inline]
    pub const fn from_u16(bits: u16) -> Option<Self> {
        if bits >> PROMOTION_SHIFT <= 6 { Some(Self(bits)) } else { None }
    }

    /// As [`new`](Self::new), for an index that needs no masking. One of 64 gives some other move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn from_index(from: Cell, to: u32) -> Self {
        Self((from.index() as u16) << FROM_SHIFT | to as u16)
    }

    /// A number below 4096 for the two squares.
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

from_text!(Move, Debug);
