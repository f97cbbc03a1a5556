//! Playouts of Fortress Chess by the generator of standard chess.
//!
//! Without eggs and snakes, and once the king that is not to move is safe, the game is chess less the
//! double step. That generator moves every piece at once, which no engine for every board can.

use super::{Board, Core, PackedPiece};
use crate::{
    Color, GameState, Limits, Pace, Reason, SeededRng,
    board::bits::{Bits, Wide},
    chess,
    engine::{pick, playout},
    games::{
        fortress::{Role, geometry::Width},
        wrappers::Series,
    },
};

/// In the order of [`chess::Role::ALL`].
const ROLES: [Role; 6] =
    [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

impl Core<Wide<1>> {
    /// As [`playout`](Self::playout), for a position of Fortress Chess.
    #[inline]
    pub(in super::super) fn playout_as_chess(
        &mut self,
        mut rng: SeededRng,
        limits: Limits,
    ) -> (u32, Reason) {
        if self.config.eggs + self.config.snakes > 0
            || self.board.occupied != self.board.any_of(ROLES)
        {
            return self.playout(rng, limits);
        }
        let mut state = (&mut *self, None::<chess::Position>);
        let stop = playout::drive(
            &mut state,
            0,
            limits,
            |(core, chess)| {
                chess.as_ref().map_or_else(|| core.is_dead_material(), GameState::is_dead_material)
            },
            |(core, chess)| {
                if chess.is_none() {
                    *chess = core.as_chess();
                }
                let Some(chess) = chess else {
                    let m = core.random_move(SeededRng::following(&mut rng))?;
                    return Some(core.play(m, &mut { Series::SINGLE }).pace);
                };
                step_without_double_steps(chess, &mut rng)
            },
        );
        if let (_, Some(chess)) = state {
            self.copy_from(&chess);
        }
        stop
    }

    #[inline(never)]
    fn as_chess(&self) -> Option<chess::Position> {
        if !self.has_begun() || self.attackers_of(1 - self.seat, self.own()).any() {
            return None;
        }
        let mut setup = chess::Setup::empty();
        for (role, chess_role) in ROLES.into_iter().zip(chess::Role::ALL) {
            for index in self.board.all(role).indices() {
                let color = Color::ALL[self.board.at(index).army()];
                setup.put(chess::Cell::from_index(index)?, chess::Piece::new(color, chess_role));
            }
        }
        setup.set_side_to_move(Color::ALL[usize::from(self.seat)]);
        chess::Position::with_pawns_at_home(&setup)
    }

    fn copy_from(&mut self, chess: &chess::Position) {
        self.board = Board::NONE;
        for (cell, piece) in
            chess.occupied().iter().filter_map(|cell| Some((cell, chess.piece_at(cell)?)))
        {
            self.board.put(
                cell.index(),
                PackedPiece::new(ROLES[piece.role() as usize], piece.color() as u8),
            );
        }
        self.seat = chess.side_to_move() as u8;
        self.refresh_checks();
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn step_without_double_steps(position: &mut chess::Position, rng: &mut SeededRng) -> Option<Pace> {
    let pawns = position.pieces_with_role(chess::Role::Pawn);
    let is_double_step =
        |m: chess::Move| pawns.contains(m.from()) & (m.from().index() ^ m.to().index() == 16);
    let mut m = position.random_move(rng)?;
    if is_double_step(m) {
        let mut moves = position.legal_moves();
        moves.retain(|&m| !is_double_step(m));
        m = pick(&moves, rng)?;
    }
    Some(position.advance(m))
}
