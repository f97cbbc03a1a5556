//! The deck in a scene. Its kinds come first in a game's equipment, in the order of [`deck`].

use alloc::vec::Vec;

use super::{card::Card, set::CardSet};
use crate::{
    Seats,
    scene::{Figure, Kind, MoveInfo, MoveKind},
};

/// The index of the kind of a card that lies face down.
pub(crate) const FACE_DOWN: usize = 52;

const RANK_NAMES: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];

/// A kind for each card, by suit and then by rank, and one for a card face down.
pub(crate) fn deck() -> Vec<Kind> {
    let mut kinds = Vec::new();
    for card in CardSet::ALL {
        let (rank, suit) = (RANK_NAMES[card.rank() as usize], card.suit().name());
        let kind = Kind::new(card, Figure::Card, "", Seats::EMPTY).with_value(0);
        kinds.push(kind.with_label(format_args!("{rank} of {suit}")));
    }
    kinds.push(Kind::new("face-down", Figure::CardBack, "", Seats::EMPTY).with_value(0));
    kinds
}

/// The index of a card's kind.
#[inline]
pub(crate) const fn kind_of(card: Card) -> usize {
    // A suit takes 16 bits of a set, and 13 kinds.
    let bit = card.bit_index() as usize;
    bit - bit / 16 * 3
}

/// A bit for the kind of each card.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn kinds_of(cards: CardSet) -> u64 {
    (0..4).fold(0, |kinds, suit| kinds | (cards.0 & 0xffff << (16 * suit)) >> (3 * suit))
}

/// A move that takes cards of these kinds from one place to another.
pub(crate) fn moving_cards(kind: MoveKind, cards: Vec<usize>, from: usize, to: usize) -> MoveInfo {
    MoveInfo { kind, cards, ..MoveInfo::moving(from, to) }
}
