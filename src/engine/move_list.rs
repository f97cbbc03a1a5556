//! A list of moves that lives on the stack.
#![allow(unsafe_code)]

use alloc::vec::Vec;
use core::{fmt, mem::MaybeUninit, ops, slice};

use crate::cpu::{self, Cpu};

/// Enough for any position of chess or Go.
const INLINE: usize = 384;

/// A list of moves, which derefs to a slice. The order of legal moves is unspecified.
///
/// It allocates only when it grows to several hundred moves, which no position of chess, Go or the
/// small board games does.
///
/// ```
/// use ludorum::MoveList;
///
/// let mut moves: MoveList<u8> = (1..=6).collect();
/// moves.retain(|m| m % 2 == 0);
/// assert_eq!(moves[..], [2, 4, 6]);
/// ```
pub struct MoveList<M> {
    /// Up to `INLINE`, that many of `inline` are initialised. Above it, `spilled` holds every move.
    len: usize,
    spilled: Vec<M>,
    inline: [MaybeUninit<M>; INLINE],
}

impl<M: Copy> MoveList<M> {
    /// An empty list.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new() -> Self {
        Self { len: 0, spilled: Vec::new(), inline: [const { MaybeUninit::uninit() }; INLINE] }
    }

    /// Fills a list under [`cpu::tuned`], straight into the caller's return slot.
    ///
    /// A list made by `new` and then filled is copied whole when it is returned. The optimiser
    /// drops that copy only when one call does all of the initialising, in a function that does no more.
    #[inline(never)]
    pub(crate) fn build(fill: impl FnOnce(&mut Self, Cpu)) -> Self {
        #[inline(never)]
        fn initialise<M: Copy>(
            slot: &mut MaybeUninit<MoveList<M>>,
            fill: impl FnOnce(&mut MoveList<M>, Cpu),
        ) {
            cpu::tuned(
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |cpu| fill(slot.write(MoveList::new()), cpu),
            );
        }
        let mut slot = MaybeUninit::uninit();
        initialise(&mut slot, fill);
        // SAFETY: `initialise` wrote a list to the slot.
        unsafe { slot.assume_init() }
    }

    /// Adds a move at the end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push(&mut self, m: M) {
        let len = self.len;
        if len < INLINE {
            self.inline[len].write(m);
        } else {
            self.spill(m);
        }
        self.len = len + 1;
    }

    /// Adds the `count` moves that `next` gives, with one test of capacity for them all.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push_many(&mut self, count: usize, mut next: impl FnMut() -> M) {
        let len = self.len;
        if let Some(slots) = self.inline.get_mut(len..len.wrapping_add(count)) {
            for slot in slots {
                slot.write(next());
            }
            self.len = len + count;
        } else {
            for _ in 0..count {
                self.push(next());
            }
        }
    }

    /// Adds a move for the index of each set bit, rising.
    ///
    /// It writes `USUAL` slots however few bits there are, which costs less than a loop whose end the
    /// processor cannot foresee. So `make` may be given 64, and what it then makes is dropped.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push_bits<const USUAL: usize>(&mut self, mut bits: u64, make: impl Fn(u32) -> M) {
        let len = self.len;
        if len > INLINE - 64 {
            return self.push_bits_near_capacity(bits, make);
        }
        let slots = &mut self.inline[len..len + 64];
        let count = bits.count_ones() as usize;
        let mut write = |slot: &mut MaybeUninit<M>| {
            slot.write(make(bits.trailing_zeros()));
            bits &= bits.wrapping_sub(1);
        };
        slots[..USUAL].iter_mut().for_each(&mut write);
        let mut index = USUAL;
        while index < count {
            write(&mut slots[index % 64]);
            index += 1;
        }
        self.len = len + count;
    }

    #[cold]
    #[inline(never)]
    fn push_bits_near_capacity(&mut self, bits: u64, make: impl Fn(u32) -> M) {
        self.extend((0..64).filter(|index| bits >> index & 1 == 1).map(make));
    }

    /// The image of each of `items`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn mapped<T: Copy>(items: &[T], map: impl Fn(T) -> M) -> Self {
        Self::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |list, _| list.push_mapped(items, map),
        )
    }

    /// Adds the image of each of `items`, in a loop that can be vectorised.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push_mapped<T: Copy>(&mut self, items: &[T], map: impl Fn(T) -> M) {
        let len = self.len;
        if let Some(slots) = self.inline.get_mut(len..len + items.len()) {
            for (slot, &item) in slots.iter_mut().zip(items) {
                slot.write(map(item));
            }
            self.len = len + items.len();
        } else {
            self.extend(items.iter().map(|&item| map(item)));
        }
    }

    #[cold]
    #[inline(never)]
    fn spill(&mut self, m: M) {
        if self.len == INLINE {
            self.spilled = Vec::with_capacity(4 * INLINE);
            for slot in &self.inline {
                // SAFETY: `len` is `INLINE`, so every slot is initialised.
                self.spilled.push(unsafe { slot.assume_init() });
            }
        }
        self.spilled.push(m);
    }

    /// Keeps only the moves that `keep` accepts, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(&M) -> bool) {
        let moves = &mut **self;
        let mut kept = 0;
        for index in 0..moves.len() {
            if keep(&moves[index]) {
                moves[kept] = moves[index];
                kept += 1;
            }
        }
        self.truncate(kept);
    }

    /// Keeps no more than the first `len` moves.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        if self.len > INLINE && len <= INLINE {
            for (slot, &m) in self.inline.iter_mut().zip(&self.spilled) {
                slot.write(m);
            }
        }
        self.spilled.truncate(len);
        self.len = self.len.min(len);
    }

    /// Removes every move.
    #[inline]
    pub fn clear(&mut self) {
        self.spilled.clear();
        self.len = 0;
    }

    /// Removes the last move and returns it, or `None` if the list is empty.
    #[inline]
    pub fn pop(&mut self) -> Option<M> {
        let last = *self.last()?;
        self.truncate(self.len - 1);
        Some(last)
    }

    /// Removes the move at `index` and returns it, or `None` if there is none. The last move takes its place.
    ///
    /// ```
    /// let mut moves: ludorum::MoveList<u8> = (1..=4).collect();
    /// assert_eq!((moves.swap_remove(0), moves.swap_remove(3)), (Some(1), None));
    /// assert_eq!(moves[..], [4, 2, 3]);
    /// ```
    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> Option<M> {
        let (removed, last) = (*self.get(index)?, *self.last()?);
        self[index] = last;
        self.truncate(self.len - 1);
        Some(removed)
    }
}

