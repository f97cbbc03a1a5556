//! The Smart Game Format, FF\[4\], for [`go`]. Older versions are read too.
//!
//! ```
//! use ludorum::records::sgf;
//!
//! let record: sgf::Record = "(;SZ[5]KM[0.5]PB[Alder];B[cc];W[])".parse()?;
//! assert_eq!(record.root().property("PB").unwrap(), "Alder");
//! assert_eq!(record.rules()?.to_string(), "size=5,komi=0.5");
//! assert_eq!(record.final_position()?.to_string(), "5/5/2b2/5/5 b - 0 0 1 0");
//! # Ok::<(), ludorum::records::Error>(())
//! ```

mod board;
mod edit;
mod komi;
mod names;
mod options;
mod play;
mod points;
mod read;
mod result;
mod rule_set;
mod start;
mod value;
mod write;

use alloc::vec::Vec;

pub(super) use start::{starts_game, starts_unopened_game};

use super::{
    Error, ErrorKind,
    ending::Ending,
    input::Source,
    notation::{Dialect, OfGame},
    reader::Failure,
    tree::Tree,
};
use crate::{Game, go};

/// Names the format in the types that it shares with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sgf {}

/// One game of an SGF file.
pub type Record = super::Record<Sgf>;

/// The games of an SGF file, one at a time.
pub type Reader<R> = super::Reader<Record, R>;

type Node<'a> = super::Node<'a, Sgf>;

impl OfGame for Sgf {
    type Position = go::Position;
}

impl Dialect for Sgf {
    type Board = board::Board;
    type Memory = bool;

    fn parse(input: &mut Source<'_>, found_unclosed: &mut bool) -> Result<Option<Tree>, Failure> {
        read::parse(input, found_unclosed)
    }

    fn recover(input: &mut Source<'_>, _: &bool) {
        input.skip_to(start::starts_root);
    }

    fn write(record: &Record) -> Vec<u8> {
        write::write(&record.tree)
    }

    fn start(record: &Record) -> Result<(board::Board, Option<go::Move>), Error> {
        play::at_root(record)
    }

    fn play(board: &mut board::Board, node: Node<'_>) -> Result<Option<go::Move>, ErrorKind> {
        board.play(node)
    }

    fn position(board: &board::Board) -> Result<go::Position, ErrorKind> {
        board.position()
    }

    fn name_move(node: Node<'_>) -> Option<(u32, Vec<u8>)> {
        let (_, name, value) = points::moves(node).next()?;
        let number = node.ancestors().filter(|&node| points::moves(node).next().is_some()).count();
        Some((number as u32, [name.as_bytes(), b"[", value, b"]"].concat()))
    }

    fn game_start(line: &[Node<'_>]) -> Result<go::Position, Error> {
        play::game_start(line)
    }

    fn play_in_game(game: &mut Game<go::Position>, node: Node<'_>) -> Result<(), ErrorKind> {
        play::play_in_game(game, node)
    }

    fn ending(record: &Record) -> Option<Ending> {
        result::read_ending(record)
    }

    fn append(tree: &mut Tree, parent: u32, before: &go::Position, m: go::Move) -> u32 {
        write::append(tree, parent, before, m)
    }

    fn heading(game: &Game<go::Position>) -> Tree {
        write::heading(game)
    }

    fn close(tree: &mut Tree, node: u32, game: &Game<go::Position>) {
        result::mark_territory(tree, node, game);
    }
}
