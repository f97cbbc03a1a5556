//! An unchecked position, and the one validation that every position passes.

use super::{
    Cell, CellSet, Piece, Position, Rules, SetupError,
    board::Board,
    cell::{flood, square, touching},
    handicap,
    position::PASSES_TO_END,
};
use crate::{
    Color, PositionError,
    engine::setup::{accessors, default_is_empty, piece_accessors},
    rulebook::check_rules,
};

/// A position that has not been checked, and can be edited. The size of its board comes from the rules.
///
/// ```
/// use ludorum::go::{Color, Position, Setup};
///
/// let mut setup = Setup::empty();
/// setup.put("b2".parse()?, Color::White);
/// let position = Position::from_setup(&setup, "size=3".parse()?)?;
/// assert_eq!(position.to_string(), "3/1w1/3 b - 0 0 0 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Indexed by colour.
    pub(super) pieces: [CellSet; 2],
    pub(super) side: Color,
    pub(super) ko: Option<Cell>,
    /// Indexed by the colour that holds them.
    pub(super) prisoners: [u32; 2],
    pub(super) passes: u8,
    pub(super) stones_to_place: u8,
}

impl Setup {
    /// An empty board, with Black to move.
    pub const fn empty() -> Self {
        Self {
            pieces: [CellSet::EMPTY; 2],
            side: Color::Black,
            ko: None,
            prisoners: [0; 2],
            passes: 0,
            stones_to_place: 0,
        }
    }

    piece_accessors!(Cell, Piece, Color::ALL);

    accessors! {
        /// The side to move.
        side_to_move, set_side_to_move: Color = side;
        /// The point that is barred for this move.
        ko, set_ko: Option<Cell>;
        /// How many of the last moves in a row were passes. At 2 the game is over.
        passes, set_passes: u8;
        /// The free handicap stones that Black has yet to put down.
        stones_to_place, set_stones_to_place: u8;
    }

    /// How many enemy stones `side` holds.
    pub const fn prisoners(&self, side: Color) -> u32 {
        self.prisoners[side as usize]
    }

    /// Sets how many enemy stones `side` holds.
    pub const fn set_prisoners(&mut self, side: Color, count: u32) {
        self.prisoners[side as usize] = count;
    }

    pub(super) fn check(&self, size: u8) -> Result<(), SetupError> {
        let refuse = |cells: CellSet, why: fn(Cell) -> SetupError| {
            cells.iter().next().map_or(Ok(()), |cell| Err(why(cell)))
        };
        let [white, black] = self.pieces;
        let (cells, stones) = (square(size), black | white);
        let ko: CellSet = self.ko.into_iter().collect();
        refuse((stones | ko) - cells, SetupError::NoSuchCell)?;
        for side in self.pieces {
            refuse(side - flood(touching(cells - stones, side), side), SetupError::NoLiberty)?;
        }
        refuse(ko & stones, SetupError::KoOccupied)?;
        let has_begun = self.side == Color::White || !(white | ko).is_empty() || self.passes > 0;
        let to_fill = black.len() + usize::from(self.stones_to_place);
        if self.passes > PASSES_TO_END {
            Err(SetupError::TooManyPasses)
        } else if self.stones_to_place > 0 && has_begun {
            Err(SetupError::PlacingAfterStart)
        } else if self.stones_to_place > 0 && to_fill > handicap::most_free(size).into() {
            Err(SetupError::TooManyToPlace)
        } else {
            Ok(())
        }
    }
}

default_is_empty!(Setup);

impl Position {
    /// Checks a set-up under `rules`. Their handicap puts no stone down, and only sets the default komi.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check_rules::<Self>(rules)?;
        setup.check(rules.size).map_err(PositionError::Invalid)?;
        Ok(Self::from_valid_setup(setup, rules))
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup {
        Setup {
            pieces: Color::ALL.map(|side| self.pieces(side)),
            side: self.side,
            ko: self.ko(),
            prisoners: self.prisoners,
            passes: self.passes,
            stones_to_place: self.stones_to_place,
        }
    }

    pub(super) fn from_valid_setup(setup: &Setup, rules: Rules) -> Self {
        Self {
            board: Board::new(rules.size, setup.pieces),
            rules,
            side: setup.side,
            ko: setup.ko.unwrap_or(Cell::NOWHERE),
            prisoners: setup.prisoners,
            passes: setup.passes,
            stones_to_place: setup.stones_to_place,
        }
    }
}
