//! The macro in which a game states each of its options once.

/// Defines a game's `Rules`, with their defaults, documentation, text, serde form and catalog entries.
///
/// ```text
/// rules! {
///     /// The options of this game.
///     pub struct Rules {
///         flying: bool = true => "whether a side with three pieces moves to any empty point",
///         /// A comment here adds to the help.
///         max_raises: u8 = 3, in 0..=9 => "how often a bet can be raised",
///         komi: Option<Points> = None, in LOWEST..=HIGHEST, usually "6.5" => "what White is given",
///     }
/// }
/// ```
///
/// An option with no range is a `bool` or an enum made by [`choice!`](super::choice). In a spec, its
/// name has hyphens for underscores. `Rules<V: Variant>` lets defaults and ranges depend on `V`.
macro_rules! rules {
    (
        $(#[$attribute:meta])*
        pub struct $rules:ident $(<$variant:ident: $bound:path>)? {$(
            $(#[$more:meta])*
            $name:ident: $type:ty = $default:expr $(, in $range:expr $(, usually $usual:literal)?)?
                => $help:literal,
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct $rules $(<$variant: $bound>)? {
            $(
                #[doc = concat!("Sets ", $help, ". The default is `", stringify!($default), "`.")]
                $($(#[doc = concat!("That usually comes to ", $usual, ".")])?)?
                #[doc = ""]
                $(#[$more])*
                pub $name: $type,
            )*
            $(variant: core::marker::PhantomData<$variant>,)?
        }

        #[allow(clippy::derivable_impls, reason = "that depends on the game's defaults")]
        impl $(<$variant: $bound>)? Default for $rules $(<$variant>)? {
            #[inline]
            fn default() -> Self {
                Self { $($name: $default,)* $(variant: core::marker::PhantomData::<$variant>,)? }
            }
        }

        impl $(<$variant: $bound>)? $crate::engine::options::Options for $rules $(<$variant>)? {
            #[inline]
            fn fields(&mut self, _visit: &mut dyn FnMut($crate::engine::options::Field<'_>)) {$({
                const NAME: &str = stringify!($name);
                const BYTES: [u8; NAME.len()] = $crate::engine::options::hyphenated(NAME);
                const IN_SPECS: &str = match str::from_utf8(&BYTES) {
                    Ok(name) => name,
                    Err(_) => NAME,
                };
                _visit($crate::engine::options::rules!(
                    @field IN_SPECS, $help, &mut self.$name $(, $range $(, $usual)?)?
                ));
            })*}
        }

        $crate::engine::options::rules_text!($([$variant: $bound])? $rules $(<$variant>)?);
    };
    (@field $name:expr, $help:expr, $slot:expr) => {
        $crate::engine::options::Field::choice($name, $help, $slot)
    };
    (@field $name:expr, $help:expr, $slot:expr, $range:expr $(, $usual:expr)?) => {
        $crate::engine::options::Field::new($name, $help, $slot, $crate::engine::options::Bound::values($range))
            $(.usually($usual))?
    };
}
pub(crate) use rules;

/// The bytes of `name`, with a hyphen for each underscore.
pub(crate) const fn hyphenated<const N: usize>(name: &str) -> [u8; N] {
    let (mut bytes, mut index) = ([b'-'; N], 0);
    while index < N {
        if name.as_bytes()[index] != b'_' {
            bytes[index] = name.as_bytes()[index];
        }
        index += 1;
    }
    bytes
}
