//! Reading, writing and replaying records.

#[path = "../common/mod.rs"]
mod common;
mod cut;
mod editing;
mod endings;
mod files;
mod limits;
mod native;
mod other_programs;
mod pdn;
mod pgn;
mod replay;
mod sgf;
mod unknown_words;

use ludorum::{
    prelude::*,
    records::{AnyReader, Error, ErrorKind},
};

/// The last position of each game, or its error.
fn ends(bytes: impl AsRef<[u8]>) -> Vec<String> {
    ends_of(AnyReader::new(bytes.as_ref()))
}

fn ends_of(reader: AnyReader<impl std::io::Read>) -> Vec<String> {
    let ends = reader.map(|record| record?.final_position());
    ends.map(|end| end.map_or_else(|error| format!("error: {error}"), |end| end.to_string()))
        .collect()
}

/// The last position of a file that has one good game.
#[track_caller]
fn end(bytes: impl AsRef<[u8]>) -> String {
    let [end] = ends(bytes).try_into().unwrap();
    assert!(!end.starts_with("error"), "{end}");
    end
}

/// The game's own reason for refusing a move.
#[track_caller]
fn reason<E: std::error::Error + 'static>(error: &Error) -> &E {
    match error.kind() {
        ErrorKind::Refused(ludorum::GameError::Illegal(why)) => why.downcast_ref().unwrap(),
        other => panic!("{other}"),
    }
}

fn play_on<P: GameState>(mut game: Game<P>, moves: u32, seed: u64) -> Game<P> {
    common::play_randomly(&mut game, moves, &mut SeededRng::new(seed));
    game
}

/// A game with no history, that starts where `opening` random moves lead.
fn late_start<P: GameState>(start: P, opening: u32, seed: u64) -> Game<P> {
    Game::new(play_on(Game::new(start), opening, seed).position().clone())
}
