//! The engine's side of a scene: the pieces, the details, and what follows from a move.

use alloc::vec::Vec;

use super::{Core, Phase};
use crate::{
    Observer, Seat,
    games::{
        fortress::{
            Action, Move,
            geometry::Width,
            scene::{self, Fields, StageName},
        },
        wrappers::Series,
    },
    scene::{Detail, Effect, MoveInfo, Piece},
};

impl<B: Width> Core<B> {
    #[inline]
    pub(in super::super) fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for index in self.board.occupied.indices() {
            if let Some(piece) = self.board.at(index).piece() {
                visit(scene::piece(index, piece));
            }
        }
    }

    fn scene_pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        // The catalog walks pieces through the same type of closure, so the two share their code.
        self.for_each_piece(&mut (|piece| pieces.push(piece)) as &mut dyn FnMut(Piece));
        pieces
    }

    /// An `observer` is shown no reserve but its own.
    #[inline(never)]
    pub(in super::super) fn for_each_detail(
        &self,
        observer: Option<Observer>,
        visit: &mut dyn FnMut(Detail<'_>),
    ) {
        let (stage, moving, die) = match self.phase {
            Phase::Turn => (StageName::Turn, None, None),
            Phase::Chain(at) => (StageName::Chain, Some(at.into()), None),
            Phase::Named(snake) => (StageName::SnakeNamed, Some(snake.into()), None),
            Phase::Rolled(snake, roll) => (StageName::SnakeRolled, Some(snake.into()), Some(roll)),
            Phase::SettingUp => (StageName::SettingUp, None, None),
            Phase::Toss => (StageName::Toss, None, None),
        };
        let (seat, has_gap, out) = (self.seat(), self.has_gap(), self.seats_out());
        let (barred, castling, en_passant) =
            (self.cells(self.barred), self.castling, self.en_passant);
        Fields { seat, stage, moving, barred, die, castling, en_passant, has_gap, out }
            .describe(&self.config, visit);
        for index in self.masks.compelled.indices() {
            visit(Detail::Mark(scene::MUST_CAPTURE, index));
        }
        if self.board.drafted.any() {
            visit(scene::DRAFTED);
        }
        for seat in 0..self.config.seats() {
            if self.checkers_of(Seat::new(seat)).any() {
                visit(Detail::Mark(scene::CHECK, self.board.king(seat)));
            }
            let is_shown = observer.is_none() || observer == Some(Seat::new(seat).into());
            if self.is_setting_up() && seat >= self.seat && is_shown {
                scene::describe_reserve(&self.config, seat, &self.reserve(seat), visit);
            }
        }
    }

    #[inline(never)]
    pub(in super::super) fn describe_move(&self, m: Move, mut series: Series) -> MoveInfo {
        if self.verify(m).is_err() {
            return scene::describe_move(&self.config, self.has_gap(), m, None, None);
        }
        let mover = m.from().and_then(|from| self.piece_at(from));
        let victim = self.victim(m).map(|(cell, _)| cell);
        let mut info = scene::describe_move(&self.config, self.has_gap(), m, mover, victim);
        // Only a seat that is put out, or the gap, changes other pieces.
        if (self.config.is_multi_seat || !self.has_begun())
            && !matches!(m.action(), Action::Place(..))
        {
            let mut after = *self;
            after.play(m, &mut series);
            if after.seats_in != self.seats_in || after.has_gap() != self.has_gap() {
                info.add_other_changes(
                    self.scene_pieces(),
                    after.scene_pieces(),
                    self.turn().seat(),
                );
            }
        }
        info
    }

    /// Adds what follows from `m`, if it is legal.
    #[inline(never)]
    pub(in super::super) fn narrate(&self, m: Move, mut series: Series, effects: &mut Vec<Effect>) {
        if self.verify(m).is_err() {
            return;
        }
        let (mut after, length) = (*self, series.length);
        let played = after.play(m, &mut series);
        if after.has_gap() != self.has_gap() {
            effects.push(Effect::GapOpened);
        }
        for &(seat, reason) in played.exits.iter().flatten() {
            effects.push(Effect::PutOut { seat, reason });
            if let Some(by) = self.drafter_of(seat.number(), m, &after) {
                effects.push(Effect::TakenOver { seat, by });
            }
        }
        // The series grows just when the turn passes on.
        if series.length != length {
            let mut seat = after.seat_after(self.seat);
            while seat != after.seat {
                effects.push(Effect::PassedOver(Seat::new(seat)));
                seat = after.seat_after(seat);
            }
        }
        for seat in Seat::each(self.config.seats()) {
            let attackers = after.checkers_of(seat);
            let must_answer = seat == after.seat() && seat != self.seat();
            if attackers.any() && (must_answer || attackers != self.checkers_of(seat)) {
                effects.push(Effect::Check(seat));
            }
        }
        if after.is_compelled() {
            effects.push(Effect::MustCapture(after.seat()));
        }
    }

    /// Who has, `after` the move `m`, the pieces of a seat that it put out.
    fn drafter_of(&self, seat: u8, m: Move, after: &Self) -> Option<Seat> {
        let mut held = self.board.of(seat);
        if let Some(to) = m.to() {
            held.clear(self.geometry.index_of(to));
            held.set_if(self.geometry.index_of(to), seat == self.seat);
        }
        let index = (held & after.board.occupied).indices().next()?;
        Some(Seat::new(after.board.at(index).controller()))
    }
}
