//! The parts of the API that belong to no one game.

mod catalog;
mod conventions;
mod game;
mod tourney;
