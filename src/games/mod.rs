//! The games: a folder for each family, and a public module for each game.
//!
//! A family is public itself where its games share generic types.

mod card_games;
pub mod checkers;
pub mod chess;
pub mod chess960;
pub mod fortress;
pub mod go;
mod haeseni;
pub mod lined;
pub mod medieval_chess;
mod morris;
pub mod stakes;
pub mod tafl;
mod wrappers;

pub use card_games::{cards, deuces, hearts};
pub use fortress::variants::*;
pub use haeseni::haeseni_chess;
pub use lined::variants::{alquerque, fox_and_geese, hound_and_hare};
pub use morris::nine_mens_morris;
pub use stakes::{
    dice::{in_and_in, thirty_one, three_throws},
    variants::{bowles, glic, primero},
};
pub use tafl::variants::{brandubh, hnefatafl, tablut, tawlbwrdd};
pub use wrappers::{
    Blind, ChessLike, Progressive, blind, kriegspiel, progressive, progressive_chess,
};
