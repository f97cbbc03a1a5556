//! A free arrangement of pieces, its one validation, and its text: the board, and `a` or `d` for the side to move.

use core::{fmt, str::FromStr};

use super::{
    board::{Geometry, Grid, Piece, Side, cell_at, mask},
    error::SetupError,
    movegen::Pieces,
};
use crate::{
    CellSet, ParseError,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    engine::setup::{accessors, default_is_empty, piece_accessors},
    text::{Scanner, serde_as_text},
};

/// An unchecked arrangement of pieces, from which [`from_setup`](super::Position::from_setup) makes a position.
/// Its text is that of a position.
///
/// ```
/// use ludorum::brandubh::{Piece, Position, Rules, Setup, Side};
///
/// let mut setup = Setup::empty();
/// setup.put("d4".parse()?, Piece::King);
/// setup.put("f6".parse()?, Piece::Attacker);
/// setup.set_side_to_move(Side::Defenders);
/// let position = Position::from_setup(&setup, Rules::default())?;
/// assert_eq!(position.to_string(), "7/5t1/7/3K3/7/7/7 d");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup<G: Geometry> {
    /// The squares of each of [`Piece::ALL`]. No square is in two sets.
    pub(super) pieces: [CellSet<G::Cell>; 3],
    side_to_move: Side,
    /// That of one of the game's boards.
    pub(super) size: u8,
}

impl<G: Geometry> Setup<G> {
    /// A board with no piece on it, and the attackers to move. In hnefatafl it is 11 squares wide.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 3], side_to_move: Side::Attackers, size: G::GRIDS[0].size }
    }

    piece_accessors!(G::Cell, Piece, Piece::ALL);

    accessors! {
        /// The side to move.
        side_to_move, set_side_to_move: Side;
    }

    pub(super) fn start(grid: &Grid) -> Self {
        let set = |wide| CellSet::from_bits(mask::<G>(wide));
        let pieces = [set(grid.attackers), set(grid.guards), set(grid.throne)];
        Self { pieces, side_to_move: Side::Attackers, size: grid.size }
    }

    pub(super) fn validate(&self, grid: &Grid) -> Result<(), SetupError<G>> {
        let ([attackers, guards, kings], set) =
            (self.pieces, |wide| CellSet::from_bits(mask::<G>(wide)));
        if self.size != grid.size {
            Err(SetupError::WrongSize { board: self.size, rules: grid.size })
        } else if let Some(cell) = ((attackers | guards | kings) - set(grid.squares)).iter().next()
        {
            Err(SetupError::OffBoard(cell))
        } else if kings.len() > 1 {
            Err(SetupError::TooManyKings)
        } else if let Some(cell) = ((attackers | guards) & set(grid.restricted)).iter().next() {
            Err(SetupError::KingOnly(cell))
        } else {
            Ok(())
        }
    }

    pub(super) fn to_pieces(&self) -> Pieces<G> {
        let [attackers, guards, king] = self.pieces;
        let (side, sides) = (self.side_to_move, [attackers.bits(), (guards | king).bits()]);
        Pieces { own: sides[side as usize], enemy: sides[!side as usize], king: king.bits() }
    }

    #[inline]
    pub(super) fn from_pieces(
        &Pieces { own, enemy, king }: &Pieces<G>,
        side_to_move: Side,
        grid: &Grid,
    ) -> Self {
        let (attackers, defenders) =
            if side_to_move == Side::Attackers { (own, enemy) } else { (enemy, own) };
        let set = CellSet::from_bits;
        Self {
            pieces: [set(attackers), set(defenders & !king), set(king)],
            side_to_move,
            size: grid.size,
        }
    }
}

default_is_empty!([G: Geometry] Setup<G>);

impl<G: Geometry> FromStr for Setup<G> {
    type Err = ParseError;

    /// Where the game has several boards, the number of ranks says which this is.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let ranks = text.split('/').count();
        let fitting = G::GRIDS.iter().find(|grid| usize::from(grid.size) >= ranks);
        let mut setup = Self::empty();
        setup.size = fitting.unwrap_or(G::LARGEST).size;
        Scanner::whole(text, |scanner| {
            read_board(scanner, (setup.size, setup.size), cell_at::<G>, |cell, letter| {
                let piece = Piece::ALL.into_iter().find(|piece| piece.letter() == letter);
                piece.map(|piece| setup.put(cell, piece)).is_some()
            })?;
            setup.set_side_to_move(Side::read(scanner)?);
            Ok(setup)
        })
    }
}

impl<G: Geometry> fmt::Display for Setup<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter_at = |cell| self.piece_at(cell).map(Piece::letter);
        write_board(f, (self.size, self.size), cell_at::<G>, letter_at)?;
        write!(f, " {}", self.side_to_move().letter())
    }
}

serde_as_text!([G: Geometry] Setup<G>);
