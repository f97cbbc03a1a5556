//! The parts of the API that belong to no one game.

mod catalog;
#[path = "../common/mod.rs"]
mod common;
mod conventions;
mod game;
mod tourney;
