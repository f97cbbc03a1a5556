//! Moves as the action numbers of AlphaZero's 73 × 8 × 8 policy.

use super::{ChessRules, Move, Role, VariantPosition};
use crate::{encoding::Encode, scene::Equipment};

/// Steps in files and ranks, clockwise from north.
const DIRECTIONS: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const KNIGHT_LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const NO_PLANE: u8 = u8::MAX;

/// The plane of a move that is not an underpromotion, by its change of rank and of file, each plus 7.
static PLANES: [[u8; 15]; 15] = {
    let mut planes = [[NO_PLANE; 15]; 15];
    let mut plane = 0;
    while plane < 64 {
        let (files, ranks) = if plane < 56 {
            let ((files, ranks), distance) = (DIRECTIONS[plane / 7], (plane % 7 + 1) as i8);
            (files * distance, ranks * distance)
        } else {
            KNIGHT_LEAPS[plane - 56]
        };
        planes[(ranks + 7) as usize][(files + 7) as usize] = plane as u8;
        plane += 1;
    }
    planes
};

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
    fn action_count(&self, _: &Equipment) -> usize {
        73 * 64
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        let (from, to) = (m.from(), m.to());
        let (files, ranks) = (7 + to.file() - from.file(), 7 + to.rank() - from.rank());
        let plane = match m.promotion() {
            None | Some(Role::Queen) => PLANES[usize::from(ranks)][usize::from(files)],
            Some(role @ (Role::Knight | Role::Bishop | Role::Rook)) if (6..=8).contains(&files) => {
                64 + 3 * (role as u8 - Role::Knight as u8) + (files - 6)
            }
            Some(_) => NO_PLANE,
        };
        (plane != NO_PLANE).then(|| 64 * usize::from(plane) + from.index())
    }
}
