//! How a wrapper adds to the scene of the game inside.
//!
//! Its own counters and marks come first, so that their indices are the same in every game.

use alloc::vec::Vec;

use crate::scene::{Counter, Detail, Equipment, Mark};

/// A walk over the details of a scene.
pub(super) type Details<'a> = &'a dyn Fn(&mut dyn FnMut(Detail<'_>));

/// `inner`, with a wrapper's counters and marks before its own.
#[inline]
pub(super) fn extended(
    mut inner: Equipment,
    mut counters: Vec<Counter>,
    mut marks: Vec<Mark>,
) -> Equipment {
    counters.append(&mut inner.counters);
    marks.append(&mut inner.marks);
    Equipment { counters, marks, ..inner }
}

/// Walks the details of the game inside a wrapper that has so many counters and marks.
#[inline]
pub(super) fn walk_inner(
    inner: Details<'_>,
    counters: usize,
    marks: usize,
    visit: &mut dyn FnMut(Detail<'_>),
) {
    inner(&mut |detail| {
        visit(match detail {
            Detail::Counter(counter, value) => Detail::Counter(counters + counter, value),
            Detail::Mark(mark, place) => Detail::Mark(marks + mark, place),
            other => other,
        });
    });
}

/// Gives a wrapper the action numbers of the game in its field `position`.
macro_rules! encode_as_inner {
    ($wrapper:ident<P: $bound:ident>) => {
        /// The actions are those of the game inside.
        impl<P: $bound> $crate::encoding::Encode for $wrapper<P> {
            fn action_count(&self, equipment: &Equipment) -> usize {
                $crate::encoding::Encode::action_count(self.position.encoded(), equipment)
            }

            #[inline]
            fn action(&self, m: P::Move, equipment: &Equipment) -> Option<usize> {
                $crate::encoding::Encode::action(self.position.encoded(), m, equipment)
            }
        }
    };
}
pub(super) use encode_as_inner;
