//! A lined board that is being arranged.

use core::hash::Hash;

use super::{
    board::{Point, SquarePoint},
    error::SetupError,
};
use crate::{
    CellSet, Color,
    board::TwoSided,
    engine::setup::{accessors, default_is_empty, piece_accessors},
};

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
pub struct Setup<P: Point, T> {
    /// By seat.
    pub(super) pieces: [CellSet<P>; 2],
    pub(super) side: T,
    pub(super) chain: Option<P>,
    /// Empty but in alquerque.
    pub(super) marks: u64,
}

impl<P: Point, T: Team> Setup<P, T> {
    /// An empty board, with seat 0 on turn.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 2], side: T::BOTH[0], chain: None, marks: 0 }
    }

    piece_accessors!(P, T, T::BOTH);

    accessors! {
        /// The side on turn.
        side_to_move, set_side_to_move: T = side;
        /// The point of the piece in mid-chain.
        chain, set_chain: Option<P>;
    }

    /// The pieces of the side on turn, and those of the other.
    pub(super) fn ours_and_theirs(&self) -> (u64, u64) {
        (self.pieces[self.side.index()].bits(), self.pieces[1 - self.side.index()].bits())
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

default_is_empty!([P: Point, T: Team] Setup<P, T>);
