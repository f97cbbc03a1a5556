//! An index from keys to the moments of a game at which they stood.

use alloc::vec::Vec;

/// A hash table that is also a stack, so that undoing a move costs as little as playing one.
///
/// Most of what a very long game costs is fresh pages of memory, so it is small and grows in place.
#[derive(Clone, Debug)]
pub(super) struct KeyIndex {
    /// Its length is 0 or a power of two.
    buckets: Vec<Bucket>,
    /// One for each moment, which is a count of the events played.
    entries: Vec<Entry>,
    /// How many entries the table takes before it grows.
    capacity: usize,
    /// The entries to eight buckets in a small table that is full.
    small_load: usize,
    /// The entries to a bucket in a large table that is full.
    load: usize,
    /// The keys that a search found far too seldom in a bucket that others have filled. Without
    /// this list, each of their visits would search that bucket again.
    shortfalls: Vec<Shortfall>,
}

/// A key that must stand `missing` more times before it has stood `times` times.
#[derive(Clone, Copy, Debug)]
struct Shortfall {
    key: u64,
    times: u32,
    missing: u32,
}

#[derive(Clone, Copy, Debug)]
struct Bucket {
    latest: u32,
    len: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// Half of a key keeps a long game's index small. The caller verifies each match anyway.
    key: u32,
    earlier_in_bucket: u32,
}

impl Entry {
    /// Stands for a moment that was given no key, and is in no bucket.
    const SKIPPED: Self = Self { key: 0, earlier_in_bucket: u32::MAX - 1 };

    const fn is_skipped(self) -> bool {
        self.earlier_in_bucket == Self::SKIPPED.earlier_in_bucket
    }
}

impl Bucket {
    const EMPTY: Self = Self { latest: u32::MAX, len: 0 };

    /// Makes the entry at `index` the latest, and returns the one that was.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn link(&mut self, index: usize) -> u32 {
        self.len += 1;
        core::mem::replace(&mut self.latest, index as u32)
    }
}

/// A table up to this size is sparse enough that a bucket is seldom looked into, so that branch is
/// predictable. A larger one gains more by staying in the cache.
const SMALL: usize = 1 << 14;

impl KeyIndex {
    /// An index for a game that looks into a bucket once `times` keys have fallen in it, or never if
    /// that is 0. The higher it is, the more keys may share a bucket.
    pub(super) fn new(times: u32) -> Self {
        let times = if times == 0 { usize::MAX } else { times as usize };
        Self {
            buckets: Vec::new(),
            entries: Vec::new(),
            capacity: 0,
            small_load: (2 * times.min(6)).saturating_sub(4).max(1),
            load: (times / 8).clamp(1, 8),
            shortfalls: Vec::new(),
        }
    }

    /// Notes that `key` stood at `moment`, and returns at least how often it now has.
    ///
    /// It follows no chain, so in a long game nothing waits for the bucket to come from memory.
    #[inline]
    pub(super) fn push(&mut self, key: u64, moment: usize) -> u32 {
        if moment != self.entries.len() {
            self.entries.resize(moment, Entry::SKIPPED);
        }
        while moment >= self.capacity {
            self.grow();
        }
        let (key, slot) = (key as u32, self.slot(key as u32));
        let bucket = &mut self.buckets[slot];
        let earlier_in_bucket = bucket.link(moment);
        self.entries.push(Entry { key, earlier_in_bucket });
        bucket.len
    }

    /// Notes that `key`, whose bucket is full enough, has stood only `count` of `times` times.
    pub(super) fn note_shortfall(&mut self, key: u64, times: u32, count: u32) {
        // A near miss is searched for only a few more times, so it is not worth an allocation.
        if let Some(missing @ 8..) = times.checked_sub(count) {
            self.shortfalls.push(Shortfall { key, times, missing });
        }
    }

    /// Counts a visit of `key` against its shortfall, and says whether one is left.
    pub(super) fn is_still_short(&mut self, key: u64, times: u32) -> bool {
        let found =
            self.shortfalls.iter().position(|short| (short.key, short.times) == (key, times));
        let Some(index) = found else { return false };
        self.shortfalls[index].missing -= 1;
        let is_short = self.shortfalls[index].missing > 0;
        if !is_short {
            self.shortfalls.swap_remove(index);
        }
        is_short
    }

    /// Forgets every moment after `moment`.
    pub(super) fn rewind(&mut self, moment: usize) {
        self.shortfalls.clear();
        while self.entries.len() > moment + 1 {
            let Some(entry) = self.entries.pop().filter(|entry| !entry.is_skipped()) else {
                continue;
            };
            let slot = self.slot(entry.key);
            let len = self.buckets[slot].len - 1;
            self.buckets[slot] = Bucket { latest: entry.earlier_in_bucket, len };
        }
    }

    /// The moments at which `key` may have stood, latest first.
    #[inline]
    pub(super) fn moments(&self, key: u64) -> impl Iterator<Item = usize> {
        let entry = |moment: u32| Some((moment as usize, self.entries.get(moment as usize)?));
        let latest =
            self.buckets.get(self.slot(key as u32)).and_then(|bucket| entry(bucket.latest));
        core::iter::successors(latest, move |(_, later)| entry(later.earlier_in_bucket))
            .filter_map(move |(moment, entry)| (entry.key == key as u32).then_some(moment))
    }

    #[inline]
    fn slot(&self, key: u32) -> usize {
        key as usize & self.buckets.len().wrapping_sub(1)
    }

    #[cold]
    fn grow(&mut self) {
        let factor = if self.buckets.len() < SMALL { 4 } else { 2 };
        // Whatever its load, the first table has room for at least 128 entries.
        let len = (factor * self.buckets.len()).max(1024 >> self.small_load.ilog2());
        self.shortfalls.clear();
        self.buckets.clear();
        self.buckets.resize(len, Bucket::EMPTY);
        self.capacity = if len <= SMALL { len / 8 * self.small_load } else { len * self.load };
        self.entries.reserve_exact(self.capacity.min(len).saturating_sub(self.entries.len()));
        for (moment, entry) in
            self.entries.iter_mut().enumerate().filter(|(_, entry)| !entry.is_skipped())
        {
            entry.earlier_in_bucket = self.buckets[entry.key as usize & (len - 1)].link(moment);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_found_after_growing_and_forgotten_after_rewinding() {
        let mut index = KeyIndex::new(3);
        for moment in 0..3000 {
            assert!(index.push((moment as u64 % 1000) << 8, moment) > moment as u32 / 1000);
        }
        assert_eq!(index.moments(5 << 8).collect::<Vec<_>>(), [2005, 1005, 5]);
        index.rewind(1005);
        assert_eq!(index.moments(5 << 8).collect::<Vec<_>>(), [1005, 5]);
        assert_eq!(index.moments(6 << 8).collect::<Vec<_>>(), [6]);
        index.rewind(0);
        assert_eq!((index.push(0, 1), index.push(5 << 8, 2)), (2, 1));
    }

    #[test]
    fn a_moment_that_was_given_no_key_is_never_found() {
        let mut index = KeyIndex::new(3);
        assert_eq!([3, 4, 5000].map(|moment| index.push(0, moment)), [1, 2, 3]);
        assert_eq!(index.moments(0).collect::<Vec<_>>(), [5000, 4, 3]);
        index.rewind(3);
        assert_eq!(index.push(0, 9), 2);
        assert_eq!(index.moments(0).collect::<Vec<_>>(), [9, 3]);
    }
}
