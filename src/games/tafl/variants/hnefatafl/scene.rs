//! The board and the moves of hnefatafl as data.

use super::{Move, position::Position};
use crate::{
    GameState, MoveList,
    encoding::{Encode, MoveCodes},
    rulebook::MoveCode,
    scene::{self, Describe, DescribeMoves, Detail, Equipment, MoveInfo},
    tafl::{self, actions},
};

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        tafl::scene::equipment(self.rules.size.grid())
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(scene::Piece)) {
        tafl::scene::for_each_piece(&self.to_setup(), visit);
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
    }
}

impl DescribeMoves<Move> for Position {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        tafl::scene::describe_move(m, self.captures(m), self.rules.size.ranks())
    }
}

/// On a board of `n` ranks, a move along a rank is `2 × n × from + file`, and one along a file is
/// `2 × n × from + n + rank`, by where it ends. The squares count rank by rank from `a1`.
impl Encode for Position {
    const MOVE_CODES: MoveCodes<Move> = MoveCodes::new(MoveCode::code);

    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        actions::count(self.rules.size.ranks())
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        let is_on_board = self.cells().contains(m.from()) && self.cells().contains(m.to());
        actions::of_move(m, self.rules.size.ranks()).filter(|_| is_on_board)
    }

    #[inline]
    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        actions::map(action, places, self.rules.size.ranks())
    }
}
