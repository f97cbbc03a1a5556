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
