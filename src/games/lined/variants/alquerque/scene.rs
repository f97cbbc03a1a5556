//! The board and the moves of alquerque as data.

use super::{Color, Move, Position, seat};
use crate::{
    GameState, MoveList, Seats,
    encoding::Encode,
    games::lined::{
        actions,
        board::SquarePoint,
        moves::Action,
        scene::{self, MID_CHAIN},
    },
    scene::{
        Describe, DescribeMoves, Detail, Equipment, Figure, Kind, Mark, MoveInfo, Piece, Player,
        place_of,
    },
};

/// The index of the only kind of piece.
const MAN: usize = 0;
/// The index of the mark on a piece that passed up a capture.
const MAY_BE_HUFFED: usize = MID_CHAIN + 1;

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        scene::equipment::<SquarePoint>(Color::ALL.map(|color| Player::new(color, color)))
            .with_kinds([Kind::new("man", Figure::Disc, "wb", Seats::all(2))])
            .with_mark(Mark::new("may be huffed"))
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for color in Color::ALL {
            for point in self.pieces(color) {
                visit(Piece::new(place_of(point), MAN, seat(color)));
            }
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        if let Some(point) = self.chain() {
            visit(Detail::Mark(MID_CHAIN, place_of(point)));
        }
        for point in self.marks() {
            visit(Detail::Mark(MAY_BE_HUFFED, place_of(point)));
        }
    }
}

impl DescribeMoves<Move> for Position {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        scene::describe_move(m)
    }
}

/// With `n` points, a step is `16 × from + direction` and a hop is 8 more. The directions run anticlockwise,
/// and 0 is to the right. A huff is `16 × n + point`, and `stop` is `17 × n`.
impl Encode for Position {
    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        actions::count::<SquarePoint>()
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        actions::of_move(m).filter(|_| !matches!(m.0, Action::Place(_)))
    }

    #[inline]
    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        actions::map::<SquarePoint>(action, places)
    }
}
