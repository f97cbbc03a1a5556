//! A uniformly random legal move by rejection sampling, without listing them all.
//!
//! Slots of a [`RejectionSampler`] are picked until one holds a legal move. Every legal move has exactly one slot,
//! so all are equally likely, and the cost hardly grows with the board or the army.

use super::{
    Core, Phase,
    patterns::{HOPS, MOVES},
    sampler::RejectionSampler,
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
enum Sampled {
    /// From one cell to another, with no promotion to name.
    Step(u16, u16),
    Other(Move),
    /// No move was found yet, or there is none.
    Nothing,
}

impl<B: Width> Core<B> {
    #[inline(never)]
    pub(in super::super) fn random_move(&self, mut rng: SeededRng) -> Option<Move> {
        let mut sampler = RejectionSampler::new();
        if self.samples_slots() {
            sampler.refresh(self);
        }
        match self.sample(&sampler, &mut rng) {
            Sampled::Step(from, to) => {
                Some(Move::new(self.geometry.cell(from.into()), self.geometry.cell(to.into())))
            }
            Sampled::Other(m) => Some(m),
            Sampled::Nothing => None,
        }
    }

    /// Plays random moves, and returns how many and the draw that stands if the game has no outcome of its own.
    #[inline(never)]
    pub(in super::super) fn playout(
        &mut self,
        mut rng: SeededRng,
        limits: Limits,
    ) -> (u32, Reason) {
        let mut samplers = [(); 4].map(|()| RejectionSampler::new());
        playout::drive(self, 0, limits, Self::is_dead_material, |core| {
            core.playout_step(&mut samplers[usize::from(core.seat % 4)], &mut rng)
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn playout_step(
        &mut self,
        sampler: &mut RejectionSampler<B>,
        rng: &mut SeededRng,
    ) -> Option<Pace> {
        if self.has_begun() {
            sampler.refresh(self);
        }
        let mut series = Series::SINGLE;
        let (from, to, promotion) = match self.sample(sampler, rng) {
            Sampled::Step(from, to) => (from.into(), to.into(), None),
            Sampled::Other(m) => match m.action() {
                Action::Go { from, to, promotion } => {
                    (self.geometry.index_of(from), self.geometry.index_of(to), promotion)
                }
                _ => return Some(self.play(m, &mut series).pace),
            },
            Sampled::Nothing => return None,
        };
        let played = self.play_step(from, to, promotion, &mut series);
        sampler.follow(self, from, to);
        Some(played.pace)
    }

    /// Whether the seat has so many moves to choose from that a list would cost more than slots.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn samples_slots(&self) -> bool {
        self.phase == Phase::Turn && !self.is_compelled() && !self.masks.is_stripped
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample(&self, sampler: &RejectionSampler<B>, rng: &mut SeededRng) -> Sampled {
        if self.samples_slots() {
            let irregular = self.irregular_pieces();
            let mut listed = MoveList::new();
            if irregular.any() {
                self.push_moves_of(&mut listed, irregular & self.movers());
                self.push_other_moves(&mut listed);
            }
            if let sampled @ (Sampled::Step(..) | Sampled::Other(_)) =
                self.sample_slots(sampler, irregular, &listed, rng)
            {
                return sampled;
            }
        }
        self.sample_from_list(rng).map_or(Sampled::Nothing, Sampled::Other)
    }

    #[inline(never)]
    fn sample_from_list(&self, rng: &mut SeededRng) -> Option<Move> {
        if self.is_setting_up() {
            return self.random_placement(rng);
        }
        let mut list = MoveList::new();
        self.push_legal_moves(&mut list);
        pick(&list, rng)
    }

    /// The pieces that may have a move which no slot stands for. Their moves are listed instead.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn irregular_pieces(&self) -> B {
        let mut pieces = self.pawns_on_seventh_rank() | self.board.all(Role::Snake);
        if self.config.has_chess_array() {
            if self.en_passant != 0 {
                pieces |= self.board.all(Role::Pawn);
            } else if self.config.sacrifice {
                pieces |= self.board.all(Role::Pawn) & self.board.drafted;
            }
            if self.castling != 0 && self.open_castles(self.board.occupied).next().is_some() {
                pieces |= self.board.all(Role::King);
            }
        }
        pieces & self.own()
    }

    /// Gives up when the rejections so far suggest that few moves are legal, or none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample_slots(
        &self,
        sampler: &RejectionSampler<B>,
        irregular: B,
        listed: &[Move],
        rng: &mut SeededRng,
    ) -> Sampled {
        let Some(slot_count) = sampler.slot_count() else { return Sampled::Nothing };
        let (total, masks) = (slot_count + listed.len(), &self.masks);
        for _ in 0..total {
            let slot = scaled(rng.next_u64(), total as u64) as usize;
            if slot >= slot_count {
                return Sampled::Other(listed[slot - slot_count]);
            }
            let (entry, target) = sampler.slot(slot, self.geometry.targets);
            let (from, to, line) = (usize::from(entry.cell), target.index(), target.line());
            let mut abilities = self.abilities_along(entry.pattern, from, to, line);
            if masks.is_checked {
                abilities &= HOPS
                    | u8::from(masks.needs_test.at(from) | masks.evasions.at(to)).wrapping_neg();
            }
            if abilities == 0 {
                continue;
            }
            let piece = self.board.at(from);
            let is_double_step =
                piece.is(Role::Pawn) & (abilities == MOVES) & (line.distance() == Line::TWO_AWAY);
            let is_legal =
                if irregular.at(from) || is_double_step && !self.has_double_step(piece, from) {
                    false
                } else if abilities == HOPS {
                    self.is_safe_hop(piece, from, line.ray())
                } else {
                    !masks.needs_test.at(from)
                        || !self.exposes_king(&self.simple_step(piece, from, to, None))
                };
            if is_legal {
                return Sampled::Step(entry.cell, to as u16);
            }
        }
        Sampled::Nothing
    }
}
