//! The numbers of which observations are made.

/// A number of which observations are made: `f32` or `u8`. This trait is sealed.
///
/// Both count pieces and marks alike. A counter is its height above its usual minimum as a `u8`, and that
/// height as a part of its usual range as an `f32`.
pub trait Element: Number + Copy {}

impl Element for f32 {}
impl Element for u8 {}

pub(crate) trait Number {
    const ZERO: Self;
    const ONE: Self;

    fn plus(self, count: u8) -> Self;
    /// A count, given both as a byte and scaled.
    fn either(byte: u8, scaled: f32) -> Self;
}

impl Number for f32 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    #[inline]
    fn plus(self, count: u8) -> Self {
        self + Self::from(count)
    }

    #[inline]
    fn either(_: u8, scaled: f32) -> Self {
        scaled
    }
}

impl Number for u8 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline]
    fn plus(self, count: u8) -> Self {
        self.saturating_add(count)
    }

    #[inline]
    fn either(byte: u8, _: f32) -> Self {
        byte
    }
}
