//! 64-bit keys that are the same on every platform.

use core::hash::{Hash, Hasher};

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn folded_product(a: u64, b: u64) -> u64 {
    let product = a as u128 * b as u128;
    product as u64 ^ (product >> 64) as u64
}

/// The SplitMix64 finaliser: a bijection in which every input bit reaches every output bit.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(GOLDEN);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// The key of a few words. Each has a multiplier of its own, so the products run side by side.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn key_of<const N: usize>(words: [u64; N]) -> u64 {
    let salts = const {
        let mut salts = [(0, 0); N];
        let mut index = 0;
        while index < N {
            salts[index] = (scramble(2 * index as u64), scramble(2 * index as u64 + 1) | 1);
            index += 1;
        }
        salts
    };
    let mut sum = 0u64;
    for index in 0..N {
        sum = sum.wrapping_add(folded_product(words[index] ^ salts[index].0, salts[index].1));
    }
    folded_product(sum, GOLDEN)
}

/// The key of whatever `value` feeds to `Hash`.
pub(crate) fn hash_key(value: &impl Hash) -> u64 {
    let mut hasher = KeyHasher(0);
    value.hash(&mut hasher);
    hasher.finish()
}

/// Takes integers by value, so that neither byte order nor the width of `usize` shows.
struct KeyHasher(u64);

macro_rules! write_as_word {
    ($($method:ident: $integer:ty),*) => {$(
        #[inline]
        fn $method(&mut self, value: $integer) {
            self.write_u64(value as u64);
        }
    )*};
}

impl Hasher for KeyHasher {
    #[inline]
    fn finish(&self) -> u64 {
        scramble(self.0)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = folded_product(self.0 ^ word ^ 0x2d35_8dcc_aa6c_78a5, GOLDEN);
    }

    #[inline]
    fn write_u128(&mut self, value: u128) {
        self.write_u64(value as u64);
        self.write_u64((value >> 64) as u64);
    }

    write_as_word!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize, write_isize: isize);
}
