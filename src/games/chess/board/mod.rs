//! The bitboards and other state of a position.

mod castling;
mod variant;

pub(super) use castling::path;
pub(crate) use variant::{ALL_PROMOTIONS, Castling, ChessVariant};

use super::{
    Cell, Move, Piece, Role,
    cell::{DARK_CELLS, FILE_A, FILE_H},
};
use crate::{Color, board::bits::Bits, engine::key::key_of};

// The indices of `Board::pieces`. The sliders' are apart, or the compiler would read both in one wide
// load, which has to wait for the narrow stores that have just written them.
pub(super) const PAWNS: usize = 0;
pub(super) const DIAGONAL: usize = 1;
pub(super) const KNIGHTS: usize = 2;
pub(super) const STRAIGHT: usize = 3;

/// Which of [`Board::pieces`] a piece is in, one bit for each. A queen is in two, and a king in none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PieceCode(u8);

impl PieceCode {
    pub(super) const KING: Self = Self(0);
    pub(super) const PAWN: Self = Self(1 << PAWNS);
    pub(super) const KNIGHT: Self = Self(1 << KNIGHTS);
    pub(super) const BISHOP: Self = Self(1 << DIAGONAL);
    pub(super) const ROOK: Self = Self(1 << STRAIGHT);
    pub(super) const QUEEN: Self = Self(Self::BISHOP.0 | Self::ROOK.0);

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn of(role: Role) -> Self {
        [Self::PAWN, Self::KNIGHT, Self::BISHOP, Self::ROOK, Self::QUEEN, Self::KING][role as usize]
    }

    /// Every bit if the piece is in the set with this index, and otherwise none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn mask(self, index: usize) -> u64 {
        (self.0 as u64 >> index & 1).wrapping_neg()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn role(self) -> Role {
        /// A role's index for each code, four bits apiece, so that no branch is needed.
        const INDICES: u64 = 0x0403_0001_0205;
        match INDICES >> (4 * self.0) & 7 {
            0 => Role::Pawn,
            1 => Role::Knight,
            2 => Role::Bishop,
            3 => Role::Rook,
            4 => Role::Queen,
            _ => Role::King,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_to(self, pieces: &mut [u64; 4], cell: Cell) {
        for (index, set) in pieces.iter_mut().enumerate() {
            *set |= self.mask(index) & cell.bit();
        }
    }
}

/// A position as raw bitboards. "Us" is the side to move, so that no code is written for a colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Board<R: ChessVariant> {
    /// The pawns, the bishops and queens, the knights, and the rooks and queens, of both sides.
    pub(super) pieces: [u64; 4],
    pub(super) us: u64,
    pub(super) them: u64,
    pub(super) halfmove_clock: u32,
    pub(super) fullmove_number: u32,
    pub(super) our_king: Cell,
    pub(super) their_king: Cell,
    pub(super) turn: Color,
    /// Set only where the capture is legal.
    pub(super) en_passant: EnPassant,
    pub(super) castling: R::Castling,
    pub(super) rules: R,
}

/// An `Option<Cell>` in one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct EnPassant(u8);

impl EnPassant {
    pub(super) const NONE: Self = Self(64);

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn on(cell: Cell) -> Self {
        Self(cell.index() as u8)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn cell(self) -> Option<Cell> {
        Cell::from_index(self.0 as usize)
    }
}

/// Some pawns of one colour, each moved one way.
#[derive(Clone, Copy)]
pub(crate) struct PawnSteps {
    /// What is added to a square's index, modulo 64.
    pub(super) step: u32,
    pub(super) targets: u64,
}

/// What a step forward adds to a square's index, modulo 64.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn forward(color: Color) -> u32 {
    8 + 48 * color as u32
}

/// What `pawns` attack toward the a-file, and toward the h-file.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn pawn_attacks(color: Color, pawns: u64) -> [PawnSteps; 2] {
    let ahead = pawns.rotate_left(forward(color));
    [
        PawnSteps { step: forward(color) - 1, targets: (ahead & !FILE_A) >> 1 },
        PawnSteps { step: forward(color) + 1, targets: (ahead & !FILE_H) << 1 },
    ]
}

