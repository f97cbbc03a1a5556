//! A game's options, described once for specs, serde, validation and the catalog.

mod define;
mod slot;
mod values;

use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

pub(crate) use define::{hyphenated, rules};
pub(crate) use slot::{Choice, Slot, choice};
pub(crate) use values::Bound;
pub use values::Values;

use crate::{engine::RulesError, text::excerpt};

/// A set of options, such as a game's `Rules`.
pub(crate) trait Options: Copy + Default {
    /// Calls `visit` with each option, always in the same order.
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>));
}

/// One option of a set, with a handle on its value.
pub(crate) struct Field<'a> {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) values: Values,
    /// What an unset option usually comes to.
    pub(crate) usual: &'static str,
    slot: &'a mut dyn Slot,
}

impl<'a> Field<'a> {
    pub(crate) fn new(
        name: &'static str,
        help: &'static str,
        slot: &'a mut dyn Slot,
        values: Values,
    ) -> Self {
        Self { name, help, values, usual: "", slot }
    }

    /// An option kept as a `bool` (`off`, `on`) or as an enum made by [`choice!`].
    pub(crate) fn choice<C: Choice>(
        name: &'static str,
        help: &'static str,
        slot: &'a mut C,
    ) -> Self {
        Self::new(name, help, slot, Values::Words(C::WORDS))
    }

    pub(crate) fn number(
        name: &'static str,
        help: &'static str,
        slot: &'a mut dyn Slot,
        range: RangeInclusive<i64>,
    ) -> Self {
        Self::new(name, help, slot, Values::Whole(range))
    }

    /// Names the default of an option that is kept as an `Option`.
    pub(crate) fn usually(self, usual: &'static str) -> Self {
        Self { usual, ..self }
    }

    pub(crate) fn text(&self) -> Option<String> {
        self.slot.get().map(|value| self.values.write(value))
    }

    pub(crate) fn read(&mut self, text: &str) -> Result<(), RulesError> {
        self.slot.set(self.values.read(text).ok_or_else(|| self.refuse(text))?);
        Ok(())
    }

    fn refuse(&self, text: &str) -> RulesError {
        RulesError::UnknownValue {
            option: self.name,
            value: excerpt(text),
            known: self.values.clone(),
        }
    }
}

/// Tests that each option of a typed `Rules` has a value that a spec could give it.
pub(crate) fn check_ranges(mut options: impl Options) -> Result<(), RulesError> {
    let mut result = Ok(());
    options.fields(&mut |field| {
        if let Some(value) =
            field.slot.get().filter(|&value| result.is_ok() && !field.values.contains(value))
        {
            result = Err(field.refuse(&field.values.write(value)));
        }
    });
    result
}

pub(crate) fn names(mut options: impl Options) -> Vec<&'static str> {
    let mut names = Vec::new();
    options.fields(&mut |field| names.push(field.name));
    names
}

/// The options whose values differ from those in `defaults`, as text.
pub(crate) fn changed<O: Options>(mut options: O, mut defaults: O) -> Vec<(&'static str, String)> {
    let mut usual = Vec::new();
    defaults.fields(&mut |field| usual.push(field.slot.get()));
    let mut usual = usual.into_iter();
    let mut changed = Vec::new();
    options.fields(&mut |field| {
        if usual.next() != Some(field.slot.get()) {
            changed.extend(field.text().map(|text| (field.name, text)));
        }
    });
    changed
}

/// Gives a `Rules` type its text (`size=9,komi=5.5`, defaults left out) and its serde form.
macro_rules! rules_text {
    ($([$($generics:tt)*])? $rules:path) => {
        impl<$($($generics)*)?> core::fmt::Display for $rules {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let changed = $crate::engine::options::changed(*self, Self::default());
                f.pad(&$crate::engine::spec::write_options(&changed))
            }
        }

        impl<$($($generics)*)?> core::str::FromStr for $rules {
            type Err = $crate::RulesError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::engine::spec::read_options(text)
            }
        }

        $crate::text::serde_as_text!($([$($generics)*])? $rules);
    };
}
pub(crate) use rules_text;
