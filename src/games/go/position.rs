//! A position of Go, and what can be asked of it.

use core::hash::{Hash, Hasher};

use super::{
    Cell, CellSet, Move, Piece, Rules,
    board::Board,
    cell::{flood, touching},
};
use crate::{Color, GameState};

pub(super) const PASSES_TO_END: u8 = 2;

/// A position of Go on a board of any size, with its rules.
///
/// A bare position knows only simple ko. Superko needs the history that a [`Game`](crate::Game) keeps.
///
/// ```
/// use ludorum::{Color, go, prelude::*};
///
/// let mut position = go::Position::parse("3/b2/w2 b - 0 0 0 0", "size=3".parse()?)?;
/// let m = position.parse_move("b1")?;
/// assert_eq!(position.captures(m).len(), 1);
/// position.apply(m)?;
/// assert_eq!(position.prisoners(Color::Black), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position {
    pub(super) board: Board,
    pub(super) rules: Rules,
    pub(super) side: Color,
    /// [`Cell::NOWHERE`] if there is none.
    pub(super) ko: Cell,
    /// Indexed by the colour that holds them.
    pub(super) prisoners: [u32; 2],
    pub(super) passes: u8,
    pub(super) stones_to_place: u8,
}

/// Stones of one colour that are joined along the lines, and so live or die together.
///
/// ```
/// use ludorum::{go, prelude::*};
///
/// let position = go::Position::parse("3/bb1/ww1 b - 0 0 0 0", "size=3".parse()?)?;
/// let group = position.group_at("a1".parse()?).ok_or("no stone")?;
/// assert_eq!((group.stones().len(), group.liberties().len()), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "chain", alias = "string", alias = "block")]
pub struct Group {
    color: Color,
    stones: CellSet,
    liberties: CellSet,
}

impl Group {
    /// Whose the stones are.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The stones.
    pub const fn stones(&self) -> CellSet {
        self.stones
    }

    /// The empty points next to the stones. A group with only one is in atari.
    pub const fn liberties(&self) -> CellSet {
        self.liberties
    }
}

impl Position {
    /// The points along each side of the board.
    #[inline]
    pub const fn size(&self) -> u8 {
        self.rules.size
    }

    /// Every point of the board.
    #[inline]
    pub const fn cells(&self) -> CellSet {
        self.board.cells()
    }

    /// The stone on a point.
    #[inline]
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        Color::ALL.into_iter().find(|&side| self.pieces(side).contains(cell))
    }

    /// Where a side's stones stand.
    #[inline]
    pub const fn pieces(&self, side: Color) -> CellSet {
        self.board.stones(side)
    }

    /// Whose move it is.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The point that the side to move may not play on, because that would retake a ko at once.
    #[inline]
    pub fn ko(&self) -> Option<Cell> {
        (self.ko != Cell::NOWHERE).then_some(self.ko)
    }

    /// How many enemy stones `side` holds.
    #[inline]
    #[doc(alias = "captured")]
    pub const fn prisoners(&self, side: Color) -> u32 {
        self.prisoners[side as usize]
    }

    /// How many of the last moves in a row were passes. At 2 the game is over.
    #[inline]
    pub const fn passes(&self) -> u8 {
        self.passes
    }

    /// The free handicap stones that Black has yet to put down.
    #[inline]
    pub const fn stones_to_place(&self) -> u8 {
        self.stones_to_place
    }

    /// The group that has a stone on this point.
    pub fn group_at(&self, cell: Cell) -> Option<Group> {
        let color = self.piece_at(cell)?;
        let stones = flood(cell.into(), self.pieces(color));
        Some(Group { color, stones, liberties: touching(stones, self.board.empty()) })
    }

    /// Every group on the board, each once.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let mut left = self.cells() - self.board.empty();
        core::iter::from_fn(move || {
            self.group_at(left.iter().next()?).inspect(|group| left -= group.stones)
        })
    }

    /// The enemy stones that a move would take: none if it is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        let cell = m.to().filter(|_| self.is_legal(m));
        cell.map_or(CellSet::EMPTY, |cell| self.board.in_atari_at(cell, !self.side))
    }

    /// Whether this is an eye of `side`, which a playout never fills: an empty point whose neighbours
    /// are all that side's, with at most one enemy stone on a diagonal, and none if it is on the edge.
    #[inline]
    pub fn is_eye(&self, cell: Cell, side: Color) -> bool {
        self.board.is_empty(cell) && self.board.non_eye_mask(cell, side) == 0
    }
}

// The board's tables depend on the order in which the stones came, so they stay out of these.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.to_setup() == other.to_setup()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules, self.to_setup()).hash(state);
    }
}
