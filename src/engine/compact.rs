//! Small bodies for the [`GameState`] methods whose defaults inline a game's whole generator.
//!
//! They are for generic positions, which are compiled many times over and whose moves cost far more
//! than a call.

use super::{GameState, Limits, MoveList, Pace, Playout, SeededRng, playout};

/// The list that `fill` makes.
#[inline(never)]
pub(crate) fn list<M: Copy>(fill: &dyn Fn(&mut MoveList<M>)) -> MoveList<M> {
    MoveList::build(|list, _| fill(list))
}

#[inline(never)]
pub(crate) fn for_each_child<P: GameState>(position: &P, visit: &mut dyn FnMut(P::Move, &P)) {
    super::visit_listed(position, visit);
}

/// Perft in one function, whether the last moves are counted in bulk or `applies_leaves`.
#[inline(never)]
pub(crate) fn perft<P: GameState>(position: &P, depth: u8, applies_leaves: bool) -> u64 {
    match depth {
        0 => return 1,
        1 if !applies_leaves => return position.count_moves() as u64,
        _ => {}
    }
    let mut nodes = 0;
    for &m in position.legal_moves().iter() {
        let mut child = position.clone();
        child.apply_unchecked(m);
        nodes += if depth > 1 { perft(&child, depth - 1, applies_leaves) } else { 1 };
        core::hint::black_box(&child);
    }
    nodes
}

/// Writes `for_each_child` and the two perfts inside an `impl GameState`.
macro_rules! tree_walks {
    () => {
        #[inline]
        fn for_each_child(&self, mut visit: impl FnMut(Self::Move, &Self)) {
            $crate::engine::compact::for_each_child(self, &mut visit);
        }

        fn perft(&self, depth: u8) -> u64 {
            $crate::engine::compact::perft(self, depth, false)
        }

        fn perft_applied(&self, depth: u8) -> u64 {
            $crate::engine::compact::perft(self, depth, true)
        }
    };
}
pub(crate) use tree_walks;

#[inline(never)]
pub(crate) fn playout<P: GameState>(
    position: &mut P,
    mut rng: SeededRng,
    limits: Limits,
    mut step: impl FnMut(&mut P, &mut SeededRng) -> Option<Pace>,
) -> Playout {
    let quiet = position.quiet_count_at_start();
    let step = |position: &mut P| step(position, &mut rng);
    let stop = playout::drive(position, quiet, limits, P::is_dead_material, step);
    playout::report(position, stop)
}
