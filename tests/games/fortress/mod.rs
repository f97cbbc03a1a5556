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
mod views;

use std::{fmt::Debug, str::FromStr};

use ludorum::{fortress::CellSet, prelude::*};

/// Whatever `text` names: a cell, a move, a position or rules.
fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap_or_else(|why| panic!("`{text}`: {why:?}"))
}

fn cells(text: &str) -> CellSet {
    text.split_whitespace().map(read).collect()
}

fn under<P: Rulebook<Rules: FromStr<Err: Debug>>>(rules: &str, text: &str) -> P {
    P::parse(text, read(rules)).unwrap_or_else(|why| panic!("`{text}`: {why}"))
}

fn after<P: GameState>(start: P, moves: &str) -> Game<P> {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.apply_text(text).unwrap_or_else(|why| panic!("{text}: {why}"));
    }
    game
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
