//! Move generation.
//!
//! Every move that makes a mill has the same choice of pieces to take, so moves are counted, and
//! drawn, from their [`Arrivals`] without being listed.

use super::{
    arrivals::Arrivals,
    cell::POINTS,
    mills::in_mills,
    moves::{Move, NOWHERE},
    position::Position,
    rules::{Mills, Taking},
};
use crate::{Pace, Rng, SeededRng, board::bits::Bits, cpu::Cpu, engine::generator::Generator};

/// Evaluates `$work` with the position's [`Arrivals`], compiled once for each phase so that lanes
/// which the phase leaves empty cost nothing. It is `$over` if a side is beaten.
macro_rules! by_phase {
    ($position:ident, $over:expr, |$arrivals:ident| $work:expr) => {{
        let (own, empty) = ($position.own.placed(), $position.empty_points());
        if $position.is_decided() {
            $over
        } else if $position.own.in_hand() > 0 {
            let $arrivals = Arrivals::placements(own, empty);
            $work
        } else if $position.flies($position.own) {
            let $arrivals = Arrivals::flights(own, empty);
            $work
        } else {
            let $arrivals = Arrivals::slides(own, empty);
            $work
        }
    }};
}

impl Position {
    /// Whether a side has too few pieces to play on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_decided(&self) -> bool {
        self.own.is_beaten() || self.enemy.is_beaten()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn empty_points(&self) -> u32 {
        POINTS & !(self.own.placed() | self.enemy.placed())
    }

    /// The enemy pieces that a mill may take.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn takeable_points(&self) -> u32 {
        let loose = self.enemy.placed() & !in_mills(self.enemy.placed());
        if loose == 0 && self.rules.mills == Mills::Breakable { self.enemy.placed() } else { loose }
    }

    /// The ways to finish a mill: a bit for each piece it may take, and [`NOWHERE`] if it may take none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn takings(&self) -> u32 {
        let takeable = self.takeable_points();
        takeable | u32::from(takeable == 0 || self.rules.taking == Taking::May) << NOWHERE
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_arrivals(&self) -> usize {
        let takings = self.takings().count();
        by_phase!(self, 0, |moves| moves.plain.count() + moves.milling.count() * takings) as usize
    }

    #[inline]
    pub(super) fn has_move(&self) -> bool {
        by_phase!(self, false, |moves| (moves.plain | moves.milling).any())
    }

    /// A uniformly random move, as its bit in `moves` and the index of the piece that it takes.
    ///
    /// Most draws make no mill and need not know which enemy pieces are safe, so each mill first
    /// gets a ticket for every way there could be to finish it. A ticket that proves blank is
    /// replaced by an exact draw, which keeps the odds even.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn draw_from<R: Rng + ?Sized>(
        &self,
        moves: Arrivals,
        rng: &mut R,
        cpu: Cpu,
    ) -> Option<(u32, u8)> {
        let (plain, mills) = (moves.plain.count(), moves.milling.count());
        let most_takings = self.enemy.strength() + u32::from(self.rules.taking == Taking::May);
        let mut ticket = rng.below(plain + mills * most_takings);
        if ticket >= plain {
            let takings = self.takings();
            let total = plain + mills * takings.count();
            if total == 0 {
                return None;
            } else if ticket >= total {
                ticket = rng.below(total);
            }
            if let Some(rest) = ticket.checked_sub(plain) {
                let taken = takings.nth(rest / mills, cpu) as u8;
                return Some((moves.nth(moves.milling, rest % mills, cpu), taken));
            }
        }
        Some((moves.nth(moves.plain, ticket, cpu), NOWHERE))
    }

    /// Plays the move that fills or empties `points`, and takes the piece at `taken`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift(&mut self, points: u32, taken: u8) -> Pace {
        let pace = Pace::progress_if(self.own.in_hand() > 0 || taken != NOWHERE);
        let enemy = if taken == NOWHERE { self.enemy } else { self.enemy.without(taken) };
        (self.own, self.enemy, self.side) = (enemy, self.own.moved(points), !self.side);
        pace
    }
}

impl Generator for Position {
    type Choice = Move;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_choice(&self, mut visit: impl FnMut(Move)) {
        let moves = by_phase!(self, return, |moves| moves);
        for index in moves.plain.ones() {
            visit(moves.at(index, NOWHERE));
        }
        for index in moves.milling.ones() {
            for taken in self.takings().ones() {
                visit(moves.at(index, taken as u8));
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn draw<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move> {
        by_phase!(self, None, |moves| {
            let (index, taken) = self.draw_from(moves, rng, cpu)?;
            Some(moves.at(index, taken))
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, m: Move) -> Move {
        m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, m: Move) -> Pace {
        self.shift((u32::bit(m.from.into()) | u32::bit(m.to.into())) & POINTS, m.taken)
    }

    /// Plays the move that it draws without spelling it out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_at_random(&mut self, rng: &mut SeededRng, cpu: Cpu) -> Option<Pace> {
        by_phase!(self, None, |moves| {
            let (index, taken) = self.draw_from(moves, rng, cpu)?;
            Some(self.shift(moves.points(index), taken))
        })
    }
}
