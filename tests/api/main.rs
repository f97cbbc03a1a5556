//! The parts of the API that belong to no one game.

mod catalog;
#[path = "../common/mod.rs"]
mod common;
mod conventions;
mod diagrams;
mod encoding;
mod endings;
mod game;
mod move_text;
mod properties;
mod tourney;
