//! A position, and the set-up from which one is built.

use super::{
    board::{Cell, in_mills},
    error::SetupError,
    rules::Rules,
};
use crate::{
    CellSet, Color, PositionError,
    board::bits::Bits,
    engine::setup::{accessors, default_is_empty, piece_accessors},
};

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

/// A position of nine men's morris, with its rules. Play it through [`GameState`](crate::GameState).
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
    /// The pieces of the side to move.
    pub(super) own: Pieces,
    pub(super) enemy: Pieces,
    pub(super) side: Color,
    pub(super) rules: Rules,
}

impl Position {
    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The points of a side's pieces.
    #[inline]
    pub fn pieces(&self, color: Color) -> CellSet<Cell> {
        CellSet::from_bits(self.pieces_of(color).placed())
    }

    /// The points of those of a side's pieces that stand in a mill.
    #[inline]
    pub fn pieces_in_mills(&self, color: Color) -> CellSet<Cell> {
        CellSet::from_bits(in_mills(self.pieces_of(color).placed()))
    }

    /// The colour of the piece on `cell`, if there is one.
    #[inline]
    pub fn piece_at(&self, cell: Cell) -> Option<Color> {
        self.to_setup().piece_at(cell)
    }

    /// How many pieces a side has yet to place.
    #[inline]
    pub fn in_hand(&self, color: Color) -> u8 {
        self.pieces_of(color).in_hand()
    }

    /// Whether a side places, moves or flies on its turn.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn phase(&self, color: Color) -> Phase {
        let pieces = self.pieces_of(color);
        if pieces.in_hand() > 0 {
            Phase::Placing
        } else if self.flies(pieces) {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }

    /// Whether a side with an empty hand flies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn flies(&self, pieces: Pieces) -> bool {
        pieces.is_down_to_three() && self.rules.flying
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pieces_of(&self, color: Color) -> Pieces {
        if color == self.side { self.own } else { self.enemy }
    }
}

/// The fewest pieces with which a side plays on, and the number with which it flies.
const MILL: u32 = 3;

/// From the lowest bit: 32 for the board, 16 for the hand, and 16 for how many pieces both hold.
///
/// Keeping that total spares each move two counts, and in one word the two sides swap for free.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pieces(u64);

impl Pieces {
    const HAND: u32 = 32;
    const TOTAL: u32 = 48;

    pub(super) fn new(placed: u32, in_hand: u8) -> Self {
        let (on_board, in_hand) = (u64::from(placed.count()), u64::from(in_hand));
        Self(u64::from(placed) | in_hand << Self::HAND | (on_board + in_hand) << Self::TOTAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn word(self) -> u64 {
        self.0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn placed(self) -> u32 {
        self.0 as u32
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn in_hand(self) -> u8 {
        (self.0 >> Self::HAND) as u8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn total(self) -> u32 {
        (self.0 >> Self::TOTAL) as u32
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_beaten(self) -> bool {
        self.total() < MILL
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_down_to_three(self) -> bool {
        self.total() == MILL
    }

    /// The pieces after a move that fills or empties each of `points`, from the hand while it lasts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn moved(self, points: u32) -> Self {
        Self((self.0 ^ points as u64) - (((self.in_hand() > 0) as u64) << Self::HAND))
    }

    /// The pieces less the one at `index`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn without(self, index: u8) -> Self {
        Self((self.0 ^ u64::from(u32::bit(index.into()))).wrapping_sub(1 << Self::TOTAL))
    }
}

/// How many pieces a side starts with.
pub(super) const FULL_HAND: u8 = 9;

/// An unchecked arrangement of pieces, from which [`Position::from_setup`] makes a position.
/// Its text is that of a position.
///
/// ```
/// use ludorum::nine_mens_morris::{Color, Position, Rules};
///
/// let mut setup = Position::default().to_setup();
/// setup.put("d2".parse()?, Color::White);
/// setup.set_in_hand(Color::White, 8);
/// setup.set_side_to_move(Color::Black);
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.to_string(), "3/3/3/6/3/1w1/3 b 8 9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The points of each of [`Color::ALL`]. No point is in both sets.
    pieces: [CellSet<Cell>; 2],
    hands: [u8; 2],
    side_to_move: Color,
}

impl Setup {
    /// No piece on the board or in hand, and White to move.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 2], hands: [0; 2], side_to_move: Color::White }
    }

    piece_accessors!(Cell, Color, Color::ALL);

    accessors! {
        /// The side to move.
        side_to_move, set_side_to_move: Color;
    }

    /// How many pieces a side has yet to place.
    pub const fn in_hand(&self, color: Color) -> u8 {
        self.hands[color as usize]
    }

    /// Sets how many pieces a side has yet to place.
    pub const fn set_in_hand(&mut self, color: Color, count: u8) {
        self.hands[color as usize] = count;
    }

    pub(super) const fn start() -> Self {
        Self { hands: [FULL_HAND; 2], ..Self::empty() }
    }

    fn pieces_of(&self, color: Color) -> Pieces {
        Pieces::new(self.pieces[color as usize].bits(), self.in_hand(color))
    }
}

default_is_empty!(Setup);

impl Position {
    /// The position that `setup` shows.
    ///
    /// # Errors
    /// If a side has more than nine pieces, or both have fewer than three, counting their hands.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let too_many = |&color: &Color| setup.pieces_of(color).total() > FULL_HAND.into();
        if let Some(color) = Color::ALL.into_iter().find(too_many) {
            Err(PositionError::Invalid(SetupError::TooManyPieces(color)))
        } else if Color::ALL.into_iter().all(|color| setup.pieces_of(color).is_beaten()) {
            Err(PositionError::Invalid(SetupError::BothBeaten))
        } else {
            Ok(Self::from_valid_setup(setup, rules))
        }
    }

    pub(super) fn from_valid_setup(setup: &Setup, rules: Rules) -> Self {
        let side = setup.side_to_move;
        Self { own: setup.pieces_of(side), enemy: setup.pieces_of(!side), side, rules }
    }

    /// This position as a [`Setup`], to edit.
    pub fn to_setup(&self) -> Setup {
        Setup {
            pieces: Color::ALL.map(|color| self.pieces(color)),
            hands: Color::ALL.map(|color| self.in_hand(color)),
            side_to_move: self.side,
        }
    }
}
