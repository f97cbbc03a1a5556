//! Chess and medieval chess, through their typed API.

mod generator;
mod medieval;
mod notation;
mod queries;
mod reference;
mod refusals;

use ludorum::chess::{Cell, CellSet, Move, Position};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn uci(text: &str) -> Move {
    text.parse().unwrap()
}

fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(|name| name.parse::<Cell>().unwrap()).collect()
}

fn texts(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let mut texts: Vec<_> = moves.into_iter().map(|m| m.to_string()).collect();
    texts.sort();
    texts
}
