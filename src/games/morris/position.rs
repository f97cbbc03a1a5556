//! A morris position.

use super::{army::Army, cell::Cell, mills::in_mills, moves::Move, rules::Rules};
use crate::{CellSet, Color, GameState};

crate::engine::two_sides!(Color: White, Black);

/// How a side's pieces get to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// From the hand.
    Placing,
    /// Along a line, from the next point.
    Moving,
    /// From anywhere, since the side has only three.
    Flying,
}

/// A position of nine men's morris, with its rules. Play it through [`GameState`].
///
/// ```
/// use ludorum::{nine_mens_morris::{Color, Phase, Position}, prelude::*};
///
/// let position: Position = "b1b/b1b/3/2w3/3/2w/w2 w 0 0".parse()?;
/// assert_eq!(position.phase(Color::White), Phase::Flying);
/// assert_eq!(position.count_moves(), 3 * 17);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side on turn.
    pub(super) own: Army,
    pub(super) enemy: Army,
    pub(super) side: Color,
    pub(super) rules: Rules,
}

impl Position {
    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The points of a side's pieces.
    #[inline]
    pub fn pieces(&self, color: Color) -> CellSet<Cell> {
        CellSet::from_bits(self.army(color).placed())
    }

    /// The points of those of a side's pieces that stand in a mill.
    #[inline]
    pub fn pieces_in_mills(&self, color: Color) -> CellSet<Cell> {
        CellSet::from_bits(in_mills(self.army(color).placed()))
    }

    /// The colour of the piece on `cell`, if there is one.
    #[inline]
    pub fn piece_at(&self, cell: Cell) -> Option<Color> {
        self.to_setup().piece_at(cell)
    }

    /// How many pieces a side has yet to place.
    #[inline]
    pub fn in_hand(&self, color: Color) -> u8 {
        self.army(color).in_hand()
    }

    /// Whether a side places, moves or flies on its turn.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn phase(&self, color: Color) -> Phase {
        let army = self.army(color);
        if army.in_hand() > 0 {
            Phase::Placing
        } else if self.flies(army) {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }

    /// The point of the piece that `m` would take: none if it is not legal.
    pub fn captures(&self, m: Move) -> CellSet<Cell> {
        m.capture().filter(|_| self.is_legal(m)).into_iter().collect()
    }

    /// The pieces from which `m` may choose one to take, whichever it names now.
    ///
    /// There are none unless its piece may go where it does, and makes a mill there. A front end
    /// asks this when a piece is dropped, and then finishes the move with [`Move::with_capture`].
    ///
    /// ```
    /// use ludorum::nine_mens_morris::Position;
    ///
    /// let position: Position = "b1b/3/3/6/1w1/3/1w1 w 7 7".parse()?;
    /// assert_eq!(position.takeable("d2".parse()?).len(), 2);
    /// assert!(position.takeable("b2".parse()?).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn takeable(&self, m: Move) -> CellSet<Cell> {
        let mills = self.check_arrival(m).is_ok() && self.completes_line(m);
        CellSet::from_bits(if mills { self.takeable_points() } else { 0 })
    }

    /// Whether an army with an empty hand flies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn flies(&self, army: Army) -> bool {
        army.is_down_to_three() && self.rules.flying
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn army(&self, color: Color) -> Army {
        if color == self.side { self.own } else { self.enemy }
    }
}
