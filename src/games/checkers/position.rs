//! A position, the set-up from which one is built, and their text, which is PDN's FEN: `B:W21,22,K30:B1,K9`.

use core::fmt;

use super::{
    board::{Cell, Piece, far_row},
    error::SetupError,
    moves::Move,
    rules::Rules,
};
use crate::{
    Color, ParseError, PositionError,
    board::TwoSided,
    engine::setup::{accessors, default_is_empty, piece_accessors},
    text::{Scanner, from_text},
};

crate::engine::two_sides!(Color: Black, White);

/// A set of the board's dark squares, as a bitboard.
#[doc(alias = "bitboard")]
pub type CellSet = crate::CellSet<Cell>;

/// A position of checkers. Play it through [`GameState`](crate::GameState).
///
/// Its text is PDN's FEN. Reading also takes the squares and the sides in any order, ranges, and a
/// final full stop.
///
/// ```
/// use ludorum::{checkers::Position, prelude::*};
///
/// let mut position: Position = "B:B1-12:W21-32.".parse()?;
/// assert_eq!(position, Position::default());
/// position.apply("11-15".parse()?)?;
/// assert_eq!(position.count_moves(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("FEN", "board"))]
pub struct Position {
    /// The pieces of the side to move.
    pub(super) ours: u64,
    pub(super) theirs: u64,
    pub(super) kings: u64,
    pub(super) side: Color,
}

impl Position {
    pub(super) const START: Self = Self {
        ours: 0xff | 0xf << 9,
        theirs: 0xf << 22 | 0xff << 27,
        kings: 0,
        side: Color::Black,
    };

    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The squares of one side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Color) -> CellSet {
        CellSet::from_bits(if side == self.side { self.ours } else { self.theirs })
    }

    /// The squares of both sides' kings.
    #[inline]
    pub const fn kings(&self) -> CellSet {
        CellSet::from_bits(self.kings)
    }

    /// The squares of the pieces that `m` would take: none if it is a step, or is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        CellSet::from_bits(self.checked_captures(m).unwrap_or(0))
    }
}

/// A position that has not been checked, and can be edited. Its text is that of a position.
///
/// ```
/// use ludorum::checkers::{Color, Piece, Position, Rules, Setup};
///
/// let mut setup = Setup::empty();
/// setup.put("14".parse()?, Piece::king(Color::Black));
/// setup.put("32".parse()?, Piece::man(Color::White));
/// assert_eq!(Position::from_setup(&setup, Rules::default())?.to_string(), "B:W32:BK14");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The squares of each of [`Piece::ALL`].
    pieces: [CellSet; 4],
    side: Color,
}

impl Setup {
    /// An empty board, with Black to move.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 4], side: Color::Black }
    }

    piece_accessors!(Cell, Piece, Piece::ALL);

    accessors! {
        /// The side to move.
        side_to_move, set_side_to_move: Color = side;
    }
}

default_is_empty!(Setup);

impl Position {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// # Errors
    /// If an uncrowned man stands on its far row.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        let ([white_men, black_men, white_kings, black_kings], Rules {}) =
            (setup.pieces.map(CellSet::bits), rules);
        let (pieces, kings, side) = (
            [white_men | white_kings, black_men | black_kings],
            white_kings | black_kings,
            setup.side,
        );
        match white_men & far_row(Color::White) | black_men & far_row(Color::Black) {
            0 => Ok(Self {
                ours: pieces[side as usize],
                theirs: pieces[!side as usize],
                kings,
                side,
            }),
            men => Err(PositionError::Invalid(SetupError::Uncrowned(Cell::of_bit(men)))),
        }
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup {
        let ([white, black], kings) = (Color::ALL.map(|color| self.pieces(color)), self.kings());
        Setup {
            pieces: [white - kings, black - kings, white & kings, black & kings],
            side: self.side,
        }
    }
}

impl Setup {
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut setup = Self::empty();
        setup.set_side_to_move(Color::read(scanner)?);
        scanner.expect(":", "`:` and one side's pieces")?;
        let first = Color::ALL[scanner.one_of("wb", "`W` or `B`, and that side's pieces")?];
        read_pieces(scanner, first, &mut setup)?;
        scanner.expect(":", "`,` and a cell, or `:` and the other side's pieces")?;
        match !first {
            Color::White => scanner.expect("W", "`W` and White's pieces")?,
            Color::Black => scanner.expect("B", "`B` and Black's pieces")?,
        }
        read_pieces(scanner, !first, &mut setup)?;
        scanner.eat(".");
        Ok(setup)
    }
}

/// Reads squares and ranges in any order: `K9,1-4`.
fn read_pieces(
    scanner: &mut Scanner<'_>,
    color: Color,
    setup: &mut Setup,
) -> Result<(), ParseError> {
    let mut more = !matches!(scanner.peek(), None | Some(':' | '.'));
    while more {
        let before = *scanner;
        let piece = if scanner.eat("K") { Piece::king(color) } else { Piece::man(color) };
        let first = Cell::read(scanner)?.number();
        let is_range = scanner.eat("-");
        let last =
            if is_range { scanner.number(first..=32, "the last cell of a range")? } else { first };
        for cell in (first..=last).filter_map(Cell::from_number) {
            if setup.put(cell, piece).is_some() {
                return Err(before.error("a cell that is not listed already"));
            }
        }
        more = scanner.eat(",");
    }
    Ok(())
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color: Color| color.letter().to_ascii_uppercase();
        write!(f, "{}", letter(self.side_to_move()))?;
        for color in Color::ALL {
            write!(f, ":{}", letter(color))?;
            let mut comma = "";
            for cell in Cell::all() {
                if let Some(piece) = self.piece_at(cell).filter(|piece| piece.color() == color) {
                    write!(f, "{comma}{}{cell}", if piece.is_king() { "K" } else { "" })?;
                    comma = ",";
                }
            }
        }
        Ok(())
    }
}

from_text!(Setup);

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}
