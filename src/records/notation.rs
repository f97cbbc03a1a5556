//! What a format supplies to the shared tree.

use alloc::vec::Vec;
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::{
    Error, ErrorKind, Node, Record, ending::Ending, input::Source, reader::Failure, tree::Tree,
};
use crate::{Game, GameState, Rulebook};

/// A format whose records are trees: [`Pgn`](super::pgn::Pgn), [`Pdn`](super::pdn::Pdn) or
/// [`Sgf`](super::sgf::Sgf). This trait is sealed.
///
/// `F::Position` is the position of the format's game: chess, checkers or Go.
///
/// ```
/// use ludorum::records::{Notation, Record, pgn};
///
/// fn positions<F: Notation>(record: &Record<F>) -> Vec<F::Position> {
///     record.positions().map_while(Result::ok).collect()
/// }
///
/// assert_eq!(positions(&"1. e4 e5 *".parse::<pgn::Record>()?).len(), 3);
/// # Ok::<(), ludorum::records::Error>(())
/// ```
pub trait Notation: Dialect {}

impl<F: Dialect> Notation for F {}

pub(super) type MoveOf<F> = <<F as OfGame>::Position as GameState>::Move;

/// The game of a format. This is apart from [`Dialect`] so that other crates can write `F::Position`.
pub trait OfGame {
    type Position: Rulebook;
}

/// The side of [`Notation`] that only the library sees.
pub(crate) trait Dialect: OfGame + Sized + 'static {
    /// What moves are played on as they were recorded.
    type Board: Clone + Send + Sync + UnwindSafe + RefUnwindSafe;
    /// As [`Parse::Memory`](super::reader::Parse::Memory).
    type Memory: Default + Send + Sync;

    /// As [`Parse::parse`](super::reader::Parse::parse).
    fn parse(input: &mut Source<'_>, memory: &mut Self::Memory) -> Result<Option<Tree>, Failure>;

    /// As [`Parse::recover`](super::reader::Parse::recover).
    fn recover(input: &mut Source<'_>, memory: &Self::Memory);

    fn write(record: &Record<Self>) -> Vec<u8>;

    /// The board at the root, and the root's move if it has one.
    fn start(record: &Record<Self>) -> Result<(Self::Board, Option<MoveOf<Self>>), Error>;

    /// Plays a node that is not the root, and gives its move.
    fn play(
        board: &mut Self::Board,
        node: Node<'_, Self>,
    ) -> Result<Option<MoveOf<Self>>, ErrorKind>;

    fn position(board: &Self::Board) -> Result<Self::Position, ErrorKind>;

    /// The number and text of a node's move, for an error.
    fn name_move(node: Node<'_, Self>) -> Option<(u32, Vec<u8>)>;

    /// The start of the game along `line`, which begins at the root.
    fn game_start(line: &[Node<'_, Self>]) -> Result<Self::Position, Error>;

    /// Plays a node, which may be the root, by the rules.
    fn play_in_game(game: &mut Game<Self::Position>, node: Node<'_, Self>)
    -> Result<(), ErrorKind>;

    /// The ending that the record gives, if it gives one that a game can be told of.
    fn ending(record: &Record<Self>) -> Option<Ending>;

    /// Adds a legal move as the last child of `parent`, whose position is `before`.
    fn append(tree: &mut Tree, parent: u32, before: &Self::Position, m: MoveOf<Self>) -> u32;

    /// A tree with the start and result of `game`, and no move.
    fn heading(game: &Game<Self::Position>) -> Tree;

    /// Adds what follows the moves of `game`, the last of which is `node`.
    fn close(_tree: &mut Tree, _node: u32, _game: &Game<Self::Position>) {}
}
