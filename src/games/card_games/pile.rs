//! Cards as an observer sees them: face up, or face down and only counted.

use alloc::vec::Vec;
use core::fmt;

use super::{
    card::Card,
    counts::CardCounts,
    scene::{FACE_DOWN, kind_of},
    set::CardSet,
};
use crate::{
    scene::Piece,
    text::{ParseError, Scanner},
};

/// What a [`Pile`] keeps its cards in.
pub(super) trait Faces: Copy + Default + fmt::Display {
    fn cards(self) -> impl Iterator<Item = Card>;
    fn read_faces(scanner: &mut Scanner<'_>) -> Result<Self, ParseError>;
}

impl Faces for CardSet {
    fn cards(self) -> impl Iterator<Item = Card> {
        self.iter()
    }

    fn read_faces(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        Self::read(scanner)
    }
}

impl Faces for CardCounts {
    fn cards(self) -> impl Iterator<Item = Card> {
        self.iter()
    }

    fn read_faces(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        Self::read(scanner)
    }
}

/// Which kind of text is being read. Only a view's has cards face down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextOf {
    Position,
    View,
}

/// Cards that are all face up, `2c,Qs`, or all face down, `?2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pile<F> {
    pub(super) faces: F,
    backs: usize,
}

impl<F: Faces> Pile<F> {
    pub(super) fn shown(faces: F) -> Self {
        Self { faces, backs: 0 }
    }

    /// `faces` if the observer `sees` them, and otherwise `len` backs.
    pub(super) fn shown_if(sees: bool, faces: F, len: usize) -> Self {
        if sees { Self::shown(faces) } else { Self { faces: F::default(), backs: len } }
    }

    pub(super) fn len(self) -> usize {
        self.faces.cards().count() + self.backs
    }

    /// Calls `visit` with the cards as pieces on the place with this index, and how many there are of each.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lay(self, place: usize, visit: &mut impl FnMut(Piece, usize)) {
        self.faces.cards().for_each(|card| visit(Piece::new(place, kind_of(card), None), 1));
        if self.backs > 0 {
            visit(Piece::new(place, FACE_DOWN, None), self.backs);
        }
    }

    pub(super) fn read(scanner: &mut Scanner<'_>, text: TextOf) -> Result<Self, ParseError> {
        if text == TextOf::View && scanner.eat("?") {
            let backs = scanner.number(1..=u8::MAX.into(), "how many cards lie face down")?;
            return Ok(Self { faces: F::default(), backs });
        }
        F::read_faces(scanner).map(Self::shown)
    }

    /// Reads a pile for each seat, separated by `/`.
    pub(super) fn read_each(
        scanner: &mut Scanner<'_>,
        text: TextOf,
        players: u8,
    ) -> Result<Vec<Self>, ParseError> {
        scanner.several(players, "/", "`/` and the next seat's cards", |scanner| {
            Self::read(scanner, text)
        })
    }
}

impl<F: Faces> fmt::Display for Pile<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.backs == 0 { self.faces.fmt(f) } else { write!(f, "?{}", self.backs) }
    }
}

/// Makes a visitor for [`Pile::lay`] of one that takes a piece at a time.
#[inline]
pub(super) fn one_by_one(mut visit: impl FnMut(Piece)) -> impl FnMut(Piece, usize) {
    move |piece, count| (0..count).for_each(|_| visit(piece))
}

/// Writes a move such as `deal:Qs`, or `deal:??` if its card was not seen.
pub(super) fn write_seen(
    f: &mut fmt::Formatter<'_>,
    word: &str,
    card: Option<Card>,
) -> fmt::Result {
    match card {
        Some(card) => write!(f, "{word}:{card}"),
        None => write!(f, "{word}:??"),
    }
}
