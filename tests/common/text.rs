//! Values, positions and games from their texts.

use std::{fmt::Debug, str::FromStr};

use ludorum::{
    catalog::{self, AnyGame},
    prelude::*,
};

/// Whatever `text` names: a cell, a move, a position or rules.
pub fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap_or_else(|why| panic!("`{text}`: {why:?}"))
}

pub fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn sorted_texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    let mut texts = texts(items);
    texts.sort();
    texts
}

pub fn start<P: Rulebook<Rules: FromStr<Err: Debug>>>(options: &str) -> P {
    P::new(read(options)).unwrap()
}

/// The position that `text` is under these options.
pub fn under<P: Rulebook<Rules: FromStr<Err: Debug>>>(options: &str, text: &str) -> P {
    P::parse(text, read(options)).unwrap_or_else(|why| panic!("`{text}`: {why}"))
}

/// A game of the catalog, from its start unless there is a position.
pub fn any_game(spec: &str, position: Option<&str>) -> Result<AnyGame, String> {
    match position {
        Some(text) => catalog::start_from(spec, text).map_err(|why| why.to_string()),
        None => catalog::start(spec).map_err(|why| why.to_string()),
    }
}

/// Plays moves that are parted by spaces.
pub fn play<P: GameState>(game: &mut Game<P>, moves: &str) {
    for text in moves.split_whitespace() {
        game.apply_text(text).unwrap_or_else(|why| panic!("{text}: {why}"));
    }
}

pub fn after<P: GameState>(start: P, moves: &str) -> Game<P> {
    let mut game = Game::new(start);
    play(&mut game, moves);
    game
}
