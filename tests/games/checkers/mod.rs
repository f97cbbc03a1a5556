//! Checkers.

mod api;
mod generator;
mod reference;
mod scene;

use ludorum::checkers::{Cell, Position};

use crate::common::read;

fn cell(number: u8) -> Cell {
    Cell::from_number(number).unwrap()
}

fn position(text: &str) -> Position {
    read(text)
}
