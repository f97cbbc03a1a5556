//! Drawing a uniformly random legal move without listing them all.
//!
//! Slots of a [`Pool`] are drawn until one holds a legal move. Every legal move has exactly one slot,
//! so all are equally likely, and the cost hardly grows with the board or the army.

use super::{
    Core, Phase,
    gait::{HOPS, MOVES},
    pool::Pool,
};
use crate::{
    Limits, MoveList, Pace, Reason, Rng, SeededRng,
    engine::{pick, playout, scaled},
    games::{
        fortress::{
            Action, Move, Role,
            geometry::{Line, Width},
        },
        wrappers::Series,
    },
};

#[derive(Clone, Copy)]
enum Drawn {
    /// From one cell to another, with no promotion to name.
    Step(u16, u16),
    Other(Move),
    /// No move was found yet, or there is none.
    Nothing,
}

impl<B: Width> Core<B> {
    #[inline(never)]
    pub(in super::super) fn random_move(&self, mut rng: SeededRng) -> Option<Move> {
        let mut pool = Pool::new();
        if self.draws_slots() {
            pool.refresh(self);
        }
        match self.draw(&pool, &mut rng) {
            Drawn::Step(from, to) => {
                Some(Move::new(self.geometry.cell(from.into()), self.geometry.cell(to.into())))
            }
            Drawn::Other(m) => Some(m),
            Drawn::Nothing => None,
        }
    }

    /// Plays random moves, and returns how many and the draw that stands if the game has no outcome of its own.
    #[inline(never)]
    pub(in super::super) fn playout(
        &mut self,
        mut rng: SeededRng,
        limits: Limits,
    ) -> (u32, Reason) {
        let mut pools = [(); 4].map(|()| Pool::new());
        playout::drive(self, 0, limits, Self::is_dead_material, |core| {
            core.playout_step(&mut pools[usize::from(core.seat % 4)], &mut rng)
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn playout_step(&mut self, pool: &mut Pool<B>, rng: &mut SeededRng) -> Option<Pace> {
        if self.has_begun() {
            pool.refresh(self);
        }
        let mut series = Series::SINGLE;
        let (from, to, promotion) = match self.draw(pool, rng) {
            Drawn::Step(from, to) => (from.into(), to.into(), None),
            Drawn::Other(m) => match m.action() {
                Action::Go { from, to, promotion } => {
                    (self.geometry.index_of(from), self.geometry.index_of(to), promotion)
                }
                _ => return Some(self.play(m, &mut series).pace),
            },
            Drawn::Nothing => return None,
        };
        let played = self.play_step(from, to, promotion, &mut series);
        pool.follow(self, from, to);
        Some(played.pace)
    }

    /// Whether the seat has so many moves to choose from that a list would cost more than slots.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn draws_slots(&self) -> bool {
        self.phase == Phase::Turn && !self.is_compelled() && !self.status.is_stripped
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn draw(&self, pool: &Pool<B>, rng: &mut SeededRng) -> Drawn {
        if self.draws_slots() {
            let irregular = self.irregular_pieces();
            let mut listed = MoveList::new();
            if irregular.any() {
                self.push_moves_of(&mut listed, irregular & self.movers());
                self.push_other_moves(&mut listed);
            }
            if let drawn @ (Drawn::Step(..) | Drawn::Other(_)) =
                self.draw_slots(pool, irregular, &listed, rng)
            {
                return drawn;
            }
        }
        self.draw_from_list(rng).map_or(Drawn::Nothing, Drawn::Other)
    }

    #[inline(never)]
    fn draw_from_list(&self, rng: &mut SeededRng) -> Option<Move> {
        if self.is_arranging() {
            return self.random_placement(rng);
        }
        let mut list = MoveList::new();
        self.push_legal_moves(&mut list);
        pick(&list, rng)
    }

    /// The pieces that may have a move which no slot stands for. Their moves are listed instead.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn irregular_pieces(&self) -> B {
        let mut pieces = self.pawns_on_brinks() | self.men.all(Role::Snake);
        if self.config.is_arrayed() {
            if self.en_passant != 0 {
                pieces |= self.men.all(Role::Pawn);
            } else if self.config.sacrifice {
                pieces |= self.men.all(Role::Pawn) & self.men.drafted;
            }
            if self.castling != 0 && self.open_castles(self.men.occupied).next().is_some() {
                pieces |= self.men.all(Role::King);
            }
        }
        pieces & self.own()
    }

    /// Gives up when the draws so far suggest that few moves are legal, or none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn draw_slots(
        &self,
        pool: &Pool<B>,
        irregular: B,
        listed: &[Move],
        rng: &mut SeededRng,
    ) -> Drawn {
        let Some(slot_count) = pool.slot_count() else { return Drawn::Nothing };
        let (total, status) = (slot_count + listed.len(), &self.status);
        for _ in 0..total {
            let slot = scaled(rng.next_u64(), total as u64) as usize;
            if slot >= slot_count {
                return Drawn::Other(listed[slot - slot_count]);
            }
            let (holder, target) = pool.slot(slot, self.geometry.targets);
            let (from, to, line) = (usize::from(holder.cell), target.index(), target.line());
            let mut gait = self.gait_along(holder.gaits, from, to, line);
            if status.is_checked {
                gait &=
                    HOPS | u8::from(status.tested.at(from) | status.evasions.at(to)).wrapping_neg();
            }
            if gait == 0 {
                continue;
            }
            let man = self.men.at(from);
            let is_double_step =
                man.is(Role::Pawn) & (gait == MOVES) & (line.distance() == Line::TWO_AWAY);
            let is_legal = if irregular.at(from)
                || is_double_step && !self.has_double_step(man, from)
            {
                false
            } else if gait == HOPS {
                self.is_safe_hop(man, from, line.ray())
            } else {
                !status.tested.at(from) || !self.exposes_king(&self.plain_step(man, from, to, None))
            };
            if is_legal {
                return Drawn::Step(holder.cell, to as u16);
            }
        }
        Drawn::Nothing
    }
}
