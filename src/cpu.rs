//! Runs hot code with the instructions that this processor has, since most users set no `target-cpu`.
#![allow(unsafe_code)]

/// What the code inside [`tuned`] may use. Only this module makes one that allows BMI2 or AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    #[cfg(target_arch = "x86_64")]
    bmi2: bool,
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Cpu {
    /// What the compiler was told about the target, which is all that is known outside [`tuned`].
    pub(crate) const BASELINE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        bmi2: cfg!(target_feature = "bmi2"),
        #[cfg(target_arch = "x86_64")]
        avx2: cfg!(target_feature = "avx2"),
    };

    /// Whether the target or the running processor has AVX2.
    #[cfg(target_arch = "x86_64")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn has_avx2(self) -> bool {
        self.avx2
    }

    /// The index of the set bit that has `n` set bits below it, or 64 if there is none. `n` is below 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn nth_bit(self, bits: u64, n: u32) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.bmi2 {
            // SAFETY: `bmi2` is set only where the target or the running processor has BMI2.
            return unsafe { core::arch::x86_64::_pdep_u64(1 << (n % 64), bits) }.trailing_zeros();
        }
        (0..n).fold(bits, |bits, _| bits & bits.wrapping_sub(1)).trailing_zeros()
    }
}

/// Calls `work`, compiled with popcnt, BMI and AVX2 if this processor has them.
///
/// Only what is inlined into `work` gains, so the closure and the functions under it want
/// forced inlining, outside debug builds. The body is compiled twice, so wrap whole jobs and few of them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn tuned<T>(work: impl FnOnce(Cpu) -> T) -> T {
    #[cfg(all(
        feature = "std",
        target_arch = "x86_64",
        not(all(target_feature = "bmi2", target_feature = "avx2"))
    ))]
    if detected::is_modern() {
        // SAFETY: the processor has every feature that `modern` enables.
        unsafe { detected::modern(work) }
    } else {
        detected::baseline(work)
    }
    #[cfg(not(all(
        feature = "std",
        target_arch = "x86_64",
        not(all(target_feature = "bmi2", target_feature = "avx2"))
    )))]
    work(Cpu::BASELINE)
}

#[cfg(all(
    feature = "std",
    target_arch = "x86_64",
    not(all(target_feature = "bmi2", target_feature = "avx2"))
))]
mod detected {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
    use std::arch::is_x86_feature_detected as has;

    use super::Cpu;

    const UNKNOWN: u8 = 0;
    const OLD: u8 = 1;
    const MODERN: u8 = 2;
    static PROCESSOR: AtomicU8 = AtomicU8::new(UNKNOWN);

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_modern() -> bool {
        PROCESSOR.load(Relaxed) == MODERN
    }

    #[inline]
    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
    pub(super) fn modern<T>(work: impl FnOnce(Cpu) -> T) -> T {
        work(Cpu { bmi2: true, avx2: true })
    }

    /// The first call of all comes here too, which keeps detection off the hot path.
    #[cold]
    #[inline(never)]
    pub(super) fn baseline<T>(work: impl FnOnce(Cpu) -> T) -> T {
        if PROCESSOR.load(Relaxed) == UNKNOWN {
            detect();
        }
        if is_modern() {
            // SAFETY: the processor has every feature that `modern` enables.
            return unsafe { modern(work) };
        }
        work(Cpu::BASELINE)
    }

    fn detect() {
        let modern =
            has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
        PROCESSOR.store(if modern { MODERN } else { OLD }, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nth_bit_is_the_same_with_and_without_bmi2() {
        let bits = 0x8000_0100_0040_0009;
        for (n, expected) in (0..).zip([0, 3, 22, 40, 63, 64]) {
            assert_eq!(Cpu::BASELINE.nth_bit(bits, n), expected);
            assert_eq!(tuned(|cpu| cpu.nth_bit(bits, n)), expected);
        }
    }
}
