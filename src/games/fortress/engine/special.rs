//! Castling, en passant and the snake.

use super::{Core, PackedPiece, Phase, movegen::Wanted, patterns::TAKES};
use crate::{
    Turn,
    fortress::First,
    games::fortress::{
        Role,
        geometry::{Width, bits},
    },
};

const KING_FILE: u8 = 4;

/// The cells of one castling move.
pub(super) struct Castle {
    pub(super) king: usize,
    pub(super) king_to: usize,
    pub(super) rook: usize,
    pub(super) rook_to: usize,
}

impl<B: Width> Core<B> {
    #[inline]
    fn lettered(&self, seat: usize, file: u8, rank: u8) -> usize {
        self.geometry.index_of(self.geometry.shape.lettered(seat as u8, file, rank))
    }

    /// `right` is a bit of [`Core::castling`].
    #[inline]
    pub(super) fn castle(&self, right: usize) -> Castle {
        let king = self.lettered(right / 2, KING_FILE, 0);
        if right.is_multiple_of(2) {
            Castle { king, king_to: king - 2, rook: king - 4, rook_to: king - 1 }
        } else {
            Castle { king, king_to: king + 2, rook: king + 3, rook_to: king + 1 }
        }
    }

    /// The mover's castling moves that it has the right to, with none of `occupied` in the way.
    #[inline]
    pub(super) fn open_castles(&self, occupied: B) -> impl Iterator<Item = Castle> {
        bits(u32::from(self.castling) & 3 << (2 * self.seat))
            .map(|right| self.castle(right))
            .filter(move |castle| {
                !(self.geometry.between(castle.king, castle.rook) & occupied).any()
            })
    }

    /// Where the mover's king may castle to.
    #[inline(never)]
    pub(super) fn castling_targets(&self) -> B {
        let mut targets = B::EMPTY;
        if self.masks.is_checked {
            return targets;
        }
        for castle in self.open_castles(self.board.occupied) {
            let (king, hostile) = (self.board.at(castle.king), self.hostile_to(self.seat));
            let crossing = self.board.occupied ^ B::only(castle.king) ^ B::only(castle.rook_to);
            let castled = crossing ^ B::only(castle.rook) ^ B::only(castle.king_to);
            let is_barred = self.is_attacked_with(king, castle.rook_to, crossing, hostile)
                || self.is_attacked_with(king, castle.king_to, castled, hostile);
            targets.set_if(castle.king_to, !is_barred);
        }
        targets
    }

    /// Drops each right whose king or rook has left home.
    #[inline(never)]
    pub(super) fn review_castling(&mut self) {
        for right in bits(self.castling.into()) {
            let (castle, seat) = (self.castle(right), right as u8 / 2);
            let holds = self.board.at(castle.king) == PackedPiece::new(Role::King, seat)
                && self.board.at(castle.rook) == PackedPiece::new(Role::Rook, seat);
            self.castling &= !(u8::from(!holds) << right);
        }
    }

    /// For a bit of [`Core::en_passant`], the cell passed and the pawn's cell.
    pub(super) fn double_step(&self, bit: usize) -> (usize, usize) {
        let [passed, landed] = [2, 3].map(|rank| self.lettered(bit / 8, bit as u8 % 8, rank));
        (passed, landed)
    }

    /// The pawn that `piece` would take en passant by going to `to`.
    #[inline(never)]
    pub(super) fn passer(&self, piece: PackedPiece, to: usize) -> Option<usize> {
        let (_, pawn) =
            bits(self.en_passant).map(|bit| self.double_step(bit)).find(|step| step.0 == to)?;
        (piece.is(Role::Pawn) && !self.board.occupied.at(to) && self.enemies().at(pawn))
            .then_some(pawn)
    }

    /// Where the pawn on `from` may capture en passant, compulsion aside.
    #[inline(never)]
    pub(super) fn en_passant_targets(&self, from: usize) -> B {
        let mut targets = B::EMPTY;
        for (to, _) in bits(self.en_passant).map(|bit| self.double_step(bit)) {
            let is_open = self.abilities(self.board.at(from), from, to) & TAKES != 0
                && self.passer(self.board.at(from), to).is_some()
                && !self.exposes_king(&self.step(from, to, None));
            targets.set_if(to, is_open);
        }
        targets
    }

    /// Forgets each double step that cannot legally be answered, so that equal positions compare equal.
    #[inline(never)]
    pub(super) fn review_en_passant(&mut self) {
        let pawns = self.movers() & self.board.all(Role::Pawn);
        for bit in bits(self.en_passant) {
            let (to, _) = self.double_step(bit);
            let mut beside = (pawns & self.site(to).around).indices();
            if !beside.any(|from| self.en_passant_targets(from).at(to)) {
                self.en_passant &= !(1 << bit);
            }
        }
    }

    /// Where the snake on `from` could end after a roll, the king's safety aside.
    pub(super) fn snake_reach(&self, from: usize, roll: u8) -> B {
        let empty = !self.board.occupied | B::only(from);
        let (mut frontier, mut touched) = (B::only(from), B::EMPTY);
        for _ in 0..roll {
            let around = self.geometry.spread(frontier);
            touched |= around;
            frontier = around & empty;
        }
        frontier & !B::only(from) | touched & self.enemies()
    }

    /// Whether every roll would leave the snake a legal end. It can retrace, so two rolls decide.
    #[inline(never)]
    pub(super) fn can_name(&self, snake: usize) -> bool {
        let (empty, enemies, around) =
            (!self.board.occupied, self.enemies(), self.site(snake).around);
        let has_end =
            |cells: B| self.safe_targets(snake, cells & (empty | enemies), Wanted::Any).any();
        has_end(around)
            && ((around & empty).indices().any(|via| has_end(self.site(via).around))
                || has_end(around & enemies))
    }

    /// Whether the options or the position call for a toss or a snake's roll.
    pub(in super::super) fn has_chance(&self) -> bool {
        self.config.first == First::Toss
            || self.config.snakes > 0
            || self.turn() == Turn::Chance
            || self.board.any_of([Role::Snake]) != B::EMPTY
    }

    /// The snakes that the mover might name.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn free_snakes(&self) -> B {
        let is_free = self.phase == Phase::Turn && !self.is_compelled();
        if is_free { self.own() & self.board.all(Role::Snake) } else { B::EMPTY }
    }
}
