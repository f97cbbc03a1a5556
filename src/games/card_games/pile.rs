//! Cards as an observer sees them: face up, or face down and only counted.

use alloc::vec::Vec;
use core::fmt;

use super::{
    card::Card,
    counts::CardCounts,
    scene::{FACE_DOWN, kind_of, kinds_of},
    set::CardSet,
};
use crate::{
    encoding::Sink,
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

    /// Calls `visit` with each card, as a piece on the place with this index.
    #[inline]
    pub(super) fn lay(self, place: usize, visit: &mut impl FnMut(Piece)) {
        self.faces.cards().for_each(|card| visit(Piece::new(place, kind_of(card), None)));
        (0..self.backs).for_each(|_| visit(Piece::new(place, FACE_DOWN, None)));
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

impl Pile<CardSet> {
    /// As [`lay`](Self::lay), with all the cards at once.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write(self, place: usize, sink: &mut impl Sink) {
        if self.backs > 0 {
            sink.pieces(Piece::new(place, FACE_DOWN, None), self.backs as u8);
        } else if !self.faces.is_empty() {
            sink.run(Piece::new(place, 0, None), kinds_of(self.faces), CardSet::ALL.len());
        }
    }
}

impl<F: Faces> fmt::Display for Pile<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.backs == 0 { self.faces.fmt(f) } else { write!(f, "?{}", self.backs) }
    }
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
