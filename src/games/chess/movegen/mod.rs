//! The reference move generator: the legal moves, piece by piece, as bitboards of destinations.
//!
//! It makes only legal moves, by the check and pin masks of `masks`. What is done with them is up to a
//! [`Sink`]. `staged` serves searches, which want only some of them, and `legality` tests
//! a single move without generating any.

mod children;
mod legality;
mod list;
mod masks;
mod staged;

use core::ops::ControlFlow::{self, Continue};

pub(super) use masks::{Masks, attacks};
pub use staged::{MoveFilter, PieceMoves, PieceMovesIter};

use super::{
    Cell, Move, Role,
    board::{Board, Castling, ChessVariant, PawnSteps, PieceCode, forward, pawn_attacks},
    cell::{END_RANKS, cells},
    tables,
};
use crate::{Color, cpu::Cpu};

/// Takes the moves from the generator. A `Break` stops it.
pub(super) trait Sink {
    /// The moves of a piece that is not a pawn. A queen comes twice, as a bishop and as a rook would.
    fn piece(&mut self, code: PieceCode, from: Cell, targets: u64) -> ControlFlow<()>;

    /// Captures by pawns, and by default their pushes, that do not promote.
    fn pawns(&mut self, pawns: PawnSteps) -> ControlFlow<()>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_pushes(&mut self, single: PawnSteps, double: PawnSteps) -> ControlFlow<()> {
        self.pawns(single)?;
        self.pawns(double)
    }

    /// Castling, a promotion or en passant.
    fn special(&mut self, m: Move) -> ControlFlow<()>;
}

/// The moves of our pawns, en passant apart.
#[derive(Clone, Copy)]
struct PawnMoves {
    single: PawnSteps,
    west: PawnSteps,
    east: PawnSteps,
    double: PawnSteps,
}

/// Where a slider may go for all that `pins` say. A pinned piece reaches no line of pins but its own.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn pin_line(pins: u64, from: Cell) -> u64 {
    if from.is_in(pins) { pins } else { u64::MAX }
}

impl<R: ChessVariant> Board<R> {
    /// Gives `sink` every legal move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn generate_all(&self, cpu: Cpu, sink: &mut impl Sink) -> ControlFlow<()> {
        self.generate(&self.masks(cpu), sink)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate(&self, masks: &Masks, sink: &mut impl Sink) -> ControlFlow<()> {
        let Masks { check_mask, straight_pins, diagonal_pins, attacked } = *masks;
        let allowed = R::allowed_targets(self) & !self.us;
        let targets = allowed & check_mask;

        let pawns = self.pawn_moves(self.pawns() & self.us, masks, targets, targets);
        let short_of_end =
            |steps: PawnSteps| PawnSteps { targets: steps.targets & !END_RANKS, ..steps };
        sink.pawns(short_of_end(pawns.west))?;
        sink.pawns(short_of_end(pawns.east))?;
        sink.pawn_pushes(short_of_end(pawns.single), pawns.double)?;

        let free = self.us & !(straight_pins | diagonal_pins);
        for from in cells(self.knights() & free) {
            sink.piece(PieceCode::KNIGHT, from, tables::knight(from) & targets)?;
        }
        for from in cells(self.diagonal_sliders() & self.us & !straight_pins) {
            let is_queen = from.is_in(self.rooks_and_queens());
            let code = if is_queen { PieceCode::QUEEN } else { PieceCode::BISHOP };
            sink.piece(code, from, self.diagonal_reach(from, masks) & targets)?;
        }
        for from in cells(self.straight_sliders() & self.us & !diagonal_pins) {
            let is_queen = from.is_in(self.diagonal_sliders());
            let code = if is_queen { PieceCode::QUEEN } else { PieceCode::ROOK };
            sink.piece(code, from, self.straight_reach(from, masks) & targets)?;
        }
        if R::MEDIEVAL {
            for from in cells(self.role(Role::Bishop) & free) {
                sink.piece(PieceCode::BISHOP, from, tables::elephant(from) & targets)?;
            }
            for from in cells(self.role(Role::Queen) & free) {
                sink.piece(PieceCode::QUEEN, from, tables::ferz(from) & targets)?;
            }
        }

        let king = self.our_king;
        sink.piece(PieceCode::KING, king, tables::king(king) & allowed & !attacked)?;
        for to in cells(self.castling_targets(masks) & R::allowed_targets(self)) {
            sink.special(Move::new(king, to))?;
        }
        let reached = pawns.single.targets | pawns.west.targets | pawns.east.targets;
        if (reached & END_RANKS != 0) | self.en_passant.cell().is_some() {
            self.promotions_and_en_passant(&pawns, sink)?;
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn castling_targets(&self, masks: &Masks) -> u64 {
        self.castling.targets(self, masks.attacked, masks.straight_pins)
    }

    /// What a slider that is not pinned along a rank or file reaches along the diagonals.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn diagonal_reach(&self, from: Cell, masks: &Masks) -> u64 {
        tables::bishop(from, self.occupied()) & pin_line(masks.diagonal_pins, from)
    }

    /// What a slider that is not pinned along a diagonal reaches along its rank and file.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn straight_reach(&self, from: Cell, masks: &Masks) -> u64 {
        tables::rook(from, self.occupied()) & pin_line(masks.straight_pins, from)
    }

