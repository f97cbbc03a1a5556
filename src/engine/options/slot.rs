//! The types in which a game's `Rules` can keep an option.

use crate::engine::Points;

/// Where an option's value is kept.
pub(crate) trait Slot {
    /// `None` for an option that is unset, and so follows from the others.
    fn get(&self) -> Option<i64>;
    /// `value` is one that the option takes.
    fn set(&mut self, value: i64);
}

/// A [`Slot`] whose values are words.
pub(crate) trait Choice: Slot {
    const WORDS: &'static [&'static str];
}

macro_rules! number_slots {
    ($($number:ty),*) => {$(
        impl Slot for $number {
            fn get(&self) -> Option<i64> {
                Some((*self).into())
            }

            fn set(&mut self, value: i64) {
                *self = value as $number;
            }
        }
    )*};
}

number_slots!(u8, u16, u32);

impl Slot for bool {
    fn get(&self) -> Option<i64> {
        Some((*self).into())
    }

    fn set(&mut self, value: i64) {
        *self = value == 1;
    }
}

impl Choice for bool {
    const WORDS: &'static [&'static str] = &["off", "on"];
}

impl Slot for Option<Points> {
    fn get(&self) -> Option<i64> {
        self.map(|points| points.halves().into())
    }

    fn set(&mut self, value: i64) {
        *self = Some(Points::from_halves(value as i32));
    }
}

/// Defines the public enum of an option whose values are words: `Name { Variant = "word", … }`.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $crate::engine::options::Slot for $name {
            fn get(&self) -> Option<i64> {
                Some(*self as i64)
            }

            fn set(&mut self, value: i64) {
                *self = [$(Self::$variant),+][value as usize];
            }
        }

        impl $crate::engine::options::Choice for $name {
            const WORDS: &'static [&'static str] = &[$($word),+];
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(<Self as $crate::engine::options::Choice>::WORDS[*self as usize])
            }
        }
    };
}
pub(crate) use choice;
