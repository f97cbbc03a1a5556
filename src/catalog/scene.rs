//! The scene of a position or view of any game.

use super::{AnyMove, AnyPosition, AnyView};
use crate::{
    GameState, MoveList, Observer, Rulebook, View,
    rulebook::{Described, MoveCode},
    scene::{Describe, DescribeMoves, Detail, Equipment, MoveInfo, MoveKind, Piece, Story},
};

/// [`Describe`] and [`DescribeMoves`], made object-safe. A move comes as its code.
pub(super) trait ErasedScene {
    fn equipment(&self) -> Equipment;
    fn for_each_piece(&self, visit: &mut dyn FnMut(Piece));
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>));
    fn describe_move(&self, code: u64) -> MoveInfo;
    fn narrate(&self, code: u64, observer: Option<Observer>, story: &mut Story);
}

/// Writes the methods of [`ErasedScene`] over a typed position or view.
macro_rules! erase_scene {
    (|$this:ident| $typed:expr) => {
        fn equipment(&$this) -> Equipment {
            $typed.equipment()
        }

        fn for_each_piece(&$this, visit: &mut dyn FnMut(Piece)) {
            $typed.for_each_piece(visit);
        }

        fn for_each_detail(&$this, visit: &mut dyn FnMut(Detail<'_>)) {
            $typed.for_each_detail(visit);
        }

        fn describe_move(&$this, code: u64) -> MoveInfo {
            $typed.describe_move(P::Move::from_code(code))
        }

        fn narrate(&$this, code: u64, observer: Option<Observer>, story: &mut Story) {
            $typed.narrate(P::Move::from_code(code), observer, story);
        }
    };
}

impl<P: Rulebook> ErasedScene for P {
    erase_scene!(|self| self.described());
}

/// A typed view, marked with its game.
pub(super) struct Typed<P: Rulebook>(pub(super) P::View);

impl<P: Rulebook> ErasedScene for Typed<P> {
    erase_scene!(|self| self.0.described());
}

/// Implements [`Describe`] by the erased value in a field.
macro_rules! describe_erased {
    ($type:ty, $field:tt) => {
        impl Describe for $type {
            fn equipment(&self) -> Equipment {
                self.$field.equipment()
            }

            fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
                self.$field.for_each_piece(&mut visit);
            }

            fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
                self.$field.for_each_detail(visit);
            }
        }
    };
}

describe_erased!(AnyPosition, inner);
describe_erased!(AnyView, 0);

/// What a move of another game does here.
const NOTHING: MoveInfo = MoveInfo::new(MoveKind::Pass);

impl DescribeMoves<AnyMove> for AnyPosition {
    fn offered_moves(&self) -> MoveList<AnyMove> {
        self.legal_moves()
    }

    fn describe_move(&self, m: AnyMove) -> MoveInfo {
        self.code(m).map_or(NOTHING, |code| self.inner.describe_move(code))
    }

    fn narrate(&self, m: AnyMove, observer: Option<Observer>, story: &mut Story) {
        if self.is_legal(m) {
            self.inner.narrate(m.code(), observer, story);
        }
    }
}

impl DescribeMoves<AnyMove> for AnyView {
    fn offered_moves(&self) -> MoveList<AnyMove> {
        self.legal_moves()
    }

    fn describe_move(&self, m: AnyMove) -> MoveInfo {
        if m.entry_id() == self.0.entry_id() { self.0.describe_move(m.code()) } else { NOTHING }
    }
}
