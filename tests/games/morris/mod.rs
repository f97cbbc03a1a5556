//! Nine men's morris.

mod api;
mod generator;
mod reference;

use ludorum::nine_mens_morris::{Cell, Position};

use crate::common::{read, under};

fn cell(text: &str) -> Cell {
    read(text)
}

fn position(options: &str, text: &str) -> Position {
    under(options, text)
}
