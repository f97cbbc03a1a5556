//! Runs hot code with the instructions that this processor has, since most users set no `target-cpu`.
#![allow(unsafe_code)]

/// What the code inside [`tuned`] may use. Only this module makes one that allows BMI2 or AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    #[cfg(target_arch = "x86_64")]
    bmi2: bool,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    avx2: bool,
}

impl Cpu {
    /// What the compiler was told about the target, which is all that is known outside [`tuned`].
    pub(crate) const BASELINE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        bmi2: cfg!(target_feature = "bmi2"),
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        avx2: cfg!(target_feature = "avx2"),
    };

    /// Whether the target or the running processor has AVX2.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn has_avx2(self) -> bool {
        self.avx2
    }

    /// The index of the set bit that has `n` set bits below it, or 64 if there is none. `n` is below 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn nth_bit(self, bits: u64, n: u32) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.bmi2 && pdep::is_fast() {
            // SAFETY: `bmi2` is set only where the target or the running processor has BMI2.
            return unsafe { core::arch::x86_64::_pdep_u64(1 << (n % 64), bits) }.trailing_zeros();
        }
        (0..n).fold(bits, |bits, _| bits & bits.wrapping_sub(1)).trailing_zeros()
    }
}

/// The vector instructions that a loop is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(dead_code, reason = "only x86-64 with `std` has a choice")]
pub(crate) enum Width {
    /// Whatever the target has.
    Baseline = 1,
    /// AVX2, with popcnt and BMI.
    Avx2,
    /// All that, and AVX-512 with its population count.
    Avx512,
}

pub(crate) use dispatch::{tuned, vectorised};

#[cfg(not(all(feature = "std", target_arch = "x86_64", target_feature = "sse2")))]
mod dispatch {
    use super::{Cpu, Width};

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn tuned<T>(work: impl FnOnce(Cpu) -> T) -> T {
        #[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
        super::pdep::detect_once();
        work(Cpu::BASELINE)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn vectorised<T>(_: Width, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64", target_feature = "sse2"))]
mod dispatch {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
    use std::arch::is_x86_feature_detected as has;

    use super::{Cpu, Width};

    const UNKNOWN: u8 = 0;
    /// The widest [`Width`] that the processor has.
    static WIDEST: AtomicU8 = AtomicU8::new(UNKNOWN);
    const TARGET_HAS_AVX2: bool = cfg!(all(target_feature = "bmi2", target_feature = "avx2"));

    /// Calls `work`, compiled with popcnt, BMI and AVX2 if this processor has them.
    ///
    /// Only what is inlined into `work` gains, so the closure and the functions under it want
    /// forced inlining, outside debug builds. The body is compiled twice, so wrap whole jobs and few of them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn tuned<T>(work: impl FnOnce(Cpu) -> T) -> T {
        if TARGET_HAS_AVX2 {
            super::pdep::detect_once();
            work(Cpu::BASELINE)
        } else if WIDEST.load(Relaxed) >= Width::Avx2 as u8 {
            // SAFETY: the processor has every feature that `with_avx2` enables.
            unsafe { with_avx2(work) }
        } else {
            first_or_baseline(work)
        }
    }

    /// Calls `work`, compiled for the widest vectors that this processor has, up to `limit`. It is for
    /// plain loops that the compiler vectorises, and the body is compiled three times.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn vectorised<T>(limit: Width, work: impl FnOnce() -> T) -> T {
        if limit == Width::Avx512 && widest() == Width::Avx512 as u8 {
            // SAFETY: the processor has every feature that `with_avx512` enables.
            unsafe { with_avx512(work) }
        } else if limit >= Width::Avx2 && widest() >= Width::Avx2 as u8 {
            // SAFETY: the processor has every feature that `with_avx2` enables.
            unsafe {
                with_avx2(
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |_| work(),
                )
            }
        } else {
            work()
        }
    }

    #[inline]
    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
    fn with_avx2<T>(work: impl FnOnce(Cpu) -> T) -> T {
        work(Cpu { bmi2: true, avx2: true })
    }

    #[inline]
    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2,avx512f,avx512vpopcntdq")]
    fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    /// The first call of all comes here too, which keeps detection off the hot path.
    #[cold]
    #[inline(never)]
    fn first_or_baseline<T>(work: impl FnOnce(Cpu) -> T) -> T {
        if widest() >= Width::Avx2 as u8 {
            // SAFETY: the processor has every feature that `with_avx2` enables.
            return unsafe { with_avx2(work) };
        }
        work(Cpu::BASELINE)
    }

    #[inline]
    fn widest() -> u8 {
        if WIDEST.load(Relaxed) == UNKNOWN {
            detect();
        }
        WIDEST.load(Relaxed)
    }

    #[cold]
    fn detect() {
        let avx2 = has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
        // The compiler takes AVX-512 to imply FMA and F16C.
        let avx512 = has!("avx512f") && has!("avx512vpopcntdq") && has!("fma") && has!("f16c");
        let widest = match (avx2, avx512 && !cfg!(ludorum_no_avx512)) {
            (true, true) => Width::Avx512,
            (true, false) => Width::Avx2,
            (false, _) => Width::Baseline,
        };
        super::pdep::detect_once();
        WIDEST.store(widest as u8, Relaxed);
    }

    /// The tests that compare the fast paths with scalar code would otherwise pass on nothing.
    #[test]
    fn the_fast_paths_are_taken_where_the_processor_has_them() {
        let has_both = has!("avx2") && has!("bmi2");
        assert_eq!(tuned(|cpu| cpu.avx2 && cpu.bmi2), has_both);
        let has_avx512 = has_both && has!("avx512vpopcntdq") && !cfg!(ludorum_no_avx512);
        assert_eq!(widest() == Width::Avx512 as u8, has_avx512);
    }
}

/// AMD's processors before Zen 3 have PDEP only in microcode, where it takes up to hundreds of cycles.
#[cfg(target_arch = "x86_64")]
#[allow(dead_code, reason = "without `std`, only a target with BMI2 detects anything")]
mod pdep {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

