//! Roots and logarithms that `core` lacks, and that are the same on every platform.

/// The square root of a number that is not negative, to four figures.
#[inline]
pub(super) fn square_root(number: f32) -> f32 {
    // Halving the exponent gives a first guess for Newton's method.
    let guess = f32::from_bits((number.to_bits() >> 1) + 0x1fc0_0000);
    let better = 0.5 * (guess + number / guess);
    0.5 * (better + number / better)
}

/// 256 times the binary logarithm of a positive number, with straight lines between the powers of two.
#[inline]
pub(super) fn scaled_log2(number: u32) -> i32 {
    ((number as f32).to_bits() >> 15) as i32 - (127 << 8)
}

#[inline]
pub(super) fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    square_root((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))
}
