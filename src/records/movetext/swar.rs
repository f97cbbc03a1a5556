//! Testing eight bytes at once, by SIMD within a register (SWAR). A test sets the high bit of each byte that passes it.

const ONES: u64 = u64::MAX / 0xFF;
const HIGH_BITS: u64 = ONES << 7;

/// Eight bytes of a file, the first of them lowest.
#[derive(Clone, Copy)]
pub(super) struct Lanes(u64);

impl Lanes {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn new(bytes: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(bytes))
    }

    /// The bytes from `first` to `last`, which are ASCII.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn within(self, first: u8, last: u8) -> u64 {
        let raised = self.0 | HIGH_BITS;
        let from_first = raised - ONES * first as u64;
        let past_last = raised - ONES * (last as u64 + 1);
        from_first & !past_last & !self.0 & HIGH_BITS
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn digits(self) -> u64 {
        self.within(b'0', b'9')
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn letters_and_digits(self) -> u64 {
        self.digits() | Self(self.0 | (ONES * 0x20)).within(b'a', b'z')
    }

    /// The bytes that are not `byte`, which is ASCII.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn other_than(self, byte: u8) -> u64 {
        !self.within(byte, byte)
    }
}

/// How many bytes in a row passed a test, from the first.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn run(passed: u64) -> usize {
    (!passed & HIGH_BITS).trailing_zeros() as usize / 8
}

/// The offset of the first byte from `at` that fails `test`, unless it is too near the end to be seen.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn skip(bytes: &[u8], mut at: usize, test: impl Fn(Lanes) -> u64) -> Option<usize> {
    loop {
        let length = run(test(Lanes::new(*bytes.get(at..)?.first_chunk()?)));
        if length < 8 {
            return Some(at + length);
        }
        at += 8;
    }
}
