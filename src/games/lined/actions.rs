//! The action numbers of the games on lined boards, whose `Encode` impls give the formula.

use super::{
    board::{Point, hopped},
    moves::{Action, Move},
};
use crate::{CellSet, board::bits::Bits, scene::place_of};

const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
/// A step and a hop in each direction.
const FROM_A_POINT: usize = 2 * DIRECTIONS.len();

fn points<P: Point>() -> usize {
    P::BOARD.count() as usize
}

pub(super) fn count<P: Point>() -> usize {
    (FROM_A_POINT + 1) * points::<P>() + 1
}

fn direction<P: Point>(from: P, to: P) -> Option<usize> {
    let ((file, rank), (to_file, to_rank)) = (from.file_and_rank(), to.file_and_rank());
    let signs = (to_file.cmp(&file) as i8, to_rank.cmp(&rank) as i8);
    DIRECTIONS.iter().position(|&direction| direction == signs)
}

#[inline]
pub(super) fn of_move<P: Point>(m: Move<P>) -> Option<usize> {
    match m.0 {
        Action::Travel(from, to) => {
            let is_hop = hopped(from, to) != 0;
            let is_step = P::LINES.neighbours(from.bit_index()).has(to.bit_index());
            let way = direction(from, to).filter(|_| is_step || is_hop)?;
            Some(FROM_A_POINT * place_of(from) + DIRECTIONS.len() * usize::from(is_hop) + way)
        }
        Action::Huff(point) | Action::Place(point) => {
            Some(FROM_A_POINT * points::<P>() + place_of(point))
        }
        Action::Stop => Some(count::<P>() - 1),
    }
}

/// What `action` becomes when a symmetry of the board takes each point `i` to `places[i]`.
pub(super) fn map<P: Point>(action: usize, places: &[usize]) -> Option<usize> {
    let singles = FROM_A_POINT * points::<P>();
    if let Some(point) = action.checked_sub(singles) {
        return Some(places.get(point).map_or(action, |image| singles + image % points::<P>()));
    }
    // The centre stays where it is and has a line in every direction, so it shows where each one goes.
    let (middle, way) = (P::LINES.width / 2, action % DIRECTIONS.len());
    let (right, up) = DIRECTIONS[way];
    let next = P::at(middle.wrapping_add_signed(right), middle.wrapping_add_signed(up))?;
    let image = CellSet::<P>::ALL.iter().nth(*places.get(place_of(next))?)?;
    let from = places.get(action / FROM_A_POINT)? % points::<P>();
    Some(
        FROM_A_POINT * from + action % FROM_A_POINT - way
            + direction(P::at(middle, middle)?, image)?,
    )
}