impl<M> ops::Deref for MoveList<M> {
    type Target = [M];

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deref(&self) -> &[M] {
        if self.len > INLINE {
            return &self.spilled;
        }
        // SAFETY: the first `len` slots are initialised.
        unsafe { slice::from_raw_parts(self.inline.as_ptr().cast(), self.len) }
    }
}

impl<M> ops::DerefMut for MoveList<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deref_mut(&mut self) -> &mut [M] {
        if self.len > INLINE {
            return &mut self.spilled;
        }
        // SAFETY: the first `len` slots are initialised.
        unsafe { slice::from_raw_parts_mut(self.inline.as_mut_ptr().cast(), self.len) }
    }
}

impl<M> AsRef<[M]> for MoveList<M> {
    fn as_ref(&self) -> &[M] {
        self
    }
}

impl<M: Copy> Default for MoveList<M> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Copy> Clone for MoveList<M> {
    fn clone(&self) -> Self {
        Self { len: self.len, spilled: self.spilled.clone(), inline: self.inline }
    }
}

impl<M: PartialEq> PartialEq for MoveList<M> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<M: Eq> Eq for MoveList<M> {}

impl<M: fmt::Debug> fmt::Debug for MoveList<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<M: Copy> Extend<M> for MoveList<M> {
    #[inline]
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        moves.into_iter().for_each(|m| self.push(m));
    }
}

impl<M: Copy> FromIterator<M> for MoveList<M> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let mut list = Self::new();
        list.extend(moves);
        list
    }
}

impl<'a, M> IntoIterator for &'a MoveList<M> {
    type Item = &'a M;
    type IntoIter = slice::Iter<'a, M>;

    #[inline]
    fn into_iter(self) -> slice::Iter<'a, M> {
        self.iter()
    }
}

impl<M: Copy> IntoIterator for MoveList<M> {
    type Item = M;
    type IntoIter = MoveIter<M>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn into_iter(self) -> MoveIter<M> {
        MoveIter { moves: self, next: 0 }
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Debug)]
pub struct MoveIter<M> {
    moves: MoveList<M>,
    next: usize,
}

impl<M: Copy> Clone for MoveIter<M> {
    fn clone(&self) -> Self {
        Self { moves: self.moves.clone(), next: self.next }
    }
}

impl<M: Copy> Iterator for MoveIter<M> {
    type Item = M;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<M> {
        let m = *self.moves.get(self.next)?;
        self.next += 1;
        Some(m)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.moves.len - self.next;
        (left, Some(left))
    }
}

impl<M: Copy> ExactSizeIterator for MoveIter<M> {}

impl<M: Copy> core::iter::FusedIterator for MoveIter<M> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_matches_a_vec_on_both_sides_of_its_inline_capacity() {
        for count in [0, 1, INLINE - 1, INLINE, INLINE + 1, 2 * INLINE, 9 * INLINE] {
            let mut expected: Vec<usize> = (0..count).collect();
            let mut numbers = 0..;
            let mut list =
                MoveList::build(|list, _| list.push_many(count, || numbers.next().unwrap()));
            assert_eq!(list[..], expected);
            list.retain(|n| n % 2 == 1);
            expected.retain(|n| n % 2 == 1);
            list.push_mapped(&expected.clone(), |n| n + 1);
            expected.extend(expected.clone().iter().map(|n| n + 1));
            for bits in [0, 0b1001, u64::MAX] {
                list.push_bits::<4>(bits, |index| index as usize);
                expected.extend((0..64).filter(|index| bits >> index & 1 == 1));
            }
            assert_eq!(list.clone().into_iter().collect::<Vec<_>>(), expected);

            while expected.len() > 3 {
                assert_eq!(list.swap_remove(1), Some(expected.swap_remove(1)));
                assert_eq!((list.pop(), list.swap_remove(list.len())), (expected.pop(), None));
                list.push(7);
                expected.push(7);
                assert_eq!(list[..], expected);
            }
            list.extend(0..count);
            list.clear();
            assert_eq!((list.pop(), list.len()), (None, 0));
        }
    }
}
