//! The options of alquerque.

use crate::engine::options::{choice, rules};

choice! {
    /// How the duty to capture is enforced.
    Captures {
        /// A side may pass up a capture, and the opponent may then take off a piece that did.
        Huff = "huff",
        /// Only hops are legal while there is one.
        Forced = "forced",
    }
}

rules! {
    /// The options of alquerque.
    pub struct Rules {
        captures: Captures = Captures::Huff => "whether a missed capture may be huffed, or is illegal",
    }
}
