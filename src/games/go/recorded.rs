//! Play as a record or a controller gives it, which need not keep to the rules.

use core::fmt;

use super::{Cell, CellSet, IllegalMove, Move, Piece, Position, SetupError, board::Board};
use crate::{Color, GameState};

/// A board on which moves are played as they were recorded.
///
/// Either colour may move at any time, even after two passes. A ko may be retaken at once, any suicide
/// is played, and stones may be set up between moves. A set-up may leave a group with no liberty, so
/// the result is checked when the [`position`](Self::position) is asked for.
///
/// ```
/// use ludorum::{Color, go, prelude::*};
///
/// let mut board = go::Recorded::new(go::Position::new("size=3".parse()?)?);
/// board.play(Color::White, "a2".parse()?)?;
/// board.play(Color::White, "b1".parse()?)?;
/// board.play(Color::Black, "a1".parse()?)?;
/// assert_eq!(board.position()?.to_string(), "3/w2/1w1 w - 0 1 0 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Recorded(Position);

impl Recorded {
    /// A board that starts as `start`. A record gives every stone itself, so none is left to place.
    pub const fn new(mut start: Position) -> Self {
        start.stones_to_place = 0;
        Self(start)
    }

    /// Plays a move for `side`, and gives the turn to the other side. Stones lost by suicide are the
    /// opponent's prisoners, and a run of passes is counted up to 2.
    ///
    /// # Errors
    /// If the point is occupied or off the board. Nothing has changed then.
    pub fn play(&mut self, side: Color, m: Move) -> Result<(), IllegalMove> {
        m.to().map_or(Ok(()), |cell| self.0.check_empty(cell))?;
        self.0.side = side;
        self.0.apply_unchecked(m);
        Ok(())
    }

    /// Puts `piece` on each of `cells`, or empties them, whatever was there. This takes no prisoner,
    /// and clears the ko and the passes.
    ///
    /// # Errors
    /// If a point is off the board. Nothing has changed then.
    pub fn set_up(&mut self, cells: CellSet, piece: Option<Piece>) -> Result<(), SetupError> {
        if let Some(cell) = (cells - self.0.cells()).iter().next() {
            return Err(SetupError::NoSuchCell(cell));
        }
        let stones = Color::ALL.map(|side| {
            if piece == Some(side) {
                self.0.pieces(side) | cells
            } else {
                self.0.pieces(side) - cells
            }
        });
        self.0.board = Board::new(self.0.size(), stones);
        self.set_side_to_move(self.0.side);
        Ok(())
    }

    /// Gives the turn to `side`, and clears the ko and the passes.
    pub const fn set_side_to_move(&mut self, side: Color) {
        self.0.side = side;
        self.0.ko = Cell::NOWHERE;
        self.0.passes = 0;
    }

    /// The position as it stands.
    ///
    /// # Errors
    /// If set-up stones have left a group with no liberty.
    pub fn position(&self) -> Result<Position, SetupError> {
        self.0.to_setup().check(self.0.size()).map(|()| self.0.clone())
    }
}

impl fmt::Debug for Recorded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Recorded({})", self.0)
    }
}

impl Position {
    /// This position with `side` to move and play going on, for a controller that lets either colour
    /// move at any time but keeps to the other rules, as GTP does.
    ///
    /// If `side` is to move in a game that is not over, nothing changes. Otherwise there is no ko, no
    /// pass and no stone left to place.
    #[must_use]
    pub fn resumed(&self, side: Color) -> Self {
        if side == self.side && !self.is_over() {
            return self.clone();
        }
        let mut board = Recorded::new(self.clone());
        board.set_side_to_move(side);
        board.0
    }
}
