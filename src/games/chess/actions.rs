//! Moves as the action numbers of AlphaZero's 73 × 8 × 8 policy.

use super::{ChessRules, Move, Role, VariantPosition};
use crate::{
    encoding::{Encode, MoveCodes},
    rulebook::MoveCode,
    scene::Equipment,
};

/// Steps in files and ranks, clockwise from north.
const DIRECTIONS: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const KNIGHT_LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const NO_ACTION: u16 = u16::MAX;

/// The action of each move that is not an underpromotion, by its two squares.
static ACTIONS: [[u16; 64]; 64] = {
    let mut actions = [[NO_ACTION; 64]; 64];
    let mut action = 0;
    while action < 64 * 64 {
        let (plane, from) = (action / 64, action % 64);
        let (files, ranks) = if plane < 56 {
            let ((files, ranks), distance) = (DIRECTIONS[plane / 7], (plane % 7 + 1) as i8);
            (files * distance, ranks * distance)
        } else {
            KNIGHT_LEAPS[plane - 56]
        };
        if let (file @ 0..8, rank @ 0..8) = (from as i8 % 8 + files, from as i8 / 8 + ranks) {
            actions[from][(8 * rank + file) as usize] = action as u16;
        }
        action += 1;
    }
    actions
};

/// The action of a promotion to anything but a queen.
#[cold]
fn underpromotion(m: Move, role: Role) -> Option<usize> {
    let piece = [Role::Knight, Role::Bishop, Role::Rook].iter().position(|&it| it == role)?;
    let side = (1 + m.to().file()).checked_sub(m.from().file()).filter(|&side| side < 3)?;
    Some(64 * (64 + 3 * piece + usize::from(side)) + m.from().index())
}

/// An action is `64 * plane + from`, where `from` is a square's index. The board is never turned.
///
/// | plane | move |
/// | --- | --- |
/// | `7 * direction + distance - 1` | along a line, the directions going clockwise from 0 toward rank 8 |
/// | 56 to 63 | a knight's leap, clockwise from one file right and two ranks up |
/// | `64 + 3 * piece + side` | promotion to a knight, bishop or rook (0 to 2), toward the a-file, straight on or toward the h-file (0 to 2) |
///
/// Promotion to a queen is a move along a line, so `e7e8q` has the action that `e7e8` has for a rook.
/// Castling is one too, and in Chess960 ends on the rook.
impl<R: ChessRules> Encode for VariantPosition<R> {
    const MOVE_CODES: MoveCodes<Move> = MoveCodes::new(MoveCode::code);

    fn action_count(&self, _: &Equipment) -> usize {
        73 * 64
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        if m != Move::new(m.from(), m.to())
            && let Some(role) = m.promotion().filter(|&role| role != Role::Queen)
        {
            return underpromotion(m, role);
        }
        let action = ACTIONS[m.from().index()][m.to().index()];
        (action != NO_ACTION).then_some(action.into())
    }
}
