//! A move of any game.

use core::{any::TypeId, fmt};

use super::{Entry, games};
use crate::{Rulebook, rulebook::MoveCode, text::debug_as_text};

const CODE_BITS: u32 = 56;

/// Which entry of the catalog a position or move belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct EntryId(u8);

impl EntryId {
    pub(super) fn of<P: Rulebook>() -> Self {
        Self::named(P::ABOUT.name)
    }

    #[inline(never)]
    fn named(name: &str) -> Self {
        let index = games().iter().position(|entry| entry.name() == name);
        Self(index.expect("every game of the library is in the catalog") as u8)
    }

    pub(super) fn entry(self) -> &'static Entry {
        &games()[usize::from(self.0)]
    }
}

/// A move of a game that was chosen at run time. It shows as the move's text.
///
/// A handle holds within one run of a program. Store the text, and read it with
/// [`parse_move`](crate::GameState::parse_move).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AnyMove(u64);

impl AnyMove {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(entry_id: EntryId, m: impl MoveCode) -> Self {
        Self::from_code(entry_id, m.code())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn from_code(entry_id: EntryId, code: u64) -> Self {
        Self((entry_id.0 as u64) << CODE_BITS | code)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn entry_id(self) -> EntryId {
        EntryId((self.0 >> CODE_BITS) as u8)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn code(self) -> u64 {
        self.0 & ((1 << CODE_BITS) - 1)
    }

    /// The typed move, if its game has the same type of move as `P`.
    ///
    /// Several games share a type, as chess and medieval chess do, so this does not tell which game it is of.
    pub fn downcast<P: Rulebook>(self) -> Option<P::Move> {
        ((self.entry_id().entry().move_type)() == TypeId::of::<P::Move>())
            .then(|| P::Move::from_code(self.code()))
    }

    /// The handle of a move of `P`'s game.
    pub fn of<P: Rulebook>(m: P::Move) -> Self {
        Self::new(EntryId::of::<P>(), m)
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.entry_id().entry().write_move)(self.code(), f)
    }
}

debug_as_text!(AnyMove);
