//! The test of one move, and the reason for refusing it.

use super::{
    Cell, IllegalMove, Move, Piece, Role, Wing,
    board::{Board, DIAGONAL, KNIGHTS, PAWNS, STRAIGHT, forward},
    castling::king_home,
    cell::{END_RANKS, cells},
    rules::Variant,
    tables::{self, table},
    threats::attacks,
};

/// Which pieces can go from one cell to another without promoting, on a board that suits them.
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

impl Board {
    /// The pieces of either side that could make a move of this shape, if the way were free.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn movers<V: Variant>(&self, shape: Shape, takes: bool) -> u64 {
        let mut pieces = self.kinds[shape.set()] & !self.pawns();
        if V::MEDIEVAL {
            let queens_step =
                shape.mask(Shape::KING) & u64::from(shape.set() == DIAGONAL).wrapping_neg();
            pieces &= self.role(Role::Queen) ^ !queens_step;
        }
        let pawn = Shape::PAWN << (2 * self.turn as u8 + u8::from(takes));
        pieces | self.pawns() & shape.mask(pawn) | self.our_king.bit() & shape.mask(Shape::KING)
    }

    /// Whether our king is safe after a move that is not en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_safe_after<V: Variant>(&self, from: Cell, to: Cell) -> bool {
        let king = core::hint::select_unpredictable(from == self.our_king, to, self.our_king);
        let (occupied, them) = (self.occupied() & !from.bit() | to.bit(), self.them & !to.bit());
        let near =
            self.leapers_at::<V>(king, !self.turn) | tables::king(king) & self.their_king.bit();
        near & them == 0
            && cells(self.sliders_aimed_at::<V>(king) & them)
                .all(|slider| tables::between(king, slider) & occupied != 0)
    }

    fn checkers_after<V: Variant>(&self, from: Cell, to: Cell) -> u64 {
        let king = if from == self.our_king { to } else { self.our_king };
        let occupied = self.occupied() & !from.bit() | to.bit();
        self.attackers::<V>(king, !self.turn, occupied) & !to.bit()
    }

    /// Whether `m` is legal. An ordinary legal move takes no branch that depends on what moves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn allows<V: Variant>(&self, rules: V, m: Move) -> bool {
        self.allows_ordinary(rules, m) || self.judge(rules, m).is_ok()
    }

    /// Whether `m` is legal, and is not castling, a promotion or en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn allows_ordinary<V: Variant>(&self, rules: V, m: Move) -> bool {
        let (from, to) = (m.from(), m.to());
        let shape = SHAPES[usize::from(V::MEDIEVAL)][m.path()];
        let leaps = V::MEDIEVAL && shape.set() == DIAGONAL;
        !m.promotes()
            && from.is_in(self.movers::<V>(shape, to.is_in(self.them)) & self.us)
            && to.is_in(rules.open_cells(self) & !self.us)
            && (leaps || tables::between(from, to) & self.occupied() == 0)
            && self.is_safe_after::<V>(from, to)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn try_play<V: Variant>(&mut self, rules: V, m: Move) -> Result<(), IllegalMove> {
        if !self.allows(rules, m) {
            return Err(self.refusal(rules, m));
        }
        self.play::<V>(m);
        Ok(())
    }

    /// Why `m`, which is not legal, is refused.
    #[cold]
    #[inline(never)]
    pub(super) fn refusal<V: Variant>(&self, rules: V, m: Move) -> IllegalMove {
        let why = self.judge(rules, m).err().filter(|_| self.count(rules) != 0);
        why.unwrap_or(IllegalMove::GameOver)
    }

    /// Tests any move, in the order in which a player would look.
    #[inline(never)]
    fn judge<V: Variant>(&self, rules: V, m: Move) -> Result<(), IllegalMove> {
        let (from, to) = (m.from(), m.to());
        let piece = self.piece_at(from).ok_or(IllegalMove::NoPiece(from))?;
        if piece.color() != self.turn {
            return Err(IllegalMove::NotYourPiece(from));
        }
        let castles = from == king_home(self.turn) && self.is_castling(m);
        if castles {
            self.judge_castling::<V>(Wing::of(to))?;
        } else {
            self.judge_path::<V>(piece.role(), m)?;
        }
        match (m.promotion(), piece.role() == Role::Pawn && to.is_in(END_RANKS)) {
            (None, true) => return Err(IllegalMove::MustPromote),
            (Some(_), false) => return Err(IllegalMove::NotAPromotion),
            (Some(role), true) if !rules.promotions().contains(&role) => {
                return Err(IllegalMove::CannotPromoteTo(role));
            }
            _ => {}
        }
        self.judge_safety::<V>(m)?;
        if to.is_in(rules.open_cells(self)) { Ok(()) } else { Err(IllegalMove::MustTakeLastPiece) }
    }

    fn judge_path<V: Variant>(&self, role: Role, m: Move) -> Result<(), IllegalMove> {
        let (from, to) = (m.from(), m.to());
        let (ahead, unmoved) =
            (from.plus(forward(self.turn)), from.rank() == [1, 6][self.turn as usize]);
        let double_step = !V::MEDIEVAL && unmoved && to == ahead.plus(forward(self.turn));
        let pushes = role == Role::Pawn && (to == ahead || double_step);
        if !pushes && !to.is_in(attacks::<V>(Piece::new(self.turn, role), from, 0)) {
            return Err(IllegalMove::Unreachable { role, from, to });
        }
        let leaps = V::MEDIEVAL && role == Role::Bishop;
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

    /// All but whether the king lands in check.
    fn judge_castling<V: Variant>(&self, wing: Wing) -> Result<(), IllegalMove> {
        let (blockers, crossed) = (wing.gap(self.turn) & self.occupied(), wing.rook_to(self.turn));
        if !self.castling.has(self.turn, wing) {
            Err(IllegalMove::NoCastlingRight)
        } else if blockers != 0 {
            Err(IllegalMove::Blocked(Cell::lowest(blockers)))
        } else if self.checkers::<V>() != 0 {
            Err(IllegalMove::CastlingOutOfCheck)
        } else if self.attackers::<V>(crossed, !self.turn, self.occupied()) != 0 {
            Err(IllegalMove::CastlingThroughCheck(crossed))
        } else {
            Ok(())
        }
    }

    fn judge_safety<V: Variant>(&self, m: Move) -> Result<(), IllegalMove> {
        let (from, to, victim) = (m.from(), m.to(), self.victim(m));
        let without_victim = Self { them: self.them & !victim, ..*self };
        let checkers = without_victim.checkers_after::<V>(from, to);
        if checkers == 0 {
            return Ok(());
        }
        let standing = checkers & self.checkers::<V>();
        Err(if from == self.our_king {
            IllegalMove::IntoCheck { to, by: Cell::lowest(checkers) }
        } else if standing != 0 {
            IllegalMove::StillInCheck { by: Cell::lowest(standing) }
        } else {
            IllegalMove::Pinned { cell: from, by: Cell::lowest(checkers) }
        })
    }
}
