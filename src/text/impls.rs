//! The traits that follow from a value's text: `FromStr`, `Debug` and serde.

/// Implements `FromStr` by the type's `read`, which takes a `Scanner`, and stores it as that text.
/// `from_text!(Move, Debug)` also makes `Debug` write that text.
macro_rules! from_text {
    ($([$($generics:tt)*])? $type:path, Debug) => {
        $crate::text::from_text!($([$($generics)*])? $type);
        $crate::text::debug_as_text!($([$($generics)*])? $type);
    };
    ($([$($generics:tt)*])? $type:path) => {
        impl<$($($generics)*)?> core::str::FromStr for $type {
            type Err = $crate::ParseError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::text::Scanner::whole(text, Self::read)
            }
        }

        $crate::text::serde_as_text!($([$($generics)*])? $type);
    };
}
pub(crate) use from_text;

/// Implements `Debug` as `Display`, for a type whose fields would tell a reader less than its text.
macro_rules! debug_as_text {
    ($([$($generics:tt)*])? $type:path) => {
        impl<$($($generics)*)?> core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use debug_as_text;

/// Implements both serde traits by two functions, if the `serde` feature is on.
macro_rules! serde_with {
    ([$($generics:tt)*] $type:path, $serialize:path, $deserialize:path) => {
        #[cfg(feature = "serde")]
        impl<$($generics)*> ::serde::Serialize for $type {
            fn serialize<Ser: ::serde::Serializer>(&self, serializer: Ser) -> Result<Ser::Ok, Ser::Error> {
                $serialize(self, serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de, $($generics)*> ::serde::Deserialize<'de> for $type {
            fn deserialize<De: ::serde::Deserializer<'de>>(deserializer: De) -> Result<Self, De::Error> {
                $deserialize(deserializer)
            }
        }
    };
}
pub(crate) use serde_with;

/// Stores a type as the string that its `Display` writes and its `FromStr` reads.
macro_rules! serde_as_text {
    ($([$($generics:tt)*])? $type:path) => {
        $crate::text::serde_with!(
            [$($($generics)*)?] $type, $crate::text::serialize_text, $crate::text::deserialize_text
        );
    };
}
pub(crate) use serde_as_text;

#[cfg(feature = "serde")]
pub(crate) fn serialize_text<S: serde::Serializer>(
    value: &impl core::fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

#[cfg(feature = "serde")]
pub(crate) fn deserialize_text<
    'de,
    T: core::str::FromStr<Err: core::fmt::Display>,
    D: serde::Deserializer<'de>,
>(
    deserializer: D,
) -> Result<T, D::Error> {
    let text: alloc::string::String = serde::Deserialize::deserialize(deserializer)?;
    text.parse().map_err(serde::de::Error::custom)
}
