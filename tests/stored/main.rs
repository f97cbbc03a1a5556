//! The stored forms of every game's own types: JSON, a binary format and records.

#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod endings;
mod formats;
mod games;
mod golden;
mod scenes;
mod seasons;
mod validation;
mod values;