    /// The legal moves of our `pawns` that are pushes to `landings`, or captures on `victims`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_moves(&self, pawns: u64, masks: &Masks, landings: u64, victims: u64) -> PawnMoves {
        let Masks { straight_pins, diagonal_pins, .. } = *masks;
        let (step, empty) = (forward(self.turn), !self.occupied());
        let free = pawns & !(straight_pins | diagonal_pins);

        let on_file = (pawns & straight_pins).rotate_left(step) & straight_pins;
        let single = (free.rotate_left(step) | on_file) & empty;
        let fourth_rank = if self.turn == Color::White { 0xff << 24 } else { 0xff << 32 };
        let double = if R::MEDIEVAL { 0 } else { single.rotate_left(step) & empty & fourth_rank };

        let [west, east] = pawn_attacks(self.turn, free);
        let [pinned_west, pinned_east] = pawn_attacks(self.turn, pawns & diagonal_pins);
        let victims = self.them & victims;
        let taking = |free: PawnSteps, pinned: PawnSteps| PawnSteps {
            step: free.step,
            targets: (free.targets | pinned.targets & diagonal_pins) & victims,
        };
        PawnMoves {
            single: PawnSteps { step, targets: single & landings },
            west: taking(west, pinned_west),
            east: taking(east, pinned_east),
            double: PawnSteps { step: 2 * step, targets: double & landings },
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn promotions_and_en_passant(
        &self,
        pawns: &PawnMoves,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        for steps in [pawns.single, pawns.west, pawns.east] {
            for to in cells(steps.targets & END_RANKS) {
                for &role in self.rules.promotions() {
                    sink.special(Move::new(to.minus(steps.step), to).with_promotion(role))?;
                }
            }
        }
        if let Some(to) = self.en_passant.cell() {
            for from in cells(self.en_passant_takers(to)) {
                sink.special(Move::new(from, to))?;
            }
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_by_piece(&self) -> u32 {
        let mut count = Count(0);
        _ = self.generate(&self.masks_by_piece(), &mut count);
        count.0
    }
}

struct Count(u32);

impl Sink for Count {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn piece(&mut self, _: PieceCode, _: Cell, targets: u64) -> ControlFlow<()> {
        self.0 += targets.count_ones();
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawns(&mut self, pawns: PawnSteps) -> ControlFlow<()> {
        self.0 += pawns.targets.count_ones();
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn special(&mut self, _: Move) -> ControlFlow<()> {
        self.0 += 1;
        Continue(())
    }
}
