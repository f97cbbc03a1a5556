//! Haeseni chess.

mod api;
mod generator;
mod reference;
mod scene;

use ludorum::haeseni_chess::Position;

use crate::common::under;

fn position(options: &str, text: &str) -> Position {
    under(options, text)
}
