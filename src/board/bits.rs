//! Raw bitboards of every width.

use core::{
    fmt::Debug,
    hash::Hash,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not},
};

use crate::cpu::Cpu;

/// A fixed number of bits. An index past the width wraps or is ignored, and never panics.
pub(crate) trait Bits:
    Copy
    + Eq
    + Hash
    + Debug
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + 'static
{
    const EMPTY: Self;

    /// Only bit `index`.
    fn bit(index: u32) -> Self;
    fn has(self, index: u32) -> bool;
    fn count(self) -> u32;
    /// How many set bits lie below bit `index`.
    fn count_below(self, index: u32) -> u32;
    /// The index of the lowest set bit, or the width if there is none.
    fn lowest(self) -> u32;
    fn without_lowest(self) -> Self;
    /// The index of the set bit that has `n` set bits below it. `n` is below [`count`](Self::count).
    fn nth(self, n: u32, cpu: Cpu) -> u32;
    /// Moves every bit up by `by`, or down if that is negative. For [`Wide`] it is less than 64 either way.
    fn shifted(self, by: i32) -> Self;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// The indices of the set bits, rising.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ones(self) -> Ones<Self> {
        Ones(self)
    }

    /// Folds over [`ones`](Self::ones). A type of several words takes them one at a time.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fold_ones<T>(mut self, mut folded: T, mut fold: impl FnMut(T, u32) -> T) -> T {
        while self.any() {
            folded = fold(folded, self.lowest());
            self = self.without_lowest();
        }
        folded
    }
}

#[derive(Clone, Debug)]
pub struct Ones<B>(pub(super) B);

impl<B: Bits> Iterator for Ones<B> {
    type Item = u32;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<u32> {
        if !self.0.any() {
            return None;
        }
        let index = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(index)
    }
}

macro_rules! integer_bits {
    ($($integer:ty: $nth:expr;)*) => {$(
        impl Bits for $integer {
            const EMPTY: Self = 0;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn bit(index: u32) -> Self {
                Self::wrapping_shl(1, index)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn has(self, index: u32) -> bool {
                self.wrapping_shr(index) & 1 == 1
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn count_below(self, index: u32) -> u32 {
                (self & (Self::bit(index) - 1)).count_ones()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn nth(self, n: u32, cpu: Cpu) -> u32 {
                $nth(self, n, cpu)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn shifted(self, by: i32) -> Self {
                if by >= 0 { self.unbounded_shl(by as u32) } else { self.unbounded_shr(by.unsigned_abs()) }
            }
        }
    )*};
}

integer_bits! {
    u32: nth_of_word;
    u64: nth_of_word;
    u128: nth_of_two_words;
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn nth_of_word(bits: impl Into<u64>, n: u32, cpu: Cpu) -> u32 {
    cpu.nth_bit(bits.into(), n)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn nth_of_two_words(bits: u128, n: u32, cpu: Cpu) -> u32 {
    let low = (bits as u64).count_ones();
    let (word, n, base) =
        if n < low { (bits as u64, n, 0) } else { ((bits >> 64) as u64, n - low, 64) };
    base + cpu.nth_bit(word, n)
}

/// `64 * N` bits, the lowest word first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wide<const N: usize>(pub(crate) [u64; N]);

impl<const N: usize> Wide<N> {
    /// The words that `word` gives for each index. `array::from_fn` is not reliably inlined.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn of(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; N];
        for (index, slot) in words.iter_mut().enumerate() {
            *slot = word(index);
        }
        Self(words)
    }
}

macro_rules! wide_operators {
    ($($operator:ident $method:ident $assign:ident $assign_method:ident,)*) => {$(
        impl<const N: usize> $operator for Wide<N> {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, other: Self) -> Self {
                Self::of(|index| self.0[index].$method(other.0[index]))
            }
        }

        impl<const N: usize> $assign for Wide<N> {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}

wide_operators! {
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign,
}

impl<const N: usize> Not for Wide<N> {
    type Output = Self;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn not(self) -> Self {
        Self::of(|index| !self.0[index])
    }
}

impl<const N: usize> Bits for Wide<N> {
    const EMPTY: Self = Self([0; N]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fold_ones<T>(self, mut folded: T, mut fold: impl FnMut(T, u32) -> T) -> T {
        for (word, first) in self.0.into_iter().zip((0..).step_by(64)) {
            folded = word.fold_ones(folded, |folded, index| fold(folded, first + index));
        }
        folded
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bit(index: u32) -> Self {
        Self::of(|word| u64::from(word == index as usize / 64) << (index % 64))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has(self, index: u32) -> bool {
        self.0.get(index as usize / 64).is_some_and(|word| word.has(index))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    fn count_below(self, index: u32) -> u32 {
        let whole = index as usize / 64 % N;
        self.0[..whole].iter().map(|word| word.count()).sum::<u32>()
            + self.0[whole].count_below(index)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lowest(self) -> u32 {
        let first = self.0.iter().position(|&word| word != 0);
        first.map_or(64 * N as u32, |index| 64 * index as u32 + self.0[index].trailing_zeros())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn without_lowest(mut self) -> Self {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word = word.without_lowest();
        }
        self
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn nth(self, mut n: u32, cpu: Cpu) -> u32 {
        for (index, word) in self.0.into_iter().enumerate() {
            match n.checked_sub(word.count_ones()) {
                Some(rest) => n = rest,
                None => return 64 * index as u32 + cpu.nth_bit(word, n),
            }
        }
        64 * N as u32
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shifted(self, by: i32) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        if by >= 0 {
            Self::of(|index| word(index).shifted(by) | word(index.wrapping_sub(1)).shifted(by - 64))
        } else {
            Self::of(|index| word(index).shifted(by) | word(index + 1).shifted(by + 64))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_words_act_as_a_u128() {
        let wide = |bits: u128| Wide([bits as u64, (bits >> 64) as u64]);
        let bits = 0x9000_0000_0000_0011_8000_0400_0000_0003;
        for by in -63..64 {
            assert_eq!(wide(bits).shifted(by), wide(bits.shifted(by)));
        }
        assert!(wide(bits).ones().eq(bits.ones()));
        for (n, index) in (0..).zip(bits.ones()) {
            assert_eq!(
                (wide(bits).nth(n, Cpu::BASELINE), bits.nth(n, Cpu::BASELINE)),
                (index, index)
            );
            assert!(wide(bits).has(index) && Wide::bit(index) == wide(u128::bit(index)));
        }
    }
}
