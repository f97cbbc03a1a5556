//! A place at the table.

use core::fmt;

/// A player, known by its place at the table. Seats are numbered from 0 in turn order.
#[doc(alias("player"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Seat(u8);

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(0);
    /// Seat 1.
    pub const SECOND: Self = Self(1);

    /// The seat with this number.
    #[inline]
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The seat's number.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The seat's number, for indexing a slice.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Each seat at a table of `count`, in turn order.
    #[inline]
    pub(crate) fn each(count: u8) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Defines a two-sided game's `seat` and `side` functions, given its sides in turn order.
macro_rules! two_sides {
    ($side:ident: $first:ident, $second:ident) => {
        #[doc = concat!("The seat that plays `side`. [`", stringify!($side), "::", stringify!($first), "`] is seat 0.")]
        #[inline]
        pub const fn seat(side: $side) -> $crate::Seat {
            $crate::Seat::new(side as u8 ^ $side::$first as u8)
        }

        /// The side that `seat` plays, or `None` if it is not at the table.
        #[inline]
        pub const fn side(seat: $crate::Seat) -> Option<$side> {
            match seat.number() {
                0 => Some($side::$first),
                1 => Some($side::$second),
                _ => None,
            }
        }
    };
}
pub(crate) use two_sides;
