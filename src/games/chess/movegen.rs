//! The legal moves, piece by piece, as sets of destinations.

use super::{
    Cell, Move, Role,
    board::{Board, Kind, PawnSteps, forward, pawn_attacks},
    cell::{END_RANKS, cells},
    rules::Variant,
    tables,
    threats::Threats,
};
use crate::{Color, cpu::Cpu};

/// What is done with the moves.
pub(super) trait Sink {
    fn piece(&mut self, kind: Kind, from: Cell, targets: u64);
    /// Captures, and by default steps, that do not promote.
    fn pawns(&mut self, pawns: PawnSteps);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_steps(&mut self, single: PawnSteps, double: PawnSteps) {
        self.pawns(single);
        self.pawns(double);
    }

    /// Castling, a promotion or en passant.
    fn special(&mut self, m: Move);
}

/// The moves of our pawns, en passant apart.
#[derive(Clone, Copy)]
struct PawnMoves {
    single: PawnSteps,
    west: PawnSteps,
    east: PawnSteps,
    double: PawnSteps,
}

impl Board {
    /// Gives `sink` each legal move that ends on, or takes a piece on, a cell of `onto`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn generate<V: Variant>(&self, rules: V, onto: u64, cpu: Cpu, sink: &mut impl Sink) {
        let onto = onto & rules.open_cells(self);
        let threats = self.threats::<V>(cpu);
        let Threats { straight_pins, diagonal_pins, .. } = threats;
        let targets = onto & !self.us & threats.answers;
        let occupied = self.occupied();
        // A pinned piece reaches no line of pins but its own.
        let within =
            |pins: u64, from: Cell| if from.is_in(pins) { targets & pins } else { targets };

        let pawns = self.pawn_moves::<V>(&threats, targets);
        let short_of_end =
            |steps: PawnSteps| PawnSteps { targets: steps.targets & !END_RANKS, ..steps };
        sink.pawns(short_of_end(pawns.west));
        sink.pawns(short_of_end(pawns.east));
        sink.pawn_steps(short_of_end(pawns.single), pawns.double);

        let free = self.us & !(straight_pins | diagonal_pins);
        for from in cells(self.knights() & free) {
            sink.piece(Kind::KNIGHT, from, tables::knight(from) & targets);
        }
        for from in cells(self.diagonal_sliders::<V>() & self.us & !straight_pins) {
            let kind = if from.is_in(self.rooks_and_queens()) { Kind::QUEEN } else { Kind::BISHOP };
            sink.piece(kind, from, tables::bishop(from, occupied) & within(diagonal_pins, from));
        }
        for from in cells(self.straight_sliders::<V>() & self.us & !diagonal_pins) {
            let kind =
                if from.is_in(self.diagonal_sliders::<V>()) { Kind::QUEEN } else { Kind::ROOK };
            sink.piece(kind, from, tables::rook(from, occupied) & within(straight_pins, from));
        }
        if V::MEDIEVAL {
            for from in cells(self.role(Role::Bishop) & free) {
                sink.piece(Kind::BISHOP, from, tables::elephant(from) & targets);
            }
            for from in cells(self.role(Role::Queen) & free) {
                sink.piece(Kind::QUEEN, from, tables::counsellor(from) & targets);
            }
        }
        sink.piece(Kind::KING, self.our_king, self.king_steps(threats.attacked) & onto);

        for to in cells(self.castlings(threats.attacked) & onto) {
            sink.special(Move::new(self.our_king, to));
        }
        if self.has_rare_pawn_moves(&pawns) {
            self.rare_pawn_moves(rules, &pawns, onto, sink);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn king_steps(&self, attacked: u64) -> u64 {
        tables::king(self.our_king) & !(self.us | attacked)
    }

    /// The cells that our king may castle to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn castlings(&self, attacked: u64) -> u64 {
        self.castling.destinations(self.turn, self.occupied(), attacked)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_moves<V: Variant>(&self, threats: &Threats, targets: u64) -> PawnMoves {
        let Threats { straight_pins, diagonal_pins, .. } = *threats;
        let (step, empty) = (forward(self.turn), !self.occupied());
        let pawns = self.pawns() & self.us;
        let free = pawns & !(straight_pins | diagonal_pins);

        let on_file = (pawns & straight_pins).rotate_left(step) & straight_pins;
        let single = (free.rotate_left(step) | on_file) & empty;
        let fourth_rank = if self.turn == Color::White { 0xff << 24 } else { 0xff << 32 };
        let double = if V::MEDIEVAL { 0 } else { single.rotate_left(step) & empty & fourth_rank };

        let [west, east] = pawn_attacks(self.turn, free);
        let [pinned_west, pinned_east] = pawn_attacks(self.turn, pawns & diagonal_pins);
        let taking = |free: PawnSteps, pinned: PawnSteps| PawnSteps {
            step: free.step,
            targets: (free.targets | pinned.targets & diagonal_pins) & self.them & targets,
        };
        PawnMoves {
            single: PawnSteps { step, targets: single & targets },
            west: taking(west, pinned_west),
            east: taking(east, pinned_east),
            double: PawnSteps { step: 2 * step, targets: double & targets },
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_rare_pawn_moves(&self, pawns: &PawnMoves) -> bool {
        let reached = pawns.single.targets | pawns.west.targets | pawns.east.targets;
        (reached & END_RANKS != 0) | self.en_passant.cell().is_some()
    }

    /// Gives `sink` the promotions among `pawns`, and the captures en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rare_pawn_moves<V: Variant>(
        &self,
        rules: V,
        pawns: &PawnMoves,
        onto: u64,
        sink: &mut impl Sink,
    ) {
        for steps in [pawns.single, pawns.west, pawns.east] {
            for to in cells(steps.targets & END_RANKS) {
                for &role in rules.promotions() {
                    sink.special(Move::new(to.minus(steps.step), to).with_promotion(role));
                }
            }
        }
        if let Some(to) =
            self.en_passant.cell().filter(|to| to.minus(forward(self.turn)).is_in(onto))
        {
            for from in cells(self.en_passant_takers::<V>(to)) {
                sink.special(Move::new(from, to));
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_by_piece<V: Variant>(&self, rules: V, cpu: Cpu) -> u32 {
        let mut count = Count(0);
        self.generate(rules, u64::MAX, cpu, &mut count);
        count.0
    }
}

struct Count(u32);

impl Sink for Count {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn piece(&mut self, _: Kind, _: Cell, targets: u64) {
        self.0 += targets.count_ones();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawns(&mut self, pawns: PawnSteps) {
        self.0 += pawns.targets.count_ones();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}
