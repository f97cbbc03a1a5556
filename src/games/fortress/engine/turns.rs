//! Passing the turn: who is skipped or eliminated for want of a move, and how the game ends.

use super::{Core, Phase, Played};
use crate::{
    Outcome, Pace, Reason, Seat,
    chess::cannot_mate,
    games::{
        fortress::{Role::*, geometry::Width},
        wrappers::Series,
    },
};

impl<B: Width> Core<B> {
    /// The next seat that is in.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn seat_after(&self, seat: u8) -> u8 {
        // With the mask of seats written out twice, the search for the next one need not wrap round.
        let twice_round = u32::from(self.seats_in) * 0b1_0001;
        (seat + 1 + (twice_round >> (seat + 1)).trailing_zeros() as u8) % 4
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_three_in(&self) -> bool {
        // `x & (x - 1)` clears the lowest set bit.
        let but_one = self.seats_in & self.seats_in.wrapping_sub(1);
        but_one & but_one.wrapping_sub(1) != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_stripped(&self) -> bool {
        self.config.destruction && !(self.own() & !self.board.any_of([King, Checker, Duke])).any()
    }

    /// Why the seat to move, which has no legal move, cannot play.
    fn end_reason(&self) -> Reason {
        if self.is_stripped() {
            Reason::Stripped
        } else if self.masks.is_checked || self.is_compelled() {
            Reason::Checkmate
        } else {
            Reason::Stalemate
        }
    }

    fn is_defeat(&self, reason: Reason) -> bool {
        reason != Reason::Stalemate || self.config.destruction
    }

    /// Brings the masks up to date after a move, and sees that a seat can play unless the game is over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn end_turn(&mut self, series: &mut Series, pace: Pace) -> Played {
        let mut played = Played::new(pace);
        if !self.can_stay_on_turn(series) {
            self.skip_stuck_seats(series, &mut played);
        }
        if self.en_passant != 0 {
            self.review_en_passant();
        }
        played
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_moved(&self, series: &Series) -> bool {
        series.has_begun() || self.phase != Phase::Turn
    }

    /// Refreshes the check masks, and says whether the seat to move keeps the turn.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn can_stay_on_turn(&mut self, series: &Series) -> bool {
        self.refresh_checks();
        if !self.config.is_multi_seat {
            return true;
        }
        self.masks.is_stripped = self.is_stripped() && !self.has_moved(series);
        !self.has_three_in() || self.has_move()
    }

    /// Passes over or puts out the seat to move, which cannot play, and any after it that cannot either.
    #[cold]
    fn skip_stuck_seats(&mut self, series: &mut Series, played: &mut Played) {
        let mut passed_over = 0;
        while passed_over != self.seats_in {
            let reason = self.end_reason();
            if self.has_moved(series) {
                self.leave_chain();
                self.en_passant = series.end();
            }
            if self.is_defeat(reason) {
                self.put_out(reason, played);
                passed_over = 0;
            } else {
                passed_over |= 1 << self.seat;
            }
            self.seat = self.seat_after(self.seat);
            if self.can_stay_on_turn(series) {
                break;
            }
        }
    }

    fn put_out(&mut self, reason: Reason, played: &mut Played) {
        let seat = self.seat;
        let attackers = self.attackers_of(seat, self.hostile_to(seat));
        // Going backward, the first seat that attacks the king drafts, or else the first that is in.
        let mut drafter = None;
        for ahead in [3, 2, 1] {
            let other = (seat + ahead) % 4;
            if (attackers & self.board.of(other)).any() {
                drafter = Some(other);
                break;
            } else if drafter.is_none() && self.is_in(Seat::new(other)) {
                drafter = Some(other);
            }
        }
        let drafter = if self.config.destruction { None } else { drafter };
        self.board.remove_seat(seat, drafter);
        self.seats_in &= !(1 << seat);
        self.castling &= !(3 << (2 * seat));
        self.en_passant = 0;
        played.pace = Pace::Progress;
        played.exits[usize::from(played.exits[0].is_some())] = Some((Seat::new(seat), reason));
    }

    #[inline(never)]
    pub(in super::super) fn outcome(&self) -> Option<Outcome> {
        if self.has_move() {
            return None;
        }
        let (reason, other) = (self.end_reason(), Seat::new(self.seat_after(self.seat)));
        Some(if self.is_defeat(reason) {
            Outcome::win(other, reason)
        } else {
            Outcome::draw(reason)
        })
    }

    /// As in chess, in the games for two that have no checkers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in super::super) fn is_dead_material(&self) -> bool {
        let (knights, bishops) = (self.board.all(Knight), self.board.all(Bishop));
        self.config.knows_dead_material()
            && self.board.occupied == self.board.all(King) | knights | bishops
            && self.has_begun()
            && cannot_mate(knights, bishops, self.geometry.regions.dark)
    }
}