/// Whether these pieces, with nothing else but the kings, are one knight or bishops of one colour.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn cannot_mate<B: Bits>(knights: B, bishops: B, dark_cells: B) -> bool {
    if knights.any() {
        !(knights.without_lowest() | bishops).any()
    } else {
        !(bishops & dark_cells).any() || !(bishops & !dark_cells).any()
    }
}

impl<R: ChessVariant> Board<R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn pawns(&self) -> u64 {
        self.pieces[PAWNS]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn knights(&self) -> u64 {
        self.pieces[KNIGHTS]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn bishops_and_queens(&self) -> u64 {
        self.pieces[DIAGONAL]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn rooks_and_queens(&self) -> u64 {
        self.pieces[STRAIGHT]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn occupied(&self) -> u64 {
        self.us | self.them
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn side(&self, color: Color) -> u64 {
        if color == self.turn { self.us } else { self.them }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn king(&self, color: Color) -> Cell {
        if color == self.turn { self.our_king } else { self.their_king }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn role(&self, role: Role) -> u64 {
        match role {
            Role::Pawn => self.pawns(),
            Role::Knight => self.knights(),
            Role::Bishop => self.bishops_and_queens() & !self.rooks_and_queens(),
            Role::Rook => self.rooks_and_queens() & !self.bishops_and_queens(),
            Role::Queen => self.bishops_and_queens() & self.rooks_and_queens(),
            Role::King => self.our_king.bit() | self.their_king.bit(),
        }
    }

    /// An empty square reads as a king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn code_at(&self, cell: Cell) -> PieceCode {
        let [a, b, c, d] = self.pieces;
        let at = cell.index();
        PieceCode(((a >> at & 1) + 2 * (b >> at & 1) + 4 * (c >> at & 1) + 8 * (d >> at & 1)) as u8)
    }

    #[inline]
    pub(super) fn piece_at(&self, cell: Cell) -> Option<Piece> {
        let color = if cell.is_in(self.us) { self.turn } else { !self.turn };
        cell.is_in(self.occupied()).then(|| Piece::new(color, self.code_at(cell).role()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_en_passant(&self, m: Move) -> bool {
        self.en_passant == EnPassant::on(m.to()) && m.from().is_in(self.pawns())
    }

    /// The square of the piece that `m` takes, as a bitboard.
    #[inline]
    pub(super) fn victim(&self, m: Move) -> u64 {
        let cell = if self.is_en_passant(m) { m.to().minus(forward(self.turn)) } else { m.to() };
        cell.bit() & self.them
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_insufficient_material(&self) -> bool {
        self.pawns() | self.rooks_and_queens() == 0
            && cannot_mate(self.knights(), self.bishops_and_queens(), DARK_CELLS)
    }

    #[inline]
    pub(super) fn same_but_for_clocks(&self, other: &Self) -> bool {
        Self {
            halfmove_clock: other.halfmove_clock,
            fullmove_number: other.fullmove_number,
            rules: other.rules,
            ..*self
        } == *other
            && self.rules.plays_like(other.rules)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn key(&self) -> u64 {
        let [a, b, c, d] = self.pieces;
        // Digits in odd bases. Shifts would compile to one vector load, which stalls on bytes
        // that the last move has only just stored one by one.
        let kings = self.our_king.index() as u64 * 65 + self.their_king.index() as u64;
        let rights = u64::from(self.en_passant.0) * 65_537 + u64::from(self.castling.bits());
        let rest = (kings * 3 + self.turn as u64) << 32 | rights;
        // The other side's squares follow from these.
        key_of([a, b, c, d, self.us, rest])
    }
}
