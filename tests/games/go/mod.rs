//! Go through its typed API.

mod handicaps;
mod playouts;
mod recorded;
mod reference;
mod rules;
mod scores;

use ludorum::{
    go::{Cell, CellSet, Position},
    prelude::*,
};

fn start(rules: &str) -> Position {
    Position::new(rules.parse().unwrap()).unwrap()
}

/// Reads a position, taking its size from the text.
fn position(text: &str, rules: &str) -> Position {
    let size = text.split('/').count();
    Position::parse(text, format!("size={size},{rules}").parse().unwrap()).unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn cells(text: &str) -> CellSet {
    text.split_whitespace().map(cell).collect()
}

fn played(start: Position, moves: &str) -> Game<Position> {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.apply_text(text).unwrap();
    }
    game
}
