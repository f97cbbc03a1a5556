//! The game's options.

use crate::engine::options::{Field, Options, choice, rules_text};

choice! {
    /// How the duty to capture is enforced.
    Captures {
        /// A side may pass up a capture, and the opponent may then take off a piece that did.
        Huff = "huff",
        /// Only hops are legal while there is one.
        Forced = "forced",
    }
}

/// The options of alquerque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// `captures`: by huffing, unless set.
    pub captures: Captures,
}

impl Default for Rules {
    fn default() -> Self {
        Self { captures: Captures::Huff }
    }
}

impl Options for Rules {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        let help = "whether a missed capture may be huffed, or is illegal";
        visit(Field::choice("captures", help, &mut self.captures));
    }
}

rules_text!(Rules);
