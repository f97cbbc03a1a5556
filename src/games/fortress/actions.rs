//! The action numbers of the moves.

use super::{Action, Move, Position, Role, Variant, rules::Config};
use crate::{encoding::Encode, scene::Equipment};

/// A pawn promotes to one of five roles, from one of three cells.
const PROMOTIONS: usize = 3 * Role::PROMOTIONS.len();

#[inline]
fn action_count(config: &Config) -> usize {
    let places = config.largest_shape().cell_count();
    let placements = if config.has_chess_array() { 0 } else { Role::ALL.len() };
    (places + PROMOTIONS + 1 + placements) * places + 2
}

#[inline]
fn action(config: &Config, m: Move) -> Option<usize> {
    let shape = config.largest_shape();
    let places = shape.cell_count();
    let (plane, cell) = match m.action() {
        Action::Go { from, to, promotion: None } => (shape.index(from)?, to),
        Action::Go { from, to, promotion: Some(role) } => {
            let role = Role::PROMOTIONS.iter().position(|&allowed| allowed == role)?;
            (places + 3 * role + usize::from(from.file() + from.rank()) % 3, to)
        }
        Action::Snake(cell) => (places + PROMOTIONS, cell),
        Action::Place(role, cell) if !config.has_chess_array() => {
            (places + PROMOTIONS + role as usize, cell)
        }
        Action::Stop => return Some(action_count(config) - 2),
        Action::Ready => return Some(action_count(config) - 1),
        Action::Place(..) | Action::First(_) | Action::Roll(_) => return None,
    };
    Some(plane * places + shape.index(cell)?)
}

/// With `N` places, an action is `plane * N + place`, where the place is the one that the move ends on.
///
/// | plane | move |
/// | --- | --- |
/// | `from`, below `N` | a move or hop from that place, with no promotion named |
/// | `N + 3 * role + side` | a promotion to a queen, rook, bishop, knight or duke (0 to 4). `side` is the file plus the rank of the pawn's cell, each from 0, modulo 3 |
/// | `N + 15` | naming the snake on the place |
/// | `N + 16 + kind` | in a game with a set-up, placing one of the 11 kinds of piece |
///
/// The last two actions are `stop` and `ready`.
impl<V: Variant> Encode for Position<V> {
    fn action_count(&self, _: &Equipment) -> usize {
        action_count(&self.core.config)
    }

    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        action(&self.core.config, m)
    }
}
