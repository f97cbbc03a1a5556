//! The fortress family, and progressive and blind play.

mod blind;
mod boards;
mod generator;
mod layouts;
mod odds;
mod progressive;
mod queries;
mod reference;
mod refusals;
mod scenes;
mod set_ups;
mod views;

use ludorum::fortress::CellSet;

use crate::common::read;

fn cells(text: &str) -> CellSet {
    text.split_whitespace().map(read).collect()
}
