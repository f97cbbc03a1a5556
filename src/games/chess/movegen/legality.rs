//! The test of one move, and the reason for refusing it.

use crate::chess::{
    Cell, IllegalMove, Move, Piece, Role, Wing,
    board::{Board, Castling, ChessVariant, DIAGONAL, KNIGHTS, PAWNS, STRAIGHT, forward, path},
    castling::king_home,
    cell::{END_RANKS, cells},
    movegen::attacks,
    tables::{self, table},
};

/// Which pieces can go from one square to another without promoting, on a board that suits them.
#[derive(Clone, Copy)]
struct Shape(u8);

/// By game, and by [`Move::path`].
static SHAPES: [[Shape; 4096]; 2] =
    table!(2, |game| table!(4096, |path| Shape::new(game == 1, path)));

impl Shape {
    const KING: u8 = 1 << 2;
    /// A white pawn's push. Its capture, and then the same for Black, are the next bits.
    const PAWN: u8 = 1 << 4;

    const fn new(medieval: bool, path: usize) -> Self {
        let (from_rank, to_rank) = (path / 512, path / 8 % 8);
        let (files, ranks) = ((path / 64 % 8).abs_diff(path % 8), from_rank.abs_diff(to_rank));
        let set = match (files, ranks) {
            (0, 0) => return Self(0),
            (1, 2) | (2, 1) => KNIGHTS,
            (0, _) | (_, 0) => STRAIGHT,
            _ if files == ranks && (!medieval || files <= 2) => DIAGONAL,
            _ => PAWNS,
        };
        let black = to_rank < from_rank;
        let pawn = match (files, ranks) {
            _ if to_rank == 0 || to_rank == 7 => 0,
            (0, 1) => Self::PAWN,
            (0, 2) if !medieval && from_rank == if black { 6 } else { 1 } => Self::PAWN,
            (1, 1) => Self::PAWN << 1,
            _ => 0,
        };
        let king = if files <= 1 && ranks <= 1 { Self::KING } else { 0 };
        Self(set as u8 | king | pawn << (2 * black as u8))
    }

    /// The index of the set whose pieces can, or that of the pawns if there is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn set(self) -> usize {
        self.0 as usize % 4
    }

    /// Every bit if the shape has `flag`, and otherwise none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn mask(self, flag: u8) -> u64 {
        ((self.0 & flag != 0) as u64).wrapping_neg()
    }
}

