//! A game with its variations, in any format that has them.

use alloc::vec::Vec;
use core::{fmt, iter, marker::PhantomData, str::FromStr};
use std::io;

use super::{
    Cursor, Error, Node, NodeId, NodeMut, Notation,
    checkpoints::Checkpoints,
    encoding::decode_unlabelled,
    input::Source,
    reader::{self, Failure, Parse},
    tree::{ROOT, Tree},
};
use crate::{Game, GameState};

/// One game of a PGN, PDN or SGF file: a tree of [`Node`]s with all their tags, comments and
/// properties. Each format's module has an alias, such as [`pgn::Record`](super::pgn::Record).
///
/// Reading checks only the format. The moves are checked when positions or a game are asked for.
/// Records are equal if their trees hold the same bytes, however the files were laid out.
///
/// ```
/// use ludorum::records::pgn;
///
/// let record: pgn::Record = "1. e4 e5 (1... c5 {Sicilian}) 2. Nf3 *".parse()?;
/// assert_eq!(record.to_game()?.moves().count(), 3);
/// assert_eq!(pgn::Record::from_bytes(&record.to_bytes())?, record);
/// # Ok::<(), ludorum::records::Error>(())
/// ```
pub struct Record<F> {
    pub(super) tree: Tree,
    /// Any edit that can change a position drops these.
    pub(super) checkpoints: Option<Checkpoints>,
    notation: PhantomData<fn() -> F>,
}

impl<F: Notation> Record<F> {
    pub(super) const fn of(tree: Tree) -> Self {
        Self { tree, checkpoints: None, notation: PhantomData }
    }

    /// A record that starts at `start`, and has no move yet.
    pub fn new(start: F::Position) -> Self {
        Self::from(&Game::new(start))
    }

    /// Reads the first game in `bytes`. A [`Reader`](super::Reader) reads them all.
    ///
    /// # Errors
    /// If there is no game, or it breaks the format or a default limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        reader::first(bytes)
    }

    /// The record as it stands in a file. Text keeps the bytes that [`Text::as_bytes`](super::Text::as_bytes)
    /// gives. Records can be written one after another.
    pub fn to_bytes(&self) -> Vec<u8> {
        F::write(self)
    }

    /// Writes [`to_bytes`](Self::to_bytes) to `out`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_to(&self, mut out: impl io::Write) -> io::Result<()> {
        out.write_all(&self.to_bytes())
    }

    /// The first node. In PGN and PDN it stands before the first move.
    pub const fn root(&self) -> Node<'_, F> {
        Node::new(self, ROOT)
    }

    /// The root, to edit.
    pub const fn root_mut(&mut self) -> NodeMut<'_, F> {
        NodeMut::new(self, ROOT)
    }

    /// The node with this id, if the record has one.
    pub fn node(&self, id: NodeId) -> Option<Node<'_, F>> {
        Some(Node::new(self, id.index_in(&self.tree)?))
    }

    /// The node with this id, to edit.
    pub fn node_mut(&mut self, id: NodeId) -> Option<NodeMut<'_, F>> {
        let index = id.index_in(&self.tree)?;
        Some(NodeMut::new(self, index))
    }

    /// The root, and then the first choice at every fork.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_, F>> + Clone {
        iter::successors(Some(self.root()), |node| node.first_child())
    }

    /// The last node of the main line.
    pub fn end(&self) -> Node<'_, F> {
        Node::new(self, self.tree.main_line_end())
    }

    /// A cursor at the root, to replay any line as it was recorded.
    ///
    /// # Errors
    /// If the record is of a game that the library cannot play, or its start is not valid.
    pub fn cursor(&self) -> Result<Cursor<'_, F>, Error> {
        Cursor::new(self)
    }

    /// The position at each node of the main line, as [`Cursor`] plays it. An error ends the list.
    pub fn positions(&self) -> impl Iterator<Item = Result<F::Position, Error>> {
        let mut next = Some(self.cursor());
        iter::from_fn(move || {
            Some(next.take()?.and_then(|mut cursor| {
                let position = cursor.position()?;
                next = cursor.advance().map(|moved| moved.then_some(cursor)).transpose();
                Ok(position)
            }))
        })
    }

    /// The position at the end of the main line, as [`Cursor`] plays it.
    ///
    /// # Errors
    /// If the start is not valid, or a move cannot be played.
    pub fn final_position(&self) -> Result<F::Position, Error> {
        let mut cursor = self.cursor()?;
        while cursor.advance()? {}
        cursor.position()
    }

    /// The main line as a game: see [`Node::to_game`].
    ///
    /// # Errors
    /// At the first step that the rules forbid, or for an option that cannot be meant.
    pub fn to_game(&self) -> Result<Game<F::Position>, Error> {
        self.end().to_game()
    }

    /// As [`to_game`](Self::to_game), and then ended as the record says if its moves do not end it.
    ///
    /// A loss on time and an arbiter's decision are read from PGN's and PDN's `Termination` and from
    /// SGF's `RE`. Any other win is by resignation, and any other draw by claim or else by agreement.
    ///
    /// ```
    /// use ludorum::{prelude::*, records::pgn};
    ///
    /// let record: pgn::Record = "[Termination \"time forfeit\"] 1. e4 1-0".parse()?;
    /// assert_eq!(record.to_game()?.outcome(), None);
    /// let outcome = record.to_game_with_result()?.outcome();
    /// assert_eq!(outcome, Some(Outcome::win(Seat::FIRST, Reason::Timeout)));
    /// # Ok::<(), ludorum::records::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`to_game`](Self::to_game).
    pub fn to_game_with_result(&self) -> Result<Game<F::Position>, Error> {
        let mut game = self.to_game()?;
        F::ending(self).map_or(Ok(()), |ending| ending.apply(&mut game))?;
        Ok(game)
    }
}

