//! Four bitboards that are worked on side by side: in one AVX2 register, or else one by one.
#![allow(unsafe_code)]

use core::ops::{BitAnd, BitOr, BitXor};

pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Other lanes of the same type. Holding one value is the proof that the processor has the type.
    fn with(self, words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    /// Shifts each lane by its own count. A count above 63 empties the lane.
    fn up(self, by: [u64; 4]) -> Self;
    fn down(self, by: [u64; 4]) -> Self;
    fn without(self, other: Self) -> Self;
    fn minus_one(self) -> Self;
    /// The union of the four, in every lane.
    fn merged(self) -> Self;
    fn meets(self, other: Self) -> bool;
    /// A bit for each lane that has any.
    fn nonempty_lanes(self) -> u32;
    /// How many bits are set in all of `sets`, of which there are at most 31.
    fn count<const N: usize>(sets: [Self; N]) -> u32;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn splat(self, word: u64) -> Self {
        self.with([word; 4])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn union(self) -> u64 {
        self.merged().words()[0]
    }
}

macro_rules! operators {
    ($lanes:ident, $($operator:ident $method:ident |$a:ident, $b:ident| $value:expr,)*) => {$(
        impl $operator for $lanes {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $value
            }
        }
    )*};
}

#[derive(Clone, Copy)]
pub(super) struct Scalar([u64; 4]);

impl Scalar {
    pub(super) const ZERO: Self = Self([0; 4]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn zip(self, [e, f, g, h]: [u64; 4], with: impl Fn(u64, u64) -> u64) -> Self {
        let [a, b, c, d] = self.0;
        Self([with(a, e), with(b, f), with(c, g), with(d, h)])
    }
}

operators! {
    Scalar,
    BitAnd bitand |a, b| a.zip(b.0, u64::bitand),
    BitOr bitor |a, b| a.zip(b.0, u64::bitor),
    BitXor bitxor |a, b| a.zip(b.0, u64::bitxor),
}

impl Lanes for Scalar {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn with(self, words: [u64; 4]) -> Self {
        Self(words)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn words(self) -> [u64; 4] {
        self.0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn up(self, by: [u64; 4]) -> Self {
        self.zip(by, |word, by| word.unbounded_shl(by as u32))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn down(self, by: [u64; 4]) -> Self {
        self.zip(by, |word, by| word.unbounded_shr(by as u32))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn without(self, other: Self) -> Self {
        self.zip(other.0, |a, b| a & !b)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn minus_one(self) -> Self {
        self.zip([1; 4], u64::wrapping_sub)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn merged(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a | b | c | d; 4])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn meets(self, other: Self) -> bool {
        (self & other).union() != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn nonempty_lanes(self) -> u32 {
        (0..4).fold(0, |bits, lane| bits | u32::from(self.0[lane] != 0) << lane)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count<const N: usize>(sets: [Self; N]) -> u32 {
        sets.iter().flat_map(|set| set.0).map(u64::count_ones).sum()
    }
}

// Some x86-64 targets, as for kernels, forbid the vector registers.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) use avx2::Avx2;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2 {
    #[allow(clippy::wildcard_imports)]
    use core::arch::x86_64::*;
    use core::{
        mem::transmute,
        ops::{BitAnd, BitOr, BitXor},
    };

    use super::Lanes;
    use crate::cpu::Cpu;

    /// A value exists only on a processor that has AVX2.
    #[derive(Clone, Copy)]
    pub struct Avx2(__m256i);

    impl Avx2 {
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn zero(cpu: Cpu) -> Option<Self> {
            if cpu.has_avx2() { Some(Self(register([0; 4]))) } else { None }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn register(words: [u64; 4]) -> __m256i {
        // SAFETY: both types are 32 bytes, of which any pattern is valid.
        unsafe { transmute(words) }
    }

    /// Calls intrinsics that touch no memory, where an [`Avx2`] is at hand.
    macro_rules! avx2 {
        ($calls:expr) => {
            // SAFETY: the `Avx2` at hand shows that the processor has these instructions.
            unsafe { $calls }
        };
    }

    operators! {
        Avx2,
        BitAnd bitand |a, b| Self(avx2!(_mm256_and_si256(a.0, b.0))),
        BitOr bitor |a, b| Self(avx2!(_mm256_or_si256(a.0, b.0))),
        BitXor bitxor |a, b| Self(avx2!(_mm256_xor_si256(a.0, b.0))),
    }

    impl Lanes for Avx2 {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn with(self, words: [u64; 4]) -> Self {
            Self(register(words))
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn words(self) -> [u64; 4] {
            // SAFETY: both types are 32 bytes, of which any pattern is valid.
            unsafe { transmute(self.0) }
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn up(self, by: [u64; 4]) -> Self {
            Self(avx2!(_mm256_sllv_epi64(self.0, register(by))))
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn down(self, by: [u64; 4]) -> Self {
            Self(avx2!(_mm256_srlv_epi64(self.0, register(by))))
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn without(self, other: Self) -> Self {
            Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn minus_one(self) -> Self {
            Self(avx2!(_mm256_add_epi64(self.0, register([u64::MAX; 4]))))
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn merged(self) -> Self {
            let pairs = self | Self(avx2!(_mm256_shuffle_epi32::<0x4e>(self.0)));
            pairs | Self(avx2!(_mm256_permute2x128_si256::<1>(pairs.0, pairs.0)))
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn meets(self, other: Self) -> bool {
            avx2!(_mm256_testz_si256(self.0, other.0)) == 0
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn nonempty_lanes(self) -> u32 {
            let empty = avx2!(_mm256_castsi256_pd(_mm256_cmpeq_epi64(self.0, register([0; 4]))));
            avx2!(_mm256_movemask_pd(empty)) as u32 ^ 15
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn count<const N: usize>(sets: [Self; N]) -> u32 {
            const ONES_IN_NIBBLE: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
            const { assert!(N > 0 && N < 32) };
            let [low, high] = ONES_IN_NIBBLE;
            let (table, nibbles) = (register([low, high, low, high]), register([u64::MAX / 17; 4]));
            let mut bytes = register([0; 4]);
            for set in sets {
                for half in [set.0, avx2!(_mm256_srli_epi16::<4>(set.0))] {
                    let ones = avx2!(_mm256_shuffle_epi8(table, _mm256_and_si256(half, nibbles)));
                    bytes = avx2!(_mm256_add_epi8(bytes, ones));
                }
            }
            let [a, b, c, d] = Self(avx2!(_mm256_sad_epu8(bytes, register([0; 4])))).words();
            (a + b + c + d) as u32
        }
    }
}