impl<R: ChessVariant> Board<R> {
    /// The pieces of either side that could make a move of this shape, if the way were free.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn movers(&self, shape: Shape, takes: bool) -> u64 {
        let mut pieces = self.pieces[shape.set()] & !self.pawns();
        if R::MEDIEVAL {
            let queens_step =
                shape.mask(Shape::KING) & u64::from(shape.set() == DIAGONAL).wrapping_neg();
            pieces &= self.role(Role::Queen) ^ !queens_step;
        }
        let pawn = Shape::PAWN << (2 * self.turn as u8 + u8::from(takes));
        pieces | self.pawns() & shape.mask(pawn) | self.our_king.bit() & shape.mask(Shape::KING)
    }

    /// Whether our king is safe after a move that is not en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_safe_after(&self, from: Cell, to: Cell) -> bool {
        let king = core::hint::select_unpredictable(from == self.our_king, to, self.our_king);
        let (occupied, them) = (self.occupied() & !from.bit() | to.bit(), self.them & !to.bit());
        let near = self.leapers_at(king, !self.turn) | tables::king(king) & self.their_king.bit();
        near & them == 0
            && cells(self.sliders_aimed_at(king) & them)
                .all(|slider| tables::between(king, slider) & occupied != 0)
    }

    fn checkers_after(&self, from: Cell, to: Cell) -> u64 {
        let king = if from == self.our_king { to } else { self.our_king };
        let occupied = self.occupied() & !from.bit() | to.bit();
        self.attackers(king, !self.turn, occupied) & !to.bit()
    }

    /// Whether `m` is legal. An ordinary legal move takes no branch that depends on what moves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_legal(&self, m: Move) -> bool {
        self.is_ordinary_and_legal(m) || self.check_move(m).is_ok()
    }

    /// Whether `m` is legal, and is not castling, a promotion or en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_ordinary_and_legal(&self, m: Move) -> bool {
        let (from, to) = (m.from(), m.to());
        let shape = SHAPES[usize::from(R::MEDIEVAL)][m.path()];
        let leaps = R::MEDIEVAL && shape.set() == DIAGONAL;
        !m.promotes()
            && from.is_in(self.movers(shape, to.is_in(self.them)) & self.us)
            && to.is_in(R::allowed_targets(self) & !self.us)
            && (leaps || tables::between(from, to) & self.occupied() == 0)
            && self.is_safe_after(from, to)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn try_play(&mut self, m: Move) -> Result<(), IllegalMove> {
        if !self.is_legal(m) {
            return Err(self.refusal(m));
        }
        self.play(m);
        Ok(())
    }

    /// Why `m`, which is not legal, is refused.
    #[cold]
    #[inline(never)]
    pub(crate) fn refusal(&self, m: Move) -> IllegalMove {
        let why = self.check_move(m).err().filter(|_| self.count() != 0);
        why.unwrap_or(IllegalMove::GameOver)
    }

    /// Tests any move, in the order in which a player would look.
    #[inline(never)]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        let (from, to) = (m.from(), m.to());
        let piece = self.piece_at(from).ok_or(IllegalMove::NoPiece(from))?;
        if piece.color() != self.turn {
            return Err(IllegalMove::NotYourPiece(from));
        }
        let castling_rook = self.check_castling(m)?;
        if castling_rook.is_none() {
            self.check_path(piece.role(), m)?;
        }
        match (m.promotion(), piece.role() == Role::Pawn && to.is_in(END_RANKS)) {
            (None, true) => return Err(IllegalMove::MustPromote),
            (Some(_), false) => return Err(IllegalMove::NotAPromotion),
            (Some(role), true) if !self.rules.promotions().contains(&role) => {
                return Err(IllegalMove::CannotPromoteTo(role));
            }
            _ => {}
        }
        match castling_rook {
            Some(rook) => self.check_safety_after_castling(rook)?,
            None => self.check_safety(m)?,
        }
        if to.is_in(R::allowed_targets(self)) {
            Ok(())
        } else {
            Err(IllegalMove::MustTakeLastPiece)
        }
    }

    fn check_path(&self, role: Role, m: Move) -> Result<(), IllegalMove> {
        let (from, to) = (m.from(), m.to());
        let (ahead, unmoved) =
            (from.plus(forward(self.turn)), from.rank() == [1, 6][self.turn as usize]);
        let double_step = !R::MEDIEVAL && unmoved && to == ahead.plus(forward(self.turn));
        let pushes = role == Role::Pawn && (to == ahead || double_step);
        if !pushes && !to.is_in(attacks::<R>(Piece::new(self.turn, role), from, 0)) {
            return Err(IllegalMove::Unreachable { role, from, to });
        }
        let leaps = R::MEDIEVAL && role == Role::Bishop;
        let way =
            if leaps { 0 } else { tables::between(from, to) } | if pushes { to.bit() } else { 0 };
        let blockers = way & self.occupied();
        if let Some(cell) = cells(blockers).min_by_key(|cell| cell.index().abs_diff(from.index())) {
            Err(IllegalMove::Blocked(cell))
        } else if to.is_in(self.us) {
            Err(IllegalMove::OwnPiece(to))
        } else if role == Role::Pawn && !pushes && self.victim(m) == 0 {
            Err(IllegalMove::NothingToTake(to))
        } else {
            Ok(())
        }
    }

    /// Tests all but whether the king lands in check, and gives the rook. `None` if `m` is not castling.
    fn check_castling(&self, m: Move) -> Result<Option<Cell>, IllegalMove> {
        let rook_on =
            |wing| self.castling_rook(self.turn, wing).ok_or(IllegalMove::NoCastlingRight);
        let (king, wing) = (self.our_king, Wing::toward(self.our_king, m.to()));
        if R::Castling::KING_TAKES_ROOK {
            if let Some(wing) = self.wing_by_landing_square(m) {
                return Err(IllegalMove::CastlingNamesTheRook(rook_on(wing)?));
            }
        } else if king != king_home(self.turn) {
            return Ok(None);
        }
        if !self.is_castling(m) {
            return Ok(None);
        }
        let (rook, landing) = (rook_on(wing)?, wing.king_to(self.turn));
        let blockers = self.castling_blockers(wing, rook);
        let is_attacked = |&cell: &Cell| self.attackers(cell, !self.turn, self.occupied()) != 0;
        if blockers != 0 {
            Err(IllegalMove::Blocked(Cell::lowest(blockers)))
        } else if self.checkers() != 0 {
            Err(IllegalMove::CastlingOutOfCheck)
        } else if let Some(cell) = cells(path(king, landing) & !landing.bit()).find(is_attacked) {
            Err(IllegalMove::CastlingThroughCheck(cell))
        } else {
            Ok(Some(rook))
        }
    }

    fn check_safety_after_castling(&self, rook: Cell) -> Result<(), IllegalMove> {
        let to = Wing::toward(self.our_king, rook).king_to(self.turn);
        // In Chess960 the rook may have been a shield along the rank.
        match self.attackers(to, !self.turn, self.occupied() & !rook.bit()) {
            0 => Ok(()),
            checkers => Err(IllegalMove::IntoCheck { to, by: Cell::lowest(checkers) }),
        }
    }

    fn check_safety(&self, m: Move) -> Result<(), IllegalMove> {
        let (from, to, victim) = (m.from(), m.to(), self.victim(m));
        let without_victim = Self { them: self.them & !victim, ..*self };
        let checkers = without_victim.checkers_after(from, to);
        if checkers == 0 {
            return Ok(());
        }
        let standing = checkers & self.checkers();
        Err(if from == self.our_king {
            IllegalMove::IntoCheck { to, by: Cell::lowest(checkers) }
        } else if standing != 0 {
            IllegalMove::StillInCheck { by: Cell::lowest(standing) }
        } else {
            IllegalMove::Pinned { cell: from, by: Cell::lowest(checkers) }
        })
    }
}
