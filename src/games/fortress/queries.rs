//! What a front end asks of a position.

use alloc::vec::Vec;

use super::{Cell, CellSet, IllegalMove, Move, Outline, Piece, Position, Stage, Variant};
use crate::{Game, GameError, GameState, Seat, Seats};

impl<V: Variant> Position<V> {
    /// The cells of the board. Fortress Chessers gains sixteen when its gap is put in.
    pub fn cells(&self) -> CellSet {
        self.core.geometry.shape.cells().collect()
    }

    /// Each cell of the board, with where to draw it.
    pub fn outlines(&self) -> impl Iterator<Item = Outline> + Clone + use<V> {
        Outline::all(self.core.geometry.shape)
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.core.piece_at(cell)
    }

    /// The seat that moves the piece on `cell`.
    pub fn controller(&self, cell: Cell) -> Option<Seat> {
        self.piece_at(cell).map(Piece::controller)
    }

    /// The cells of the pieces that `seat` controls, drafted ones included.
    pub fn pieces(&self, seat: Seat) -> CellSet {
        self.core.pieces(seat)
    }

    /// The seat to move, or whose snake is being rolled for. Before a toss it is seat 0.
    pub fn side_to_move(&self) -> Seat {
        self.core.seat()
    }

    /// What the next move must be.
    pub fn stage(&self) -> Stage {
        self.core.stage()
    }

    /// The cell of the piece in mid-chain. The [`stage`](Self::stage) tells what the chain has taken.
    pub fn chain(&self) -> Option<Cell> {
        if let Stage::Chain(chain) = self.stage() { Some(chain.cell()) } else { None }
    }

    /// Whether the seat to move must capture with a checker or duke.
    #[doc(alias("forced capture", "must_capture"))]
    pub fn is_compelled(&self) -> bool {
        self.core.is_compelled()
    }

    /// Whether the king of the seat to move is attacked.
    pub fn is_check(&self) -> bool {
        !self.king_attackers(self.side_to_move()).is_empty()
    }

    /// The pieces that attack `seat`'s king, whoever is to move. There are none before play begins.
    #[doc(alias = "checkers")]
    pub fn king_attackers(&self, seat: Seat) -> CellSet {
        self.core.king_attackers(seat)
    }

    /// The cell of the piece that `m` would take, or no cell if it takes none or is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        let victim = self.is_legal(m).then(|| self.core.victim(m)).flatten();
        victim.into_iter().map(|(cell, _)| cell).collect()
    }

    /// The pieces of `seat` that another seat could take with one move, were it to start a turn now.
    ///
    /// There are none while the seats are setting up: for that, see [`Layout::exposed`](super::Layout::exposed).
    #[doc(alias("en prise", "hanging"))]
    pub fn exposed(&self, seat: Seat) -> CellSet {
        self.core.exposed(seat)
    }

    /// The seats that were put out of a game that the others played on.
    ///
    /// Their order is a matter of history, which [`Game::seats_put_out`] tells.
    #[doc(alias = "eliminated")]
    pub fn seats_out(&self) -> Seats {
        Seat::each(self.seat_count()).filter(|&seat| self.is_out(seat)).collect()
    }

    /// The moves by which the piece on `from` hops to each of `landings` and ends its turn there:
    /// the hops, and `stop` unless the chain ends by itself.
    ///
    /// # Errors
    /// Why a hop or the `stop` is not legal, or [`IllegalMove::NoChain`] if the turn ends too soon.
    pub fn chain_moves(&self, mut from: Cell, landings: &[Cell]) -> Result<Vec<Move>, IllegalMove> {
        let (mut position, mut moves) = (self.clone(), Vec::new());
        for &to in landings {
            if !moves.is_empty() && !position.core.is_in_chain() {
                return Err(IllegalMove::NoChain);
            }
            let hop = Move::new(core::mem::replace(&mut from, to), to);
            position.apply(hop)?;
            moves.push(hop);
        }
        if moves.is_empty() || position.core.is_in_chain() && !position.is_over() {
            position.check_move(Move::STOP)?;
            moves.push(Move::STOP);
        }
        Ok(moves)
    }

    /// Plays a whole chain, as [`chain_moves`](Self::chain_moves) gives it.
    ///
    /// # Errors
    /// As `chain_moves`. The position is then unchanged.
    pub fn apply_chain(&mut self, from: Cell, landings: &[Cell]) -> Result<(), IllegalMove> {
        self.chain_moves(from, landings)?.into_iter().for_each(|m| self.apply_unchecked(m));
        Ok(())
    }
}

impl<V: Variant> Game<Position<V>> {
    /// Plays a whole chain, as [`Position::chain_moves`] gives it, or as much of it as comes before a
    /// draw by one of the game's limits.
    ///
    /// # Errors
    /// If the game is over, or as `chain_moves`. The game is then unchanged.
    pub fn apply_chain(
        &mut self,
        from: Cell,
        landings: &[Cell],
    ) -> Result<(), GameError<IllegalMove>> {
        if let Some(outcome) = self.outcome() {
            return Err(GameError::Over(outcome));
        }
        let moves = self.position().chain_moves(from, landings).map_err(GameError::Illegal)?;
        _ = moves.into_iter().try_for_each(|m| self.apply(m));
        Ok(())
    }
}
