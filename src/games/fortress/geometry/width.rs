//! The four widths of bitboard that the engine is compiled for.

use core::{fmt::Debug, hash::Hash};

use super::{Geometry, Shape, tables::geometry};
use crate::board::bits::{Bits, Wide};

/// A bitboard that is changed and tested a word at a time, with the boards that are played on it.
pub(crate) trait Width: Bits {
    const WORDS: usize;
    /// A byte for each cell.
    type Bytes: Copy + Eq + Hash + Debug + Send + Sync + AsRef<[u8]> + AsMut<[u8]>;
    const ZERO_BYTES: Self::Bytes;
    /// A `T` for each cell.
    type PerCell<T: Copy>: AsRef<[T]> + AsMut<[T]>;

    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T>;
    fn words(&self) -> &[u64];
    fn words_mut(&mut self) -> &mut [u64];
    /// The tables of `shape`, which is one of the boards of a game of this width.
    fn geometry(shape: Shape) -> &'static Geometry<Self>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at(&self, index: usize) -> bool {
        self.words()[word_of::<Self>(index)] >> (index % 64) & 1 == 1
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn set_if(&mut self, index: usize, wanted: bool) {
        self.words_mut()[word_of::<Self>(index)] |= u64::from(wanted) << (index % 64);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn set(&mut self, index: usize) {
        self.set_if(index, true);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clear(&mut self, index: usize) {
        self.words_mut()[word_of::<Self>(index)] &= !(1 << (index % 64));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn only(index: usize) -> Self {
        Self::bit(index as u32)
    }

    /// These bits if there is just one, and otherwise none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn if_single(self) -> Self {
        let (mut seen, mut is_several) = (0, false);
        for &word in self.words() {
            is_several |= (word & word.wrapping_sub(1) != 0) | (word != 0) & (seen != 0);
            seen |= word;
        }
        core::hint::select_unpredictable(is_several, Self::EMPTY, self)
    }

    /// The indices of the set bits, rising. Unlike [`Bits::ones`], it never branches on which word is next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn indices(self) -> Indices<Self> {
        let mut words_left = 0;
        for (index, &word) in self.words().iter().enumerate() {
            words_left |= u32::from(word != 0) << index;
        }
        Indices { bits: self, words_left }
    }

    /// Every bit up to and including the lowest set one, or all if there is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn up_to_lowest(mut self) -> Self {
        let mut borrow = 1;
        for word in self.words_mut() {
            (*word, borrow) = (*word ^ word.wrapping_sub(borrow), borrow & u64::from(*word == 0));
        }
        self
    }

    /// Every bit down to and including the highest set one, or all if there is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn down_to_highest(mut self) -> Self {
        let mut open = u64::MAX;
        for word in self.words_mut().iter_mut().rev() {
            let reached = open << (*word | 1).ilog2();
            open &= u64::from(*word != 0).wrapping_sub(1);
            *word = reached;
        }
        self
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn word_of<B: Width>(index: usize) -> usize {
    if B::WORDS.is_power_of_two() { index / 64 % B::WORDS } else { index / 64 }
}

#[derive(Clone, Debug)]
pub(crate) struct Indices<B> {
    bits: B,
    /// A bit for each word that is not empty.
    words_left: u32,
}

impl<B: Width> Iterator for Indices<B> {
    type Item = usize;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<usize> {
        if self.words_left == 0 {
            return None;
        }
        let number = word_of::<B>(64 * self.words_left.trailing_zeros() as usize);
        let word = &mut self.bits.words_mut()[number];
        let index = 64 * number + word.trailing_zeros() as usize % 64;
        *word &= word.wrapping_sub(1);
        self.words_left &= !(u32::from(*word == 0) << number);
        Some(index)
    }
}

macro_rules! widths {
    ($($words:literal: [$($shape:expr => $most_targets:literal),+],)+) => {$(
        impl Width for Wide<$words> {
            const WORDS: usize = $words;
            type Bytes = [u8; 64 * $words];
            const ZERO_BYTES: Self::Bytes = [0; 64 * $words];
            type PerCell<T: Copy> = [T; 64 * $words];

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn per_cell<T: Copy>(value: T) -> Self::PerCell<T> {
                [value; 64 * $words]
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn words(&self) -> &[u64] {
                &self.0
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn words_mut(&mut self) -> &mut [u64] {
                &mut self.0
            }

            fn geometry(shape: Shape) -> &'static Geometry<Self> {
                let boards = [$(geometry!($words, $shape, $most_targets)),+];
                boards.into_iter().find(|board| board.shape == shape).unwrap_or(boards[0])
            }
        }
    )+};
}

// Beside each board is a bound on the length of a cell's list of targets, which sizes its tables.
widths! {
    1: [Shape::Strip { ranks: 8 } => 53],
    2: [Shape::Strip { ranks: 16 } => 62, Shape::ThreeWay { ranks: 4 } => 62],
    3: [Shape::Strip { ranks: 16 } => 62, Shape::Strip { ranks: 18 } => 64],
    5: [Shape::Strip { ranks: 24 } => 70, Shape::Cross => 106, Shape::ThreeWay { ranks: 12 } => 82],
}
