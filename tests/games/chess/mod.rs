//! Chess and its variants, through their typed API.

mod chess960;
mod epd;
mod generator;
mod medieval;
mod notation;
mod numbers;
mod queries;
mod reference;
mod refusals;
mod scenes;

use ludorum::chess::{Cell, CellSet, Move, Position};

use crate::common::read;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn position(fen: &str) -> Position {
    read(fen)
}

fn uci(text: &str) -> Move {
    read(text)
}

fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(read::<Cell>).collect()
}
