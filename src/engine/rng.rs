//! Random numbers. The caller always supplies the generator.

/// A source of random bits.
///
/// Any closure that returns a `u64` is one, so another crate's generator plugs in as
/// `&mut || other.next_u64()`.
pub trait Rng {
    /// The next 64 uniformly random bits.
    fn next_u64(&mut self) -> u64;

    /// A uniformly random number below `bound`, or 0 if `bound` is 0.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn below(&mut self, bound: u32) -> u32 {
        let bound = u64::from(bound);
        let mut scaled = u128::from(self.next_u64()) * u128::from(bound);
        // Lemire's rejection, which a sound generator meets under once in 2^32 samples. The retries
        // are counted so that a stuck generator cannot hang the caller, and their number is hidden
        // so that the optimiser does not unroll them into every caller.
        if (scaled as u64) < bound {
            for _ in 0..retries() {
                if scaled as u64 >= bound.wrapping_neg() % bound {
                    break;
                }
                scaled = u128::from(self.next_u64()) * u128::from(bound);
            }
        }
        (scaled >> 64) as u32
    }
}

#[cold]
#[cfg_attr(not(debug_assertions), inline(always))]
fn retries() -> u8 {
    core::hint::black_box(8)
}

impl<F: FnMut() -> u64> Rng for F {
    #[inline]
    fn next_u64(&mut self) -> u64 {
        self()
    }
}

/// A small, fast generator that gives the same numbers on every platform.
///
/// It is not cryptographic: a player who sees enough of its output can predict the rest. A server
/// that deals for stakes should pass in a generator that is.
///
/// ```
/// use ludorum::{Rng, SeededRng};
///
/// assert_eq!(SeededRng::new(7).below(100), SeededRng::new(7).below(100));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededRng(u64);

impl SeededRng {
    /// The generator that `seed` names.
    #[inline]
    pub const fn new(seed: u64) -> Self {
        Self(super::key::scramble(seed))
    }

    /// A generator that goes on from one number of `rng`, for code that is compiled for no other.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn following<R: Rng + ?Sized>(rng: &mut R) -> Self {
        Self(rng.next_u64())
    }
}

impl Rng for SeededRng {
    /// The wyrand algorithm.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        super::key::folded_product(self.0, self.0 ^ 0x8bb8_4b93_962e_acc9)
    }
}

/// One of `items`, each as likely as another, or `None` if there is none.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn pick<T: Copy, R: Rng + ?Sized>(items: &[T], rng: &mut R) -> Option<T> {
    items.get(rng.below(items.len() as u32) as usize).copied()
}

/// The number below `bound` that 64 random bits choose. It is [`Rng::below`] without the retries, so
/// the odds differ by under one part in 2^52 for a bound of some thousands.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn scaled(random: u64, bound: u64) -> u64 {
    ((random as u128 * bound as u128) >> 64) as u64
}
