//! The games that have a position of their own. The crate exports them, and so this module is private.

pub mod bowles;
pub mod glic;
pub mod primero;
