//! Finding the territory that is in seki, by counting eyes.
//!
//! The Japanese laws know a seki by the neutral points beside it, but players often stop without
//! filling the ordinary neutral points. Eyes tell the two apart whether or not they were filled.

use super::super::{Cell, CellSet, cell::components};

/// The part of a side's `territory` that is in seki. `open` is every point that has no enemy stone.
pub(super) fn territory_in_seki(territory: CellSet, open: CellSet) -> CellSet {
    components(territory, open)
        .filter(|&zone| !has_two_eyes(zone, territory & zone))
        .fold(CellSet::EMPTY, |seki, zone| seki | (territory & zone))
}

/// An eye of three or more points counts as two. A point is a false eye if it alone holds the zone together.
fn has_two_eyes(zone: CellSet, territory: CellSet) -> bool {
    let is_joined = |points| components(points, points).next().is_none_or(|first| first == points);
    let is_real = |&cell: &Cell| is_joined(zone.without(cell));
    let real: CellSet = territory.iter().filter(is_real).take(3).collect();
    real.len() > 2 || components(real, real).count() == 2
}
