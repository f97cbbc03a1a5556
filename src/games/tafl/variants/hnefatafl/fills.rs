//! Shieldwalls, exit forts and encirclement, each as a flood fill over bitboards.

use crate::{
    board::bits::Bits,
    tafl::{
        Hnefatafl,
        bitboard::Widest,
        board::{self, Grid, flanked, steps},
        movegen::{Pieces, slides_right},
    },
};

#[cfg_attr(not(debug_assertions), inline(always))]
fn neighbours(squares: Widest) -> Widest {
    board::neighbours::<Hnefatafl>(squares)
}

/// `region` and the `open` squares that are joined to it, or `None` as soon as those meet `goal`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn flood_avoiding(mut region: Widest, open: Widest, goal: Widest) -> Option<Widest> {
    loop {
        if (region & goal).any() {
            return None;
        }
        let grown =
            region | neighbours(region) & open | slides_right::<Hnefatafl>(region, open & !region);
        if grown == region {
            return Some(region);
        }
        region = grown;
    }
}

/// The rows that `mover`, which has stopped on the edge, captures as shieldwalls. The king may be among them.
///
/// ```text
///  2  . . . t t . .
///  1  + . t T T t .     The attacker that stops on c1 or f1 takes both guards.
/// ```
#[inline]
pub(super) fn shieldwalls(
    &Pieces { own, enemy, .. }: &Pieces<Hnefatafl>,
    mover: Widest,
    grid: &Grid,
) -> Widest {
    let faced = enemy & grid.edge & neighbours(own & !grid.edge);
    // A row is safe if either of its ends is next to one of these.
    let ways_out = grid.edge & !(own | faced | grid.refuges);
    let rows = (neighbours(mover) & faced)
        .ones()
        .filter_map(|first| flood_avoiding(Bits::bit(first), faced, neighbours(ways_out)));
    rows.filter(|row| row.count() > 1).fold(Bits::EMPTY, |all, row| all | row)
}

/// Whether a king on the edge has room to move, behind a wall of guards that cannot be broken.
#[inline]
pub(super) fn is_exit_fort(
    attackers: Widest,
    defenders: Widest,
    king: Widest,
    grid: &Grid,
) -> bool {
    let (mut empty, around) = (grid.squares & !(attackers | defenders), neighbours(king));
    if !(around & empty).any() {
        return false;
    }
    let (mut reach, mut guards) = (attackers, defenders & !king);
    while let Some(filled) = flood_avoiding(reach, empty, around) {
        // With the king on the edge, the throne and the corners are all empty.
        let hostile = filled | grid.restricted;
        let loose = flanked::<Hnefatafl>(hostile, hostile) & guards;
        if !loose.any() {
            return true;
        }
        (reach, guards, empty) = (filled, guards ^ loose, empty | loose);
    }
    false
}

/// Whether the attackers cut every defender off from the edge.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_encircled(attackers: Widest, defenders: Widest, grid: &Grid) -> bool {
    flood_avoiding(defenders, grid.squares & !attackers, grid.edge).is_some()
}

/// Whether two attackers are among the eight squares round `mover`. With fewer, a path that led over its
/// square can go round it, so it has closed no ring.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn may_close_ring(attackers: Widest, mover: Widest) -> bool {
    let [right, _, left, _] = steps::<Hnefatafl>(mover);
    let [_, above, _, below] = steps::<Hnefatafl>(left | mover | right);
    (attackers & (left | right | above | below)).count() >= 2
}
