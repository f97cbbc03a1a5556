//! Each family of games through its typed API, and against a plain model of its rules.
//!
//! A new family is a module here, since every further test binary lengthens the build.
//! `morris/` is a small one to follow: `reference.rs` has the model, `generator.rs` holds the
//! library to it, and `api.rs` tests texts, queries and refusals.
//!
//! `cargo test --test games morris::` runs one family's tests.

mod cards;
mod checkers;
mod chess;
#[path = "../common/mod.rs"]
mod common;
mod fortress;
mod forwarding;
mod go;
mod haeseni;
mod lined;
mod morris;
mod stakes;
mod tafl;
