//! The hunts: one hunter that hops, against many prey that try to pen it.

mod check;
mod movegen;
mod position;
mod rulebook;
mod rules;
mod setup;
mod side;
mod state;

pub use position::Hunt;
pub use rules::HuntRules;
pub(super) use rules::{HUNT, Terms, Variant};
pub use side::{Side, seat, side};
