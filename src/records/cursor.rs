//! Replaying a record as it was written.

use core::fmt;

use super::{Error, Node, Notation, Record, notation::MoveOf};

/// A node of a record with its position. Clone it at a fork to follow more than one line.
///
/// It plays what was recorded, where a [`Game`](crate::Game) would refuse: null moves, moves past a
/// draw, set-ups in mid-game and, in Go, ko violations, suicides and moves out of turn.
///
/// ```
/// use ludorum::records::pgn;
///
/// let record: pgn::Record = "1. e4 (1. d4) *".parse()?;
/// let mut cursor = record.cursor()?;
/// assert!(cursor.enter(1)?);
/// assert_eq!(cursor.last_move().unwrap().to_string(), "d2d4");
/// # Ok::<(), ludorum::records::Error>(())
/// ```
pub struct Cursor<'a, F: Notation> {
    node: Node<'a, F>,
    board: F::Board,
    last_move: Option<MoveOf<F>>,
}

impl<'a, F: Notation> Cursor<'a, F> {
    pub(super) fn new(record: &'a Record<F>) -> Result<Self, Error> {
        let (board, last_move) = F::start(record)?;
        Ok(Self { node: record.root(), board, last_move })
    }

    /// The node that was played last.
    pub const fn node(&self) -> Node<'a, F> {
        self.node
    }

    /// That node's move, unless it has none or a null move.
    pub const fn last_move(&self) -> Option<MoveOf<F>> {
        self.last_move
    }

    /// The position after that node.
    ///
    /// # Errors
    /// If set-up stones in Go have left a group with no liberty.
    #[inline]
    pub fn position(&self) -> Result<F::Position, Error> {
        F::position(&self.board).map_err(|kind| self.node.error(kind))
    }

    /// Plays the next node of this line, and says whether there was one.
    ///
    /// # Errors
    /// If it cannot be played. The cursor is then unchanged.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, Error> {
        self.node.first_child().map_or(Ok(false), |child| self.play(child).map(|()| true))
    }

    /// Plays one of the node's [`children`](Node::children), and says whether there was one. Choice 0
    /// continues this line, and 1 enters the first variation.
    ///
    /// # Errors
    /// If it cannot be played. The cursor is then unchanged.
    pub fn enter(&mut self, choice: usize) -> Result<bool, Error> {
        let child = self.node.children().nth(choice);
        child.map_or(Ok(false), |child| self.play(child).map(|()| true))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn play(&mut self, child: Node<'a, F>) -> Result<(), Error> {
        self.last_move = F::play(&mut self.board, child).map_err(|kind| child.error(kind))?;
        self.node = child;
        Ok(())
    }
}

impl<F: Notation> Clone for Cursor<'_, F> {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), ..*self }
    }
}

impl<F: Notation> fmt::Debug for Cursor<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cursor").field("node", &self.node).finish_non_exhaustive()
    }
}
