//! Making a move.

use core::hint::select_unpredictable;

use super::{
    CastlingRights, Cell, Move, Wing,
    board::{Board, Castling, ChessVariant, EnPassant, PAWNS, PieceCode, STRAIGHT, forward},
    cell::cells,
    tables::{self, table},
};

/// The squares on either side of a square, among the bits that begin with the one before it.
const DOUBLE_STEP: u8 = 0b101;
const CASTLING: u8 = 0b010;
const RIGHTS_SHIFT: u32 = 4;

/// For each [`Move::path`]: the castling rights that outlast it, and whether it is the path of a
/// double step or of castling.
static PATHS: [u8; 4096] = table!(4096, |path| {
    let (from, to) = (Cell::wrapping(path as u32 / 64), Cell::wrapping(path as u32));
    let rights = CastlingRights::untouched_by(from) & CastlingRights::untouched_by(to);
    rights << RIGHTS_SHIFT
        | match (from, to) {
            (Cell::E1, Cell::C1 | Cell::G1) | (Cell::E8, Cell::C8 | Cell::G8) => CASTLING,
            _ if from.index() ^ to.index() == 16 && matches!(from.rank(), 1 | 6) => DOUBLE_STEP,
            _ => 0,
        }
});

impl Move {
    /// The bits of the standard [`CastlingRights`] that this move leaves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn rights_that_outlast(self) -> u8 {
        PATHS[self.path()] >> RIGHTS_SHIFT
    }
}

impl<R: ChessVariant> Board<R> {
    /// The board with the other side to move, and no clock changed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn with_sides_swapped(&self) -> Self {
        Self {
            us: self.them,
            them: self.us,
            our_king: self.their_king,
            their_king: self.our_king,
            turn: self.turn.other(),
            en_passant: EnPassant::NONE,
            ..*self
        }
    }

    /// The board after a quiet move that moves nothing.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn after_null_move(&self) -> Self {
        Self {
            halfmove_clock: self.halfmove_clock.saturating_add(1),
            fullmove_number: self.fullmove_number.saturating_add(self.turn as u32),
            ..self.with_sides_swapped()
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn castling_after(&self, m: Move) -> R::Castling {
        self.castling.after(m, self)
    }

    /// The board after a piece goes to a square and takes whatever stands there, and no more happens.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after_step(&self, m: Move) -> Self {
        let (from, to) = (m.from(), m.to());
        let both = from.bit() | to.bit();
        let distance = to.minus(from.index() as u32).index() as u32;
        let mut next = self.after_null_move();
        for set in &mut next.pieces {
            *set = *set & !both | set.rotate_left(distance) & to.bit();
        }
        next.us &= !to.bit();
        next.them ^= both;
        next.castling = self.castling_after(m);
        next.their_king = select_unpredictable(from == self.our_king, to, self.our_king);
        let progress = (self.pawns() | self.them) & both != 0;
        next.halfmove_clock = select_unpredictable(progress, 0, next.halfmove_clock);
        next
    }

    /// Plays a legal move. No branch depends on what moves, and those that there are go one way
    /// nearly always.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn play(&mut self, m: Move) {
        let their_pawns = (self.pawns() & self.them).rotate_right(m.to().minus(1).index() as u32);
        let signs = (their_pawns as u8 | CASTLING) & PATHS[m.path()] & (DOUBLE_STEP | CASTLING);
        let takes_own_rook = R::Castling::KING_TAKES_ROOK && m.to().is_in(self.us);
        if signs != 0 || takes_own_rook || m.promotes() || self.en_passant == EnPassant::on(m.to())
        {
            // Only a copy is lent to the call, so that the board itself can stay in registers.
            *self = { *self }.after_special(m);
        } else {
            *self = self.after_step(m);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after(mut self, m: Move) -> Self {
        self.play(m);
        self
    }

    /// The board after any legal move: castling, a promotion, en passant and the double step that allows it too.
    #[cold]
    #[inline(never)]
    pub(super) fn after_special(&self, m: Move) -> Self {
        self.after_any(m)
    }

    /// As [`after_special`](Self::after_special), for a caller to which such moves are not rare.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after_any(&self, m: Move) -> Self {
        let (from, to) = (m.from(), m.to());
        let mut next = self.after_step(m);
        if let Some(role) = m.promotion() {
            next.pieces[PAWNS] &= !to.bit();
            PieceCode::of(role).add_to(&mut next.pieces, to);
        } else if self.is_castling(m) {
            let wing = Wing::toward(from, to);
            let rook = if R::Castling::KING_TAKES_ROOK { to } else { wing.rook_from(self.turn) };
            let (king_to, rook_to) = (wing.king_to(self.turn), wing.rook_to(self.turn));
            next.pieces[STRAIGHT] = self.rooks_and_queens() & !rook.bit() | rook_to.bit();
            next.them = self.us & !(from.bit() | rook.bit()) | king_to.bit() | rook_to.bit();
            next.their_king = king_to;
        } else if self.is_en_passant(m) {
            next.pieces[PAWNS] &= !self.victim(m);
            next.us &= !self.victim(m);
        } else if from.is_in(self.pawns()) && from.index() ^ to.index() == 16 {
            next.offer_en_passant(to.minus(forward(self.turn)));
        }
        next
    }

    /// Names `cell`, which is empty and behind an enemy pawn, for en passant if the capture is legal.
    #[inline]
    pub(super) fn offer_en_passant(&mut self, cell: Cell) {
        if self.en_passant_takers(cell) != 0 {
            self.en_passant = EnPassant::on(cell);
        }
    }

    /// Our pawns that may take en passant on `cell`.
    #[inline(never)]
    pub(super) fn en_passant_takers(&self, cell: Cell) -> u64 {
        let victim = cell.minus(forward(self.turn)).bit();
        let beside = tables::pawn(!self.turn, cell) & self.pawns() & self.us;
        cells(beside).fold(0, |takers, from| {
            let occupied = self.occupied() ^ from.bit() ^ victim | cell.bit();
            let checkers = self.attackers(self.our_king, !self.turn, occupied) & !victim;
            if checkers == 0 { takers | from.bit() } else { takers }
        })
    }
}