    const UNKNOWN: u8 = 0;
    const FAST: u8 = 1;
    const SLOW: u8 = 2;
    static SPEED: AtomicU8 = AtomicU8::new(UNKNOWN);

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_fast() -> bool {
        SPEED.load(Relaxed) != SLOW
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn detect_once() {
        // Neither an enclave nor Miri can run CPUID.
        if !cfg!(any(target_env = "sgx", miri)) && SPEED.load(Relaxed) == UNKNOWN {
            detect();
        }
    }

    #[cold]
    #[allow(unused_unsafe, reason = "`__cpuid` is safe only in newer releases of Rust")]
    fn detect() {
        // SAFETY: every x86-64 processor has CPUID, with these two leaves.
        let [vendor, model] = [0, 1].map(|leaf| unsafe { core::arch::x86_64::__cpuid(leaf) });
        let is_slow = is_slow_on(vendor.ebx.to_le_bytes(), model.eax);
        SPEED.store(if is_slow { SLOW } else { FAST }, Relaxed);
    }

    /// `vendor` is the start of `AuthenticAMD`, or of `HygonGenuine` for the licensed Zen 1.
    fn is_slow_on(vendor: [u8; 4], signature: u32) -> bool {
        const ZEN_3: u32 = 0x19;
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        matches!(&vendor, b"Auth" | b"Hygo") && family < ZEN_3
    }

    #[test]
    fn pdep_is_slow_on_amd_before_zen_3() {
        let (excavator, zen_2, zen_3, zen_5) = (0x66_0f01, 0x83_0f10, 0xa0_0f11, 0xb0_0f21);
        let slow = [excavator, zen_2, zen_3, zen_5].map(|it| is_slow_on(*b"Auth", it));
        assert_eq!(slow, [true, true, false, false]);
        assert!(is_slow_on(*b"Hygo", 0x90_0f01) && !is_slow_on(*b"Genu", 0x06_06a6));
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
