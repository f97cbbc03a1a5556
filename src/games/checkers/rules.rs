//! The options of checkers.

use crate::engine::options::rules;

rules! {
    /// The options of checkers, which has none.
    pub struct Rules {}
}
