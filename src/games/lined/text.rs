//! Position text: `board seat chain`, and in alquerque `marks`.

use core::{fmt, str::FromStr};

use super::{
    board::{Point, SquarePoint},
    hunt::Side,
    setup::{Setup, Team},
};
use crate::{
    Color, ParseError,
    board::text::{read_board, write_board},
    text::{Scanner, list_or_dash, serde_as_text},
};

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
    pub(super) fn sorted_marks(&self) -> impl Iterator<Item = P> + Clone {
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
