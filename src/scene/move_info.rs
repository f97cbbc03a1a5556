//! What a move does.

use alloc::{borrow::Cow, string::String, vec::Vec};

use super::{Equipment, Piece};
use crate::engine::Seat;

/// What sort of thing a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum MoveKind {
    /// A piece goes from one place to another.
    Move,
    /// A king castles. The rook is among what [also](MoveInfo::also) changes.
    Castle,
    /// A piece comes on to the board.
    Place,
    /// A piece is taken off the board, and none moves: a huff.
    Remove,
    /// The seat does nothing.
    Pass,
    /// Chance throws a die or tosses a coin.
    Roll,
    /// Chance deals a card.
    Deal,
    /// Cards are played.
    Play,
    /// Cards are passed to another seat.
    Give,
    /// Cards are laid away.
    Discard,
    /// The seat puts up a stake.
    Bet,
    /// The seat says something, which is the move's [word](MoveInfo::word): `ready`, `stand`, `fold`.
    Declare,
}

/// What a move does. `Id` is `usize` for indices into the [`Equipment`], or `String` for names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MoveInfo<Id = usize> {
    /// What sort of move it is.
    pub kind: MoveKind,
    /// The place that the piece or the cards leave. A piece that is placed comes from none.
    pub from: Option<Id>,
    /// The place where the piece or the cards end.
    pub to: Option<Id>,
    /// The places where the piece lands on its way, as in a chain of hops.
    pub path: Vec<Id>,
    /// The places of the pieces that it takes.
    pub captured: Vec<Id>,
    /// The kind of piece that it places, or promotes to.
    pub piece: Option<Id>,
    /// The kinds of the cards that it moves, or of the dice that it throws.
    pub cards: Vec<Id>,
    /// What is bet or thrown.
    pub amount: Option<i64>,
    /// What players call the move, where its kind does not say: `huff`, `call`, `raise`, `ready`.
    pub word: Option<Cow<'static, str>>,
    /// What else changes on the board, such as the rook in castling.
    pub also: Vec<Change<Id>>,
}

/// A piece that a move changes in passing: it moves, comes, goes, or becomes another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Change<Id = usize> {
    /// The piece as it was, or `None` if it is new.
    pub before: Option<Piece<Id>>,
    /// The piece as it is afterwards, or `None` if it is gone.
    pub after: Option<Piece<Id>>,
}

impl MoveInfo {
    /// A move of this kind that names nothing yet.
    #[inline]
    pub const fn new(kind: MoveKind) -> Self {
        Self {
            kind,
            from: None,
            to: None,
            path: Vec::new(),
            captured: Vec::new(),
            piece: None,
            cards: Vec::new(),
            amount: None,
            word: None,
            also: Vec::new(),
        }
    }

    /// The piece on one place goes to another.
    #[inline]
    pub fn moving(from: usize, to: usize) -> Self {
        Self { from: Some(from), to: Some(to), ..Self::new(MoveKind::Move) }
    }

    /// A piece of this kind comes on to a place.
    #[inline]
    pub fn placing(piece: usize, to: usize) -> Self {
        Self { to: Some(to), piece: Some(piece), ..Self::new(MoveKind::Place) }
    }

    /// The seat says `word`.
    #[inline]
    pub fn declaring(word: &'static str) -> Self {
        Self::new(MoveKind::Declare).with_word(word)
    }

    /// This move, also taking the pieces on `places`.
    #[must_use]
    pub fn with_captured(mut self, places: impl IntoIterator<Item = usize>) -> Self {
        self.captured.extend(places);
        self
    }

    /// This move, with what players call it.
    #[must_use]
    #[inline]
    pub fn with_word(self, word: &'static str) -> Self {
        Self { word: Some(Cow::Borrowed(word)), ..self }
    }

    /// This move, with one more piece that it changes in passing.
    #[must_use]
    #[inline]
    pub fn with_change(mut self, before: Option<Piece>, after: Option<Piece>) -> Self {
        self.also.push(Change { before, after });
        self
    }

    /// The same info, by name.
    #[inline]
    pub fn named(&self, equipment: &Equipment) -> MoveInfo<String> {
        let place = |&index: &usize| equipment.place_name(index);
        let kind = |&index: &usize| equipment.kind_name(index);
        let piece = |piece: &Option<Piece>| piece.map(|piece| piece.named(equipment));
        let change = |it: &Change| Change { before: piece(&it.before), after: piece(&it.after) };
        MoveInfo {
            kind: self.kind,
            from: self.from.as_ref().map(place),
            to: self.to.as_ref().map(place),
            path: self.path.iter().map(place).collect(),
            captured: self.captured.iter().map(place).collect(),
            piece: self.piece.as_ref().map(kind),
            cards: self.cards.iter().map(kind).collect(),
            amount: self.amount,
            word: self.word.clone(),
            also: self.also.iter().map(change).collect(),
        }
    }

    /// Adds to `also` whatever else differs between the pieces before and after the move. It is for
    /// the rare move that changes much, as when an army is taken over.
    #[inline]
    pub(crate) fn add_other_changes(
        &mut self,
        mut pieces: Vec<Piece>,
        mut after: Vec<Piece>,
        mover: Option<Seat>,
    ) {
        self.apply_to(&mut pieces, mover);
        pieces.retain(|piece| take(&mut after, |other| other == piece).is_none());
        for piece in pieces {
            let becomes = take(&mut after, |other| other.place == piece.place);
            self.also.push(Change { before: Some(piece), after: becomes });
        }
        self.also
            .extend(after.into_iter().map(|piece| Change { before: None, after: Some(piece) }));
    }
}

impl<Id: Clone + Eq> MoveInfo<Id> {
    /// Plays this move of `mover` on the pieces of a scene. In a game with no secrets, that gives the
    /// pieces of the next scene, in some order.
    ///
    /// What is captured goes first. Then the cards or the piece go from `from` to `to`, and last come
    /// the changes in `also`, all at once.
    pub fn apply_to(&self, pieces: &mut Vec<Piece<Id>>, mover: Option<Seat>) {
        let new = |place: &Id, kind: &Id, seat| Piece {
            place: place.clone(),
            kind: kind.clone(),
            seat,
            army: None,
            number: None,
        };
        let is_at_start = |piece: &Piece<Id>| self.from.as_ref() == Some(&piece.place);
        pieces.retain(|piece| !self.captured.contains(&piece.place));
        for card in &self.cards {
            take(pieces, |piece| is_at_start(piece) && piece.kind == *card);
            pieces.extend(self.to.as_ref().map(|to| new(to, card, None)));
        }
        if let (Some(to), true) = (&self.to, self.cards.is_empty()) {
            match (take(pieces, is_at_start), &self.piece) {
                (Some(piece), becomes) => {
                    let kind = becomes.clone().unwrap_or(piece.kind);
                    pieces.push(Piece { place: to.clone(), kind, ..piece });
                }
                (None, Some(kind)) => pieces.push(new(to, kind, mover)),
                (None, None) => {}
            }
        }
        for before in self.also.iter().filter_map(|change| change.before.as_ref()) {
            take(pieces, |piece| piece == before);
        }
        pieces.extend(self.also.iter().filter_map(|change| change.after.clone()));
    }
}

/// Removes the first of `pieces` that is wanted.
fn take<T>(pieces: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) -> Option<T> {
    pieces.iter().position(is_wanted).map(|index| pieces.remove(index))
}