/// Keeps the game's start, options, moves and result. The formats have no place for its
/// [`Limits`](crate::Limits).
impl<F: Notation> From<&Game<F::Position>> for Record<F> {
    fn from(game: &Game<F::Position>) -> Self {
        let (mut tree, mut node, mut position) = (F::heading(game), ROOT, game.start().clone());
        for m in game.moves() {
            node = F::append(&mut tree, node, &position, m);
            position.apply_unchecked(m);
        }
        F::close(&mut tree, node, game);
        Self::of(tree)
    }
}

impl<F: Notation> Default for Record<F>
where
    F::Position: Default,
{
    fn default() -> Self {
        Self::new(F::Position::default())
    }
}

impl<F: Notation> Parse for Record<F> {
    type Memory = F::Memory;

    fn parse(input: &mut Source<'_>, memory: &mut F::Memory) -> Result<Option<Self>, Failure> {
        Ok(F::parse(input, memory)?.map(Self::of))
    }

    fn recover(input: &mut Source<'_>, memory: &F::Memory) {
        F::recover(input, memory);
    }
}

impl<F: Notation> FromStr for Record<F> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_bytes(text.as_bytes())
    }
}

/// Shows [`to_bytes`](Record::to_bytes), read as UTF-8 or else as Windows-1252. Save the bytes, not
/// this, where a record may be in another encoding.
impl<F: Notation> fmt::Display for Record<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&decode_unlabelled(&self.to_bytes()))
    }
}

impl<F: Notation> fmt::Debug for Record<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Record").field(&decode_unlabelled(&self.to_bytes())).finish()
    }
}

impl<F> Clone for Record<F> {
    fn clone(&self) -> Self {
        Self { tree: self.tree.clone(), checkpoints: None, notation: PhantomData }
    }
}

impl<F> PartialEq for Record<F> {
    fn eq(&self, other: &Self) -> bool {
        self.tree == other.tree
    }
}

impl<F> Eq for Record<F> {}
