//! The rules of every game of the family, compiled once for each width of bitboard.
//!
//! Cells go by their index in the board's [`Geometry`], and seats by their number.
//!
//! Cold code here uses plain loops, since each iterator adaptor would be compiled once for each width.

mod as_chess;
mod attacks;
mod attempts;
mod board;
mod convert;
mod describe;
mod hops;
mod movegen;
mod patterns;
mod play;
mod random;
mod sampler;
mod setting_up;
mod special;
mod turns;
mod verify;

use core::hash::{Hash, Hasher};

use attacks::CheckMasks;
use board::{Board, PackedPiece};

use super::{
    Cell, CellSet, Piece,
    geometry::{CellTables, Geometry, Width},
    rules::Config,
};
use crate::{Seat, Turn, engine::key::hash_key, games::wrappers::Played};

/// What the next move must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Any move that starts a play.
    Turn,
    /// Another hop of the piece on this cell, or `stop`.
    Chain(u16),
    /// The roll for the snake on this cell.
    Named(u16),
    /// Where the snake on this cell ends, after this roll.
    Rolled(u16, u8),
    SettingUp,
    Toss,
}

/// A position. With two seats in, the loser of a finished game is still to move, with no legal move.
#[derive(Copy)]
#[allow(missing_debug_implementations, reason = "other crates cannot name it")]
pub(crate) struct Core<B: Width> {
    pub(super) geometry: &'static Geometry<B>,
    pub(super) config: Config,
    board: Board<B>,
    /// The seat to move, or whose snake awaits its roll. It is 0 before a toss.
    seat: u8,
    /// A bit for each seat that is in.
    seats_in: u8,
    phase: Phase,
    /// Bit `2 * seat` for the rook on the a-file, and the next for the other.
    castling: u8,
    /// Bit `8 * army + file` for each pawn that may be taken en passant.
    en_passant: u32,
    barred: B,
    /// The pieces that the chain has taken, where they stood.
    taken: B::Bytes,
    /// Follows from the rest.
    masks: CheckMasks<B>,
}

impl<B: Width> Core<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn site(&self, index: usize) -> &'static CellTables<B> {
        &self.geometry.sites[index]
    }

    /// The pieces that the seat to move controls.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn own(&self) -> B {
        self.board.of(self.seat)
    }

    /// The pieces that the seat to move may capture, sacrifices aside.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn enemies(&self) -> B {
        self.board.occupied & !(self.own() | self.board.all(super::Role::King))
    }

    fn cells(&self, bits: B) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for index in bits.indices() {
            cells = cells.with(self.geometry.cell(index));
        }
        cells
    }

    #[inline]
    pub(super) fn seat(&self) -> Seat {
        Seat::new(self.seat)
    }

    #[inline]
    pub(super) fn turn(&self) -> Turn {
        match self.phase {
            Phase::Toss | Phase::Named(_) => Turn::Chance,
            _ => Turn::Seat(self.seat()),
        }
    }

    pub(super) fn is_in(&self, seat: Seat) -> bool {
        u32::from(self.seats_in).checked_shr(seat.number().into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// A bit for each seat that is out.
    pub(super) fn seats_out(&self) -> u32 {
        u32::from(self.seats_in) ^ ((1 << self.config.seats()) - 1)
    }

    pub(super) fn is_setting_up(&self) -> bool {
        self.phase == Phase::SettingUp
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn has_begun(&self) -> bool {
        !matches!(self.phase, Phase::SettingUp | Phase::Toss)
    }

    fn has_gap(&self) -> bool {
        self.geometry.shape != self.config.shape
    }

    pub(super) fn is_in_chain(&self) -> bool {
        matches!(self.phase, Phase::Chain(_))
    }

    pub(super) fn is_compelled(&self) -> bool {
        self.masks.compelled.any()
    }

    pub(super) fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.board.at(self.geometry.index(cell)?).piece()
    }

    pub(super) fn pieces(&self, seat: Seat) -> CellSet {
        if self.is_in(seat) { self.cells(self.board.of(seat.number())) } else { CellSet::EMPTY }
    }

    /// What repetition compares, besides the rules and the barred cells. What a chain has taken is no part of it.
    fn identity(&self) -> impl Eq + Hash {
        let rights = (self.castling, self.en_passant);
        (self.geometry.shape, self.board.mailbox(), self.seat, self.phase, rights)
    }

    #[inline(never)]
    pub(super) fn same_position(&self, other: &Self) -> bool {
        self.config == other.config
            && self.barred == other.barred
            && self.identity() == other.identity()
    }

    #[inline(never)]
    pub(super) fn key(&self) -> u64 {
        // Word by word, since a slice of words would be hashed in the platform's byte order.
        let barred = self.barred.words().iter().fold(0_u64, |all, word| all.rotate_left(7) ^ word);
        hash_key(&(self.identity(), barred))
    }
}

/// One copy of the whole, where the derived code would copy each field, at every use.
impl<B: Width> Clone for Core<B> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<B: Width> PartialEq for Core<B> {
    #[inline(never)]
    fn eq(&self, other: &Self) -> bool {
        self.same_position(other) && self.taken == other.taken
    }
}

impl<B: Width> Eq for Core<B> {}

impl<B: Width> Hash for Core<B> {
    #[inline(never)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.key(), self.config, &self.taken).hash(hasher);
    }
}
