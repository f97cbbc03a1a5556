//! Go through its typed API.

mod dead_stones;
mod generator;
mod handicaps;
mod playouts;
mod recorded;
mod reference;
mod rules;
mod scene;
mod scores;
mod settlement;

use ludorum::go::{Cell, CellSet, Position};

use crate::common::{self, read, under};

/// Black can take at c2, and White may not then take back.
const KO: &str = "5/5/1bw2/bw1w1/1bw2 b - 0 0 0 0";

fn start(rules: &str) -> Position {
    common::start(rules)
}

/// Reads a position, taking its size from the text.
fn position(text: &str, rules: &str) -> Position {
    let size = text.split('/').count();
    under(&format!("size={size},{rules}"), text)
}

fn cell(text: &str) -> Cell {
    read(text)
}

fn cells(text: &str) -> CellSet {
    text.split_whitespace().map(cell).collect()
}
