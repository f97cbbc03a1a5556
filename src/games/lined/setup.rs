//! A lined board that is being arranged.

use core::hash::Hash;

use super::{
    board::{Point, SquarePoint},
    error::SetupError,
};
use crate::{CellSet, Color, board::TwoSided};

/// The two sides of a game on a lined board: a [`Color`], or a hunt's [`Side`](super::hunt::Side).
/// This trait is sealed.
pub trait Team: TwoSided {}

impl Team for Color {}

/// A position that has not been checked, and can be edited. Its text is that of a position.
///
/// ```
/// use ludorum::alquerque::{Color, Position, Rules, Setup};
///
/// let mut setup = Setup::empty();
/// setup.put("a1".parse()?, Color::White);
/// setup.put("e5".parse()?, Color::Black);
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.to_string(), "4b/5/5/5/w4 w - -");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup<P, T> {
    /// By seat.
    pub(super) pieces: [u64; 2],
    pub(super) side: T,
    pub(super) chain: Option<P>,
    /// Empty but in alquerque.
    pub(super) marks: u64,
}

impl<P: Point, T: Team> Setup<P, T> {
    /// An empty board, with seat 0 on turn.
    pub const fn empty() -> Self {
        Self { pieces: [0; 2], side: T::BOTH[0], chain: None, marks: 0 }
    }

    /// Whose piece stands on `point`.
    pub fn piece_at(&self, point: P) -> Option<T> {
        T::BOTH.into_iter().find(|side| self.pieces[side.index()] & point.bit() != 0)
    }

    /// Puts a piece of `side` on `point`, and returns whose piece stood there.
    pub fn put(&mut self, point: P, side: T) -> Option<T> {
        let replaced = self.remove(point);
        self.pieces[side.index()] |= point.bit();
        replaced
    }

    /// Empties `point`, and returns whose piece stood there.
    pub fn remove(&mut self, point: P) -> Option<T> {
        let removed = self.piece_at(point);
        self.pieces = self.pieces.map(|pieces| pieces & !point.bit());
        removed
    }

    /// The side on turn.
    pub const fn side_to_move(&self) -> T {
        self.side
    }

    /// Puts `side` on turn.
    pub const fn set_side_to_move(&mut self, side: T) {
        self.side = side;
    }

    /// The point of the piece in mid-chain.
    pub const fn chain(&self) -> Option<P> {
        self.chain
    }

    /// Names the point of the piece in mid-chain, if there is one.
    pub const fn set_chain(&mut self, chain: Option<P>) {
        self.chain = chain;
    }

    /// The pieces of the side on turn, and those of the other.
    pub(super) fn ours_and_theirs(&self) -> (u64, u64) {
        (self.pieces[self.side.index()], self.pieces[1 - self.side.index()])
    }

    /// Tests that a piece in mid-chain belongs to the side on turn, and can hop.
    pub(super) fn check_chain(&self) -> Result<(), SetupError<P>> {
        let (ours, theirs) = self.ours_and_theirs();
        match self.chain {
            Some(point) if ours & point.bit() == 0 => Err(SetupError::ChainWithoutPiece(point)),
            Some(point) if P::LINES.victims(point.bit(), theirs, !(ours | theirs)) == 0 => {
                Err(SetupError::ChainWithoutHop(point))
            }
            _ => Ok(()),
        }
    }
}

impl Setup<SquarePoint, Color> {
    /// The points of the pieces that may be huffed.
    pub const fn marks(&self) -> CellSet<SquarePoint> {
        CellSet::from_bits(self.marks)
    }

    /// Names the points of the pieces that may be huffed.
    pub const fn set_marks(&mut self, marks: CellSet<SquarePoint>) {
        self.marks = marks.bits();
    }
}

impl<P: Point, T: Team> Default for Setup<P, T> {
    /// The [`empty`](Self::empty) board.
    fn default() -> Self {
        Self::empty()
    }
}
