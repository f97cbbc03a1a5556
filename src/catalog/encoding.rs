//! The actions and observations of any game.

use super::{AnyMove, AnyPosition};
use crate::{
    Observer, Rulebook,
    encoding::Encode,
    rulebook::MoveCode,
    scene::{Detail, Equipment, Piece},
};

/// [`Encode`], made object-safe. A move comes as its code.
pub(super) trait ErasedEncoding {
    fn action_count(&self, equipment: &Equipment) -> usize;
    fn action(&self, code: u64, equipment: &Equipment) -> Option<usize>;
    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize>;
    fn walk_view(
        &self,
        observer: Observer,
        pieces: &mut dyn FnMut(Piece, u8),
        details: &mut dyn FnMut(Detail<'_>),
    );
}

impl<P: Rulebook> ErasedEncoding for P {
    fn action_count(&self, equipment: &Equipment) -> usize {
        Encode::action_count(self.encoded(), equipment)
    }

    fn action(&self, code: u64, equipment: &Equipment) -> Option<usize> {
        Encode::action(self.encoded(), P::Move::from_code(code), equipment)
    }

    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        Encode::map_action(self.encoded(), action, places)
    }

    fn walk_view(
        &self,
        observer: Observer,
        pieces: &mut dyn FnMut(Piece, u8),
        details: &mut dyn FnMut(Detail<'_>),
    ) {
        Encode::walk_view(self.encoded(), observer, pieces, details);
    }
}

impl Encode for AnyPosition {
    fn action_count(&self, equipment: &Equipment) -> usize {
        self.inner.action_count(equipment)
    }

    #[inline]
    fn action(&self, m: AnyMove, equipment: &Equipment) -> Option<usize> {
        self.inner.action(self.code(m)?, equipment)
    }

    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        self.inner.map_action(action, places)
    }

    fn walk_view(
        &self,
        observer: Observer,
        mut pieces: impl FnMut(Piece, u8),
        mut details: impl FnMut(Detail<'_>),
    ) {
        self.inner.walk_view(observer, &mut pieces, &mut details);
    }
}
