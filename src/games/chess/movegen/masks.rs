//! Attacks, and the check and pin masks that make the generator legal.

use crate::Color;
use crate::chess::{
    Cell, Piece, Role,
    board::{Board, Castling, ChessVariant, pawn_attacks},
    cell::cells,
    tables,
};

/// What the other side's pieces forbid to the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Masks {
    /// Where a piece other than the king may go: anywhere, or to the squares that answer the one check.
    pub(crate) check_mask: u64,
    /// Our pieces that are pinned along a rank or file, and the squares of that line that they may go to.
    /// It may hold more squares of the king's rank and file, but none of our other pieces.
    pub(crate) straight_pins: u64,
    /// The same along diagonals.
    pub(crate) diagonal_pins: u64,
    /// Of the squares that the king can step to or castle over, at least those that are attacked.
    pub(crate) attacked: u64,
}

/// What `piece` attacks from `cell`.
#[inline]
pub(crate) fn attacks<R: ChessVariant>(piece: Piece, cell: Cell, occupied: u64) -> u64 {
    match piece.role() {
        Role::Pawn => tables::pawn(piece.color(), cell),
        Role::Knight => tables::knight(cell),
        Role::Bishop if R::MEDIEVAL => tables::elephant(cell),
        Role::Bishop => tables::bishop(cell, occupied),
        Role::Rook => tables::rook(cell, occupied),
        Role::Queen if R::MEDIEVAL => tables::ferz(cell),
        Role::Queen => tables::bishop(cell, occupied) | tables::rook(cell, occupied),
        Role::King => tables::king(cell),
    }
}

impl<R: ChessVariant> Board<R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn diagonal_sliders(&self) -> u64 {
        if R::MEDIEVAL { 0 } else { self.bishops_and_queens() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn straight_sliders(&self) -> u64 {
        if R::MEDIEVAL { self.role(Role::Rook) } else { self.rooks_and_queens() }
    }

    /// The sliders of both sides that would attack `cell` on an empty board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn sliders_aimed_at(&self, cell: Cell) -> u64 {
        tables::diagonal_lines(cell) & self.diagonal_sliders()
            | tables::straight_lines(cell) & self.straight_sliders()
    }

    /// The pieces that would attack `cell` if they were `by`'s, sliders and kings apart.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn leapers_at(&self, cell: Cell, by: Color) -> u64 {
        let leapers =
            tables::pawn(!by, cell) & self.pawns() | tables::knight(cell) & self.knights();
        if !R::MEDIEVAL {
            return leapers;
        }
        leapers
            | tables::elephant(cell) & self.role(Role::Bishop)
            | tables::ferz(cell) & self.role(Role::Queen)
    }

    /// The pieces of `by` that attack `cell`, if only the `occupied` squares block.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn attackers(&self, cell: Cell, by: Color, occupied: u64) -> u64 {
        let attackers = self.leapers_at(cell, by)
            | tables::king(cell) & self.king(by).bit()
            | tables::bishop(cell, occupied) & self.diagonal_sliders()
            | tables::rook(cell, occupied) & self.straight_sliders();
        attackers & self.side(by)
    }

    #[inline]
    pub(crate) fn checkers(&self) -> u64 {
        self.attackers(self.our_king, !self.turn, self.occupied())
    }

    /// Whether there are [`checkers`](Self::checkers). Few sliders are even in line with the king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_check(&self) -> bool {
        let king = self.our_king;
        self.leapers_at(king, !self.turn) & self.them != 0
            || cells(self.sliders_aimed_at(king) & self.them)
                .any(|slider| tables::between(king, slider) & self.occupied() == 0)
    }

    /// The pieces of `color` that alone stand between their king and an enemy slider.
    pub(crate) fn pinned(&self, color: Color) -> u64 {
        let king = self.king(color);
        let blockers = cells(self.sliders_aimed_at(king) & self.side(!color))
            .map(|slider| tables::between(king, slider) & self.occupied())
            .filter(|blockers| blockers.is_power_of_two());
        blockers.fold(0, |all, one| all | one) & self.side(color)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn masks_by_piece(&self) -> Masks {
        // Standard castling needs a free square beside the king, but in Chess960 he may be shut in.
        let is_shut_in = tables::king(self.our_king) & !self.us == 0;
        let attacked =
            if is_shut_in && !R::Castling::KING_TAKES_ROOK { 0 } else { self.attacked() };
        Masks { attacked, ..self.checks_and_pins() }
    }

    /// The masks for every piece but the king, to whom they allow no move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn checks_and_pins(&self) -> Masks {
        let king = self.our_king;
        let mut checkers = self.leapers_at(king, !self.turn) & self.them;
        let mut check_mask = checkers;
        let mut pins_by = |sliders: u64| {
            let mut pins = 0;
            for slider in cells(sliders & self.them) {
                let between = tables::between(king, slider);
                let blockers = between & self.occupied();
                if blockers == 0 {
                    checkers |= slider.bit();
                    check_mask |= between | slider.bit();
                } else if blockers & (blockers - 1) == 0 {
                    pins |= between | slider.bit();
                }
            }
            pins
        };
        let straight_pins = pins_by(tables::straight_lines(king) & self.straight_sliders());
        let diagonal_pins = pins_by(tables::diagonal_lines(king) & self.diagonal_sliders());
        if checkers == 0 {
            check_mask = u64::MAX;
        } else if checkers & (checkers - 1) != 0 {
            check_mask = 0;
        }
        Masks { check_mask, straight_pins, diagonal_pins, attacked: u64::MAX }
    }

    /// Every square that the other side attacks, seeing through our king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn attacked(&self) -> u64 {
        let occupied = self.occupied() ^ self.our_king.bit();
        let [west, east] = pawn_attacks(!self.turn, self.pawns() & self.them);
        let mut attacked = west.targets | east.targets | tables::king(self.their_king);
        for cell in cells(self.knights() & self.them) {
            attacked |= tables::knight(cell);
        }
        for cell in cells(self.diagonal_sliders() & self.them) {
            attacked |= tables::bishop(cell, occupied);
        }
        for cell in cells(self.straight_sliders() & self.them) {
            attacked |= tables::rook(cell, occupied);
        }
        if R::MEDIEVAL {
            for cell in cells(self.role(Role::Bishop) & self.them) {
                attacked |= tables::elephant(cell);
            }
            for cell in cells(self.role(Role::Queen) & self.them) {
                attacked |= tables::ferz(cell);
            }
        }
        attacked
    }
}
