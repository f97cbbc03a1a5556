//! Attacks, checks and pins.

use super::{
    Cell, Piece, Role,
    board::{Board, pawn_attacks},
    cell::cells,
    rules::Variant,
    tables,
};
use crate::Color;

/// What the other side's pieces forbid to the side on turn.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    /// Where a piece other than the king may go: anywhere, or to the cells that answer the one check.
    pub(super) answers: u64,
    /// Our pieces that are pinned along a rank or file, and the cells of that line that they may go to.
    /// It may hold more cells of the king's rank and file, but none of our other pieces.
    pub(super) straight_pins: u64,
    /// The same along diagonals.
    pub(super) diagonal_pins: u64,
    /// Of the cells that the king can step to or castle over, at least those that are attacked.
    pub(super) attacked: u64,
}

/// What `piece` attacks from `cell`.
#[inline]
pub(super) fn attacks<V: Variant>(piece: Piece, cell: Cell, occupied: u64) -> u64 {
    match piece.role() {
        Role::Pawn => tables::pawn(piece.color(), cell),
        Role::Knight => tables::knight(cell),
        Role::Bishop if V::MEDIEVAL => tables::elephant(cell),
        Role::Bishop => tables::bishop(cell, occupied),
        Role::Rook => tables::rook(cell, occupied),
        Role::Queen if V::MEDIEVAL => tables::counsellor(cell),
        Role::Queen => tables::bishop(cell, occupied) | tables::rook(cell, occupied),
        Role::King => tables::king(cell),
    }
}

impl Board {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn diagonal_sliders<V: Variant>(&self) -> u64 {
        if V::MEDIEVAL { 0 } else { self.bishops_and_queens() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn straight_sliders<V: Variant>(&self) -> u64 {
        if V::MEDIEVAL { self.role(Role::Rook) } else { self.rooks_and_queens() }
    }

    /// The sliders of both sides that would attack `cell` on an empty board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn sliders_aimed_at<V: Variant>(&self, cell: Cell) -> u64 {
        tables::diagonal_lines(cell) & self.diagonal_sliders::<V>()
            | tables::straight_lines(cell) & self.straight_sliders::<V>()
    }

    /// The pieces that would attack `cell` if they were `by`'s, sliders and kings apart.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn leapers_at<V: Variant>(&self, cell: Cell, by: Color) -> u64 {
        let leapers =
            tables::pawn(!by, cell) & self.pawns() | tables::knight(cell) & self.knights();
        if !V::MEDIEVAL {
            return leapers;
        }
        leapers
            | tables::elephant(cell) & self.role(Role::Bishop)
            | tables::counsellor(cell) & self.role(Role::Queen)
    }

    /// The pieces of `by` that attack `cell`, if only the `occupied` cells block.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn attackers<V: Variant>(&self, cell: Cell, by: Color, occupied: u64) -> u64 {
        let attackers = self.leapers_at::<V>(cell, by)
            | tables::king(cell) & self.king(by).bit()
            | tables::bishop(cell, occupied) & self.diagonal_sliders::<V>()
            | tables::rook(cell, occupied) & self.straight_sliders::<V>();
        attackers & self.side(by)
    }

    #[inline]
    pub(super) fn checkers<V: Variant>(&self) -> u64 {
        self.attackers::<V>(self.our_king, !self.turn, self.occupied())
    }

    /// The pieces of `color` that alone stand between their king and an enemy slider.
    pub(super) fn pinned<V: Variant>(&self, color: Color) -> u64 {
        let king = self.king(color);
        let blockers = cells(self.sliders_aimed_at::<V>(king) & self.side(!color))
            .map(|slider| tables::between(king, slider) & self.occupied())
            .filter(|blockers| blockers.is_power_of_two());
        blockers.fold(0, |all, one| all | one) & self.side(color)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn threats_by_piece<V: Variant>(&self) -> Threats {
        let king = self.our_king;
        let mut checkers = self.leapers_at::<V>(king, !self.turn) & self.them;
        let mut answers = checkers;
        let mut pins_by = |sliders: u64| {
            let mut pins = 0;
            for slider in cells(sliders & self.them) {
                let between = tables::between(king, slider);
                let blockers = between & self.occupied();
                if blockers == 0 {
                    checkers |= slider.bit();
                    answers |= between | slider.bit();
                } else if blockers & (blockers - 1) == 0 {
                    pins |= between | slider.bit();
                }
            }
            pins
        };
        let straight_pins = pins_by(tables::straight_lines(king) & self.straight_sliders::<V>());
        let diagonal_pins = pins_by(tables::diagonal_lines(king) & self.diagonal_sliders::<V>());
        if checkers == 0 {
            answers = u64::MAX;
        } else if checkers & (checkers - 1) != 0 {
            answers = 0;
        }
        let attacked = if tables::king(king) & !self.us == 0 { 0 } else { self.attacked::<V>() };
        Threats { answers, straight_pins, diagonal_pins, attacked }
    }

    /// Every cell that the other side attacks, seeing through our king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn attacked<V: Variant>(&self) -> u64 {
        let occupied = self.occupied() ^ self.our_king.bit();
        let [west, east] = pawn_attacks(!self.turn, self.pawns() & self.them);
        let mut attacked = west.targets | east.targets | tables::king(self.their_king);
        for cell in cells(self.knights() & self.them) {
            attacked |= tables::knight(cell);
        }
        for cell in cells(self.diagonal_sliders::<V>() & self.them) {
            attacked |= tables::bishop(cell, occupied);
        }
        for cell in cells(self.straight_sliders::<V>() & self.them) {
            attacked |= tables::rook(cell, occupied);
        }
        if V::MEDIEVAL {
            for cell in cells(self.role(Role::Bishop) & self.them) {
                attacked |= tables::elephant(cell);
            }
            for cell in cells(self.role(Role::Queen) & self.them) {
                attacked |= tables::counsellor(cell);
            }
        }
        attacked
    }
}
