//! Exact scores.

use core::{fmt, ops, str::FromStr};

use crate::text::{ParseError, Scanner, debug_as_text};

/// An exact number of points, whole or half. Arithmetic saturates.
///
/// ```
/// use ludorum::Points;
///
/// let komi: Points = "6.5".parse()?;
/// assert_eq!((Points::new(10) - komi).to_string(), "3.5");
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(i32);

impl Points {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// A whole number of points.
    pub const fn new(whole: i32) -> Self {
        Self(whole.saturating_mul(2))
    }

    /// A number of half points: 13 is 6.5.
    pub const fn from_halves(halves: i32) -> Self {
        Self(halves)
    }

    /// The number of half points.
    pub const fn halves(self) -> i32 {
        self.0
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.0) / 2.0
    }
}

impl ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Points {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl ops::Neg for Points {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl core::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl FromStr for Points {
    type Err = ParseError;

    /// Reads `7`, `-0.5`, `.5` or `6.50`, digit by digit so that nothing is rounded.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |number: &str| {
            let digits = number.strip_prefix(['-', '+']).unwrap_or(number);
            let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
            if !whole.bytes().all(|byte| byte.is_ascii_digit()) || whole.len() + fraction.len() == 0
            {
                return None;
            }
            let half =
                ["", "5"].iter().position(|&known| known == fraction.trim_end_matches('0'))?;
            let whole: u32 = if whole.is_empty() { 0 } else { whole.parse().ok()? };
            let halves = i64::from(whole) * 2 + half as i64;
            i32::try_from(if number.starts_with('-') { -halves } else { halves }).ok()
        };
        read(text.trim()).map(Self).ok_or_else(|| Scanner::new(text).error("a multiple of 0.5"))
    }
}

crate::text::serde_as_text!(Points);

debug_as_text!(Points);
