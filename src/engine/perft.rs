//! Counting move sequences.

use alloc::vec;
use core::hint::black_box;

use super::GameState;

/// Deeper levels keep their positions on the heap, since a generator's frames are large in a debug build.
const MAX_RECURSION: u8 = 12;

// Each has a case for its last level, so that the work at a leaf is inlined into the move generator.

pub(super) fn counting_leaves<P: GameState>(position: &P, depth: u8) -> u64 {
    let mut nodes = 0;
    match depth {
        0 => nodes = 1,
        1 => nodes = position.count_moves() as u64,
        2 => position.for_each_child(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |_, child| nodes += child.count_moves() as u64,
        ),
        _ if depth > MAX_RECURSION => nodes = without_recursion(position, depth, counting_leaves),
        _ => visit_children(position, &mut |_, child| nodes += counting_leaves(child, depth - 1)),
    }
    nodes
}

pub(super) fn applying_leaves<P: GameState>(position: &P, depth: u8) -> u64 {
    let mut nodes = 0;
    match depth {
        0 => nodes = 1,
        1 => {
            let mut tally = Tally { count: 0, total: &mut nodes };
            position.for_each_child(
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |_, child| {
                    black_box(child);
                    tally.add_one();
                },
            );
        }
        _ if depth > MAX_RECURSION => nodes = without_recursion(position, depth, applying_leaves),
        _ => visit_children(position, &mut |_, child| nodes += applying_leaves(child, depth - 1)),
    }
    nodes
}

/// Walks the upper levels of a deep tree, and leaves the last [`MAX_RECURSION`] to `count`.
#[cold]
fn without_recursion<P: GameState>(position: &P, depth: u8, count: fn(&P, u8) -> u64) -> u64 {
    let (mut waiting, mut nodes) = (vec![(position.clone(), depth)], 0);
    while let Some((position, depth)) = waiting.pop() {
        if depth > MAX_RECURSION {
            visit_children(&position, &mut |_, child| waiting.push((child.clone(), depth - 1)));
        } else {
            nodes += count(&position, depth);
        }
    }
    nodes
}

/// A count that a closure owns, so that it can stay in a register until the closure is dropped.
struct Tally<'a> {
    count: u64,
    total: &'a mut u64,
}

impl Tally<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_one(&mut self) {
        self.count += 1;
    }
}

impl Drop for Tally<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn drop(&mut self) {
        *self.total += self.count;
    }
}

/// One copy of the generator serves every inner level, where an indirect call costs nothing that shows.
pub(crate) fn visit_children<P: GameState>(position: &P, visit: &mut dyn FnMut(P::Move, &P)) {
    position.for_each_child(visit);
}
