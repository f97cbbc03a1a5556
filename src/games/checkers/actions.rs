//! The action numbers of checkers, in which every possible route has its own.

use super::{
    board::{BOARD, Cell},
    moves::Move,
    position::Position,
};
use crate::{board::CellBit, encoding::Encode, scene::Equipment};

/// How many bits a step goes in each direction, in the order of the numbers of the squares that it reaches.
const DIRECTIONS: [i32; 4] = [-5, -4, 4, 5];
const STEPS: usize = 32 * DIRECTIONS.len();

/// A route's key is its first square, and under that three bits for each of up to nine hops. So keys
/// sort as routes do in a dictionary.
const HOP_BITS: u32 = 27;

/// The key of every route that a king could hop along, rising.
static ROUTES: [u32; list_routes(&mut [])] = {
    let mut keys = [0; _];
    list_routes(&mut keys);
    keys
};

/// Writes as many keys as fit, and returns how many there are.
const fn list_routes(keys: &mut [u32]) -> usize {
    let (mut count, mut ordinal) = (0, 0);
    while ordinal < 32 {
        let at = Cell::from_ordinal(ordinal).bit().trailing_zeros() as i32;
        count = list_longer_routes(keys, count, (ordinal as u32) << HOP_BITS, at, 0);
        ordinal += 1;
    }
    count
}

/// Goes on from the route with this `key`, which has taken `taken` and reached bit `at`.
const fn list_longer_routes(
    keys: &mut [u32],
    mut count: usize,
    key: u32,
    at: i32,
    taken: u64,
) -> usize {
    let mut direction = 0;
    while direction < DIRECTIONS.len() {
        let (over, to) = (at + DIRECTIONS[direction], at + 2 * DIRECTIONS[direction]);
        if to >= 0 && BOARD >> to & 1 == 1 && (BOARD & !taken) >> over & 1 == 1 {
            let key = with_hop(key, taken.count_ones(), direction);
            if count < keys.len() {
                keys[count] = key;
            }
            count = list_longer_routes(keys, count + 1, key, to, taken | 1 << over);
        }
        direction += 1;
    }
    count
}

const fn with_hop(key: u32, hops_before: u32, direction: usize) -> u32 {
    key | (direction as u32 + 1) << (HOP_BITS - 3 - 3 * hops_before)
}

/// The direction that leads from one square to another in this many steps.
#[inline]
fn direction(from: Cell, to: Cell, steps: i32) -> Option<usize> {
    let bits = to.bit_index() as i32 - from.bit_index() as i32;
    DIRECTIONS.iter().position(|by| by * steps == bits)
}

/// A step is `4 × (square − 1) + direction`, where the directions are up and left, up and right, down and left,
/// and down and right, with Black at the top. From 128 on come all the routes that a king could hop along,
/// in the dictionary order of their squares' numbers: `1x10`, `1x10x3`, and so on.
impl Encode for Position {
    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        STEPS + ROUTES.len()
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        let first = m.from().ordinal();
        if !m.is_capture() {
            return Some(DIRECTIONS.len() * usize::from(first) + direction(m.from(), m.to(), 1)?);
        }
        let mut key = u32::from(first) << HOP_BITS;
        for (hops_before, (at, to)) in (0..).zip(m.route().zip(m.route().skip(1))) {
            key = with_hop(key, hops_before, direction(at, to, 2)?);
        }
        Some(STEPS + ROUTES.binary_search(&key).ok()?)
    }
}
