//! The order in which moves are tried: the table's move, captures, killer moves, and then by history.

use alloc::{vec, vec::Vec};
use core::hash::Hash;

use super::MAX_PLY;
use crate::{bot::material::Exchange, engine::key::hash_key};

const HISTORY_SIZE: usize = 1 << 12;
/// No move's history passes this, either way.
const MAX_HISTORY: i32 = 1 << 14;
const KILLER: i32 = 1 << 20;

/// A move, with what is known of it before it is searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub(super) m: M,
    pub(super) tag: u16,
    pub(super) exchange: Exchange,
    pub(super) priority: i32,
}

impl<M> Candidate<M> {
    pub(super) const fn is_quiet(&self) -> bool {
        self.exchange.gain <= 0
    }
}

/// A hash that stands for a move in tables. It is never 0.
pub(super) fn tag_of(m: &impl Hash) -> u16 {
    (hash_key(m) as u16).max(1)
}

pub(super) struct Ordering {
    /// By ply, the last two quiet moves that caused a cut-off.
    killers: Vec<[u16; 2]>,
    history: Vec<[i16; 2]>,
}

impl Ordering {
    #[inline]
    pub(super) fn new() -> Self {
        Self { killers: vec![[0; 2]; MAX_PLY + 1], history: vec![[0; 2]; HISTORY_SIZE] }
    }

    #[inline]
    pub(super) fn priority(&self, tag: u16, exchange: Exchange, side: usize, ply: usize) -> i32 {
        let Exchange { gain, stake, .. } = exchange;
        if gain > 0 {
            // The most valuable victim comes first, and then the least valuable attacker.
            let class = if stake > gain + 150 { KILLER / 2 } else { 2 * KILLER };
            class + 16 * gain - stake / 8
        } else if self.killers[ply].contains(&tag) {
            KILLER + i32::from(self.killers[ply][0] == tag)
        } else {
            self.history[usize::from(tag) % HISTORY_SIZE][side].into()
        }
    }

    /// Learns from a cut-off by the last of the `tried` moves.
    pub(super) fn learn<M>(&mut self, tried: &[Candidate<M>], side: usize, ply: usize, depth: i32) {
        let Some((best, failed)) = tried.split_last().filter(|(best, _)| best.is_quiet()) else {
            return;
        };
        if self.killers[ply][0] != best.tag {
            self.killers[ply] = [best.tag, self.killers[ply][0]];
        }
        let bonus = (16 * depth * depth).min(MAX_HISTORY / 8);
        self.add_history(best.tag, side, bonus);
        for candidate in failed {
            self.add_history(candidate.tag, side, -bonus);
        }
    }

    #[inline]
    fn add_history(&mut self, tag: u16, side: usize, bonus: i32) {
        let history = &mut self.history[usize::from(tag) % HISTORY_SIZE][side];
        *history += (bonus - i32::from(*history) * bonus.abs() / MAX_HISTORY) as i16;
    }
}
