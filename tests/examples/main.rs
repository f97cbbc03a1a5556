//! The examples, run as programs. `replay` is tested with the records, and `referee` on the vectors too.

#[path = "../common/mod.rs"]
mod common;
mod gtp;
mod play;
mod protocol;
mod short;
mod tourney;
mod uci;
