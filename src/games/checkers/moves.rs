//! A move, which holds its whole route, and its text.

use core::{fmt, iter};

use super::board::Cell;
use crate::{
    ParseError,
    board::CellBit,
    rulebook::MoveCode,
    text::{Scanner, from_text},
};

/// A hopping piece keeps to a lattice of squares that has only nine others between them, so no chain
/// in any position has more than nine hops, or eight landings before its last.
const MAX_STOPS: u32 = 8;

// The fields of a move: its first and last squares as bit indices, a count of the stops between
// them, and five bits for each stop.
const TO: u32 = 6;
const STOP_COUNT: u32 = 12;
const STOPS: u32 = 16;
const CELL_MASK: u64 = 63;

/// A step, or a whole chain of hops (jumps): `11-15`, `9x18x27`.
///
/// A move is its route, so two routes between the same squares are two moves. When text is read, `-`
/// and `x` mean the same.
///
/// ```
/// use ludorum::checkers::Move;
///
/// let chain: Move = "9x18x27".parse()?;
/// assert!(chain.is_capture());
/// assert_eq!(chain.route().map(|cell| cell.number()).collect::<Vec<_>>(), [9, 18, 27]);
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("jump", "multi-jump"))]
pub struct Move(u64);

impl Move {
    /// A step or a single hop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(from: Cell, to: Cell) -> Self {
        Self(u64::from(from.bit_index() | to.bit_index() << TO))
    }

    /// The move that starts on the first of `cells` and lands on each of the others.
    ///
    /// `None` for fewer than two squares, or for more than the ten of the longest possible chain.
    pub fn from_route(cells: &[Cell]) -> Option<Self> {
        let ([from, to], rest) = cells.split_first_chunk()?;
        rest.iter().try_fold(Self::new(*from, *to), |m, &next| m.checked_then(next))
    }

    /// The square that the piece leaves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn from(self) -> Cell {
        Cell::from_bit_index((self.0 & CELL_MASK) as u32)
    }

    /// The square on which the piece ends.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn to(self) -> Cell {
        Cell::from_bit_index((self.0 >> TO & CELL_MASK) as u32)
    }

    /// The square that the piece leaves, and then each on which it lands.
    #[inline]
    pub fn route(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        iter::once(self.from()).chain((0..=self.stop_count()).map(move |leg| self.landing(leg)))
    }

    /// Whether the move is anything but a step to a neighbouring square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_capture(self) -> bool {
        self.stop_count() > 0 || !self.from().touches(self.to())
    }

    /// How many times the piece lands before it ends.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn stop_count(self) -> u32 {
        (self.0 >> STOP_COUNT) as u32 & 15
    }

    /// Where the piece lands after `leg` earlier landings.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn landing(self, leg: u32) -> Cell {
        if leg < self.stop_count() {
            Cell::from_ordinal((self.0 >> (STOPS + 5 * leg)) as u8 & 31)
        } else {
            self.to()
        }
    }

    /// The squares that the move hops over, as a bitboard.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hopped(self) -> u64 {
        let (mut at, mut taken) = (self.from(), 0);
        for leg in 0..=self.stop_count() {
            let to = self.landing(leg);
            taken |= at.hopped_toward(to).map_or(0, Cell::bit);
            at = to;
        }
        taken
    }

    /// This move and one more hop, for which it must have room.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn then(self, next: Cell) -> Self {
        let stop = u64::from(self.to().ordinal()) << (STOPS + 5 * self.stop_count());
        let longer = (self.0 & !(CELL_MASK << TO)) + (1 << STOP_COUNT);
        Self(longer | stop | u64::from(next.bit_index()) << TO)
    }

    fn checked_then(self, next: Cell) -> Option<Self> {
        (self.stop_count() < MAX_STOPS).then(|| self.then(next))
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let from = Cell::read(scanner)?;
        scanner.one_of("-x", "`-` or `x`")?;
        let mut m = Self::new(from, Cell::read(scanner)?);
        while !scanner.at_end() {
            let before = *scanner;
            scanner.one_of("-x", "`x`, or the end of the move")?;
            let longer = m.checked_then(Cell::read(scanner)?);
            m = longer.ok_or_else(|| before.error("a chain of at most nine hops to end"))?;
        }
        Ok(m)
    }
}

impl MoveCode for Move {
    #[inline]
    fn code(self) -> u64 {
        self.0
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        Self(code)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.from())?;
        self.route().skip(1).try_for_each(|cell| write!(f, "{mark}{cell}"))
    }
}

from_text!(Move, Debug);
