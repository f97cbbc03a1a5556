//! Writing lists.

use core::fmt;

/// Shows `items` with `separator` between them.
pub(crate) fn joined<I>(items: I, separator: &'static str) -> impl fmt::Display
where
    I: IntoIterator<Item: fmt::Display> + Clone,
{
    struct Joined<I>(I, &'static str);

    impl<I: IntoIterator<Item: fmt::Display> + Clone> fmt::Display for Joined<I> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let mut items = self.0.clone().into_iter().enumerate();
            items.try_for_each(|(index, item)| {
                write!(f, "{}{item}", if index == 0 { "" } else { self.1 })
            })
        }
    }

    Joined(items, separator)
}

/// Shows `items` separated by commas, or `-` if there are none.
pub(crate) fn list_or_dash<I>(items: I) -> impl fmt::Display
where
    I: IntoIterator<Item: fmt::Display> + Clone,
{
    struct List<I>(I);

    impl<I: IntoIterator<Item: fmt::Display> + Clone> fmt::Display for List<I> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            match self.0.clone().into_iter().next() {
                Some(_) => joined(self.0.clone(), ",").fmt(f),
                None => f.write_str("-"),
            }
        }
    }

    List(items)
}
