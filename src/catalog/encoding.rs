//! The actions and observations of any game.

use super::{AnyMove, AnyPosition};
use crate::{
    Observer, Rulebook,
    encoding::{Encode, MoveCodes, Sink},
    rulebook::MoveCode,
    scene::Equipment,
};

/// [`Encode`], made object-safe. A move comes as its code.
pub(super) trait ErasedEncoding {
    fn action_count(&self, equipment: &Equipment) -> usize;
    fn action(&self, code: u64, equipment: &Equipment) -> Option<usize>;
    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize>;
    fn walk_view(&self, observer: Observer, sink: &mut dyn Sink);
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

    fn walk_view(&self, observer: Observer, mut sink: &mut dyn Sink) {
        Encode::walk_view(self.encoded(), observer, &mut sink);
    }
}

impl Encode for AnyPosition {
    const MOVE_CODES: MoveCodes<AnyMove> = MoveCodes::new(AnyMove::code);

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

    fn walk_view(&self, observer: Observer, sink: &mut impl Sink) {
        self.inner.walk_view(observer, sink);
    }
}
