//! Playing a move.

use super::{Core, PackedPiece, Phase, patterns::SIDEWAYS};
use crate::{
    Pace,
    games::{
        fortress::{
            Action, Cell, Move, Piece, Role,
            geometry::{Line, Width, bits},
        },
        wrappers::{Played, Series},
    },
};

/// One piece's move from a cell to another.
pub(super) struct Step {
    pub(super) from: usize,
    pub(super) to: usize,
    /// The cell of the piece that is captured, or else `to`.
    pub(super) victim: usize,
    pub(super) lands_as: PackedPiece,
    pub(super) is_hop: bool,
}

impl<B: Width> Core<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lands_as(
        &self,
        piece: PackedPiece,
        to: usize,
        promotion: Option<Role>,
    ) -> PackedPiece {
        if !(self.site(to).promotes(piece.army()) & piece.is_any(Role::PROMOTERS)) {
            return piece;
        }
        let crowned = if piece.is(Role::Egg) { Role::Wyrm } else { Role::Duke };
        piece.becoming(promotion.unwrap_or(crowned))
    }

    /// A move that is neither a hop nor en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn simple_step(
        &self,
        piece: PackedPiece,
        from: usize,
        to: usize,
        promotion: Option<Role>,
    ) -> Step {
        Step { from, to, victim: to, lands_as: self.lands_as(piece, to, promotion), is_hop: false }
    }

    /// What a move that fits its piece would do.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn step(&self, from: usize, to: usize, promotion: Option<Role>) -> Step {
        let (piece, line) = (self.board.at(from), self.geometry.line(from, to));
        let mut step = self.simple_step(piece, from, to, promotion);
        if piece.hops() & (line.distance() == Line::TWO_AWAY) {
            let over = usize::from(self.site(from).next[line.ray()]);
            let hopped = self.board.at(over);
            step.is_hop = hopped.exists();
            if step.is_hop && hopped.controller() != piece.controller() && !hopped.is(Role::King) {
                step.victim = over;
            }
        } else if self.en_passant != 0 {
            step.victim = self.passer(piece, to).unwrap_or(to);
        }
        step
    }

    /// The piece that a legal move takes, and where it stands.
    pub(in super::super) fn victim(&self, m: Move) -> Option<(Cell, Piece)> {
        let Action::Go { from, to, .. } = m.action() else { return None };
        let victim = self.step(self.geometry.index(from)?, self.geometry.index(to)?, None).victim;
        Some((self.geometry.cell(victim), self.board.at(victim).piece()?))
    }

    /// Plays a legal move as part of `series`.
    #[inline(never)]
    pub(in super::super) fn play(&mut self, m: Move, series: &mut Series) -> Played {
        match m.action() {
            Action::Go { from, to, promotion } => {
                let (from, to) = (self.geometry.index_of(from), self.geometry.index_of(to));
                return self.play_step(from, to, promotion, series);
            }
            Action::Stop => self.end_play(series),
            Action::Snake(cell) => {
                (self.phase, self.en_passant) =
                    (Phase::Named(self.geometry.index_of(cell) as u16), 0);
            }
            Action::Roll(roll) => {
                if let Phase::Named(snake) = self.phase {
                    self.phase = Phase::Rolled(snake, roll);
                }
            }
            action => return self.play_before_start(action),
        }
        self.end_turn(series, Pace::Quiet)
    }

    /// Plays a legal move from one cell to another.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn play_step(
        &mut self,
        from: usize,
        to: usize,
        promotion: Option<Role>,
        series: &mut Series,
    ) -> Played {
        let (step, mut pace) = (self.step(from, to, promotion), Pace::Quiet);
        self.en_passant = 0;
        if self.go(&step, series, &mut pace) {
            self.end_play(series);
        }
        self.end_turn(series, pace)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_play(&mut self, series: &mut Series) {
        self.leave_chain();
        if !series.goes_on(|| self.gives_check()) {
            self.en_passant = series.end();
            self.seat = self.seat_after(self.seat);
        }
    }

    /// Moves a piece, and says whether that ends the play.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn go(&mut self, step: &Step, series: &mut Series, pace: &mut Pace) -> bool {
        let &Step { from, to, .. } = step;
        let (piece, victim) = (self.board.remove(from), self.board.remove(step.victim));
        self.board.put(to, step.lands_as);
        if self.config.has_chess_array() {
            self.follow_chess_rules(step, piece, series);
        }
        *pace = Pace::progress_if(victim.exists() | piece.is_any(Role::PROMOTERS));
        if !step.is_hop || step.lands_as != piece {
            return true;
        }

        if victim.exists() {
            self.barred = B::EMPTY;
        } else {
            self.barred.set(from);
            if SIDEWAYS >> self.heading(piece, from, to) & 1 == 1 {
                *pace = Pace::Quiet;
            }
        }
        self.barred.set(to);
        self.taken.as_mut()[step.victim] |= victim.0;
        self.phase = Phase::Chain(to as u16);
        self.hops_over(piece, to, &self.board.occupied) == 0
    }

    /// Castling and the double step, once the piece itself has moved.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn follow_chess_rules(&mut self, step: &Step, piece: PackedPiece, series: &mut Series) {
        for bit in bits(series.double_steps) {
            if [step.from, step.victim].contains(&self.double_step(bit).1) {
                series.double_steps &= !(1 << bit);
            }
        }
        let goes_two = self.geometry.line(step.from, step.to).distance() == Line::TWO_AWAY;
        if goes_two & piece.is_any([Role::Pawn, Role::King]) {
            if piece.is(Role::Pawn) {
                let file = usize::from(self.geometry.cell(step.to).file());
                series.double_steps |= 1 << (8 * piece.army() + file);
            } else {
                let castle = self.castle(2 * piece.army() + usize::from(step.to > step.from));
                let rook = self.board.remove(castle.rook);
                self.board.put(castle.rook_to, rook);
            }
        }
        if self.castling != 0 {
            let back_ranks = &self.geometry.regions.back_ranks;
            if back_ranks.at(step.from) | back_ranks.at(step.victim) {
                self.review_castling();
            }
        }
    }

    /// Returns to the start of a play.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn leave_chain(&mut self) {
        if self.is_in_chain() {
            (self.barred, self.taken) = (B::EMPTY, B::ZERO_BYTES);
        }
        self.phase = Phase::Turn;
    }

    /// Whether one of the mover's pieces attacks another seat's king.
    #[inline(never)]
    fn gives_check(&self) -> bool {
        let mut others = bits(u32::from(self.seats_in) & !(1 << self.seat));
        others.any(|seat| self.attackers_of(seat as u8, self.own()).any())
    }
}
