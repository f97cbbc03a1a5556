//! The two sides of a board game.

use core::{fmt::Debug, hash::Hash};

use crate::text::{ParseError, Scanner};

/// What position text needs of an enum that [`side_enum!`] made.
pub(crate) trait TwoSided: Copy + Eq + Hash + Debug {
    const BOTH: [Self; 2];
    /// The letter of each of [`BOTH`](Self::BOTH).
    const LETTERS: &'static str;
    /// What a reader expects where the text names the side to move.
    const EXPECTED: &'static str;

    fn index(self) -> usize {
        usize::from(self != Self::BOTH[0])
    }

    fn letter(self) -> char {
        Self::LETTERS.as_bytes()[self.index()].into()
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::LETTERS.find(letter).map(|index| Self::BOTH[index])
    }

    /// Reads the side to move.
    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        scanner.one_of(Self::LETTERS, Self::EXPECTED).map(|index| Self::BOTH[index])
    }
}

/// Defines the public enum of a game's two sides, each with its letter in position text.
macro_rules! side_enum {
    ($(#[$doc:meta])* $name:ident {
        $(#[$first_doc:meta])* $first:ident = $first_letter:literal,
        $(#[$second_doc:meta])* $second:ident = $second_letter:literal,
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        // Binary formats store a variant by its index, so a game's sides keep their order.
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(rename_all = "kebab-case")
        )]
        pub enum $name {
            $(#[$first_doc])* $first,
            $(#[$second_doc])* $second,
        }

        impl $name {
            /// Both sides, in the order of `side as usize`.
            pub const ALL: [Self; 2] = [Self::$first, Self::$second];

            /// The other side, as `!` gives it.
            #[must_use]
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub const fn other(self) -> Self {
                match self {
                    Self::$first => Self::$second,
                    Self::$second => Self::$first,
                }
            }
        }

        impl $crate::board::TwoSided for $name {
            const BOTH: [Self; 2] = Self::ALL;
            const LETTERS: &'static str = concat!($first_letter, $second_letter);
            const EXPECTED: &'static str =
                concat!("the side to move, `", $first_letter, "` or `", $second_letter, "`");
        }

        impl core::ops::Not for $name {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn not(self) -> Self {
                self.other()
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad([stringify!($first), stringify!($second)][*self as usize])
            }
        }
    };
}
pub(crate) use side_enum;

side_enum! {
    /// White or Black. Which is seat 0 depends on the game, so each game's module has `seat`
    /// and `side` functions.
    Color {
        /// The light pieces.
        White = 'w',
        /// The dark pieces.
        Black = 'b',
    }
}

impl Color {
    /// 0 for White and 1 for Black, for indexing a table. It need not be the colour's seat.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}
