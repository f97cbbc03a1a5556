//! The sides, and a board that is being arranged, with its text: `board seat chain`, and in alquerque `marks`.

use core::{fmt, str::FromStr};

use super::{
    board::{Point, SquarePoint},
    error::SetupError,
};
use crate::{
    CellSet, Color, ParseError,
    board::{
        TwoSided, side_enum,
        text::{read_board, write_board},
    },
    engine::{
        setup::{accessors, default_is_empty, piece_accessors},
        two_sides,
    },
    text::{Scanner, list_or_dash, serde_as_text},
};

side_enum! {
    /// The hunter or the prey.
    Side {
        /// The hound or the fox: seat 0.
        Hunter = 'h',
        /// The hares or the geese: seat 1.
        Prey = 'p',
    }
}

two_sides!(Side: Hunter, Prey);

impl Team for Side {}

/// The two sides of a game on a lined board: a [`Color`], or a hunt's [`Side`].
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
    /// An empty board, with seat 0 to move.
    pub const fn empty() -> Self {
        Self { pieces: [CellSet::EMPTY; 2], side: T::BOTH[0], chain: None, marks: 0 }
    }

    piece_accessors!(P, T, T::BOTH);

    accessors! {
        /// The side to move.
        side_to_move, set_side_to_move: T = side;
        /// The point of the piece in mid-chain.
        chain, set_chain: Option<P>;
    }

    /// The pieces of the side to move, and those of the other.
    pub(super) fn ours_and_theirs(&self) -> (u64, u64) {
        (self.pieces[self.side.index()].bits(), self.pieces[1 - self.side.index()].bits())
    }

    /// Tests that a piece in mid-chain belongs to the side to move, and can hop.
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

impl<P: Point, T: Team> Setup<P, T> {
    const SIZE: (u8, u8) = (P::LINES.width, P::LINES.width);

    fn read_up_to_chain(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut setup = Self::empty();
        read_board(scanner, Self::SIZE, P::at, |point, letter| {
            T::from_letter(letter).map(|side| setup.put(point, side)).is_some()
        })?;
        setup.side = T::read(scanner)?;
        setup.chain =
            scanner.or_dash("a point in mid-chain, or `-`", |scanner| scanner.cell(P::at))?;
        Ok(setup)
    }

    fn write_up_to_chain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, Self::SIZE, P::at, |point| self.piece_at(point).map(T::letter))?;
        write!(f, " {} {}", self.side.letter(), list_or_dash(self.chain))
    }

    /// The marked points as their texts sort: by file, then by rank.
    fn sorted_marks(&self) -> impl Iterator<Item = P> + Clone {
        let (width, marks) = (P::LINES.width, self.marks);
        let points = (0..width * width).filter_map(move |n| P::at(n / width, n % width));
        points.filter(move |point| marks & point.bit() != 0)
    }
}

impl FromStr for Setup<SquarePoint, Color> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            let mut setup = Self::read_up_to_chain(scanner)?;
            if scanner.at_end() {
                return Err(scanner.error("the marked points, or `-`"));
            }
            setup.set_marks(scanner.set_or_dash(SquarePoint::read)?);
            Ok(setup)
        })
    }
}

impl fmt::Display for Setup<SquarePoint, Color> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_up_to_chain(f)?;
        write!(f, " {}", list_or_dash(self.sorted_marks()))
    }
}

impl<P: Point> FromStr for Setup<P, Side> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::whole(text, Self::read_up_to_chain)
    }
}

impl<P: Point> fmt::Display for Setup<P, Side> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_up_to_chain(f)
    }
}

serde_as_text!(Setup<SquarePoint, Color>);
serde_as_text!([P: Point] Setup<P, Side>);
