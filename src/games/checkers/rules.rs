//! The game's options.

use crate::engine::options::{Field, Options, rules_text};

/// The options of checkers, which has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {}

impl Options for Rules {
    fn fields(&mut self, _: &mut dyn FnMut(Field<'_>)) {}
}

rules_text!(Rules);
