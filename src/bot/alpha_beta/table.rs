//! The transposition table.

use alloc::{vec, vec::Vec};

const FIRST_SIZE: usize = 1 << 9;
/// 16 MiB.
const MAX_SIZE: usize = 1 << 20;

/// What a search of one position found.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) key: u64,
    /// The score for the side to move is at least this. A win is counted from this position.
    pub(super) lower: i16,
    /// The score is at most this.
    pub(super) upper: i16,
    /// The tag of the best move, or 0 if none stood out.
    pub(super) best: u16,
    /// 0 marks an empty entry.
    pub(super) depth: u8,
}

/// It grows as it fills, so that a short search clears little memory.
pub(super) struct Table {
    entries: Vec<Entry>,
    used: usize,
}

impl Table {
    #[inline]
    pub(super) fn new() -> Self {
        Self { entries: vec![Entry::default(); FIRST_SIZE], used: 0 }
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        // A user's keys may differ only in their low bits.
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.entries.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.slot(key)]).filter(|entry| entry.key == key && entry.depth > 0)
    }

    #[inline]
    pub(super) fn put(&mut self, mut entry: Entry) {
        let slot = self.slot(entry.key);
        let old = &mut self.entries[slot];
        if old.key == entry.key && entry.best == 0 {
            entry.best = old.best;
        }
        self.used += usize::from(old.depth == 0);
        if old.key == entry.key || old.depth <= entry.depth + 3 {
            *old = entry;
        }
        if 2 * self.used > self.entries.len() && self.entries.len() < MAX_SIZE {
            self.grow();
        }
    }

    #[inline]
    fn grow(&mut self) {
        let larger = vec![Entry::default(); (4 * self.entries.len()).min(MAX_SIZE)];
        for entry in core::mem::replace(&mut self.entries, larger) {
            if entry.depth > 0 {
                let slot = self.slot(entry.key);
                self.entries[slot] = entry;
            }
        }
    }
}
