//! Handles on the nodes of a record.

use alloc::vec::Vec;
use core::{fmt, iter};

use super::{
    Error, ErrorKind, Notation, Record,
    notation::MoveOf,
    tree::{Item, Tree},
};
use crate::{Game, GameError, GameState, Limits, Reason};

/// No move's text, with its property's name, is longer.
const MOVE_BYTES: usize = 32;

/// Names a node of one record and of its clones, without borrowing it. Edits leave it valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub(super) fn index_in(self, tree: &Tree) -> Option<u32> {
        ((self.0 as usize) < tree.node_count()).then_some(self.0)
    }
}

/// A point in a [`Record`]: a move with its annotations or, in SGF, any set of properties.
pub struct Node<'a, F> {
    pub(super) record: &'a Record<F>,
    pub(super) index: u32,
}

impl<'a, F: Notation> Node<'a, F> {
    pub(super) const fn new(record: &'a Record<F>, index: u32) -> Self {
        Self { record, index }
    }

    #[inline]
    pub(super) const fn tree(self) -> &'a Tree {
        &self.record.tree
    }

    pub(super) fn items(self) -> impl Iterator<Item = &'a Item> + Clone {
        self.tree().items(self.index)
    }

    /// The id by which [`Record::node_mut`] finds this node.
    pub const fn id(self) -> NodeId {
        NodeId(self.index)
    }

    /// The node before this one, unless it is the root.
    pub fn parent(self) -> Option<Self> {
        Some(Self { index: self.tree().parent(self.index)?, ..self })
    }

    /// The node that continues this line.
    #[inline]
    pub fn first_child(self) -> Option<Self> {
        Some(Self { index: self.tree().first_child(self.index)?, ..self })
    }

    /// The node that continues this line, and then the first node of each variation.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        Children { parent: self, next: self.first_child(), passed: 0 }
    }

    /// The line of the file that the node was read from, counted from 1.
    pub fn line_number(self) -> Option<u64> {
        self.tree().line(self.tree().word(self.index))
    }

    /// The position after this node, as a [`Cursor`](super::Cursor) plays it. This replays from the
    /// root, so use a cursor to visit many nodes.
    ///
    /// # Errors
    /// If the start is not valid, or a move on the way cannot be played.
    pub fn position(self) -> Result<F::Position, Error> {
        let mut cursor = self.record.cursor()?;
        self.path().into_iter().skip(1).try_for_each(|node| cursor.play(node))?;
        cursor.position()
    }

    /// The line from the root to this node, as a game that keeps to the rules.
    ///
    /// The recorded result changes nothing. The game has its default [`Limits`], or none if the
    /// record was played on past one of them. It stops where insufficient material or two passes end
    /// it, if the record has only more chess moves or passes.
    ///
    /// # Errors
    /// At the first step that the rules forbid, or for an option that cannot be meant.
    pub fn to_game(self) -> Result<Game<F::Position>, Error> {
        let line = self.path();
        let start = F::game_start(&line)?;
        let play = |mut game: Game<F::Position>| {
            for &node in &line {
                if game.outcome().is_some_and(|end| end.reason() == Reason::DeadMaterial) {
                    // The moves that are left must still be ones that can be played.
                    self.position()?;
                    break;
                }
                F::play_in_game(&mut game, node).map_err(|kind| node.error(kind))?;
            }
            Ok::<_, Error>(game)
        };
        play(Game::new(start.clone())).or_else(|error| match error.kind() {
            ErrorKind::Refused(GameError::Over(end))
                if matches!(end.reason(), Reason::Quiet | Reason::Repetition) =>
            {
                play(Game::with_limits(start, Limits::NONE))
            }
            _ => Err(error),
        })
    }

    /// This node, its parent, and so on to the root.
    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| node.parent())
    }

    fn path(self) -> Vec<Self> {
        let mut path: Vec<_> = self.ancestors().collect();
        path.reverse();
        path
    }

    #[cold]
    pub(super) fn error(self, kind: ErrorKind) -> Error {
        let error = Error::new(self.line_number(), kind);
        match F::name_move(self) {
            Some((number, text)) => error.at_move(number, &text),
            None => error,
        }
    }
}

impl<F> Clone for Node<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for Node<'_, F> {}

impl<F> fmt::Debug for Node<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.index).finish()
    }
}

/// A node's children. It skips to any of them at once, as a [`Cursor`](super::Cursor) enters each by number.
struct Children<'a, F> {
    parent: Node<'a, F>,
    next: Option<Node<'a, F>>,
    passed: usize,
}

impl<'a, F: Notation> Iterator for Children<'a, F> {
    type Item = Node<'a, F>;

    fn next(&mut self) -> Option<Self::Item> {
        let node = self.next?;
        self.next = node.tree().next_sibling(node.index).map(|index| Node { index, ..node });
        self.passed += 1;
        Some(node)
    }

    fn nth(&mut self, count: usize) -> Option<Self::Item> {
        self.passed = self.passed.saturating_add(count);
        let child = self.parent.tree().child(self.parent.index, self.passed);
        self.next = child.map(|index| Node { index, ..self.parent });
        self.next()
    }
}

impl<F> Clone for Children<'_, F> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// A [`Node`] that can be edited.
pub struct NodeMut<'a, F> {
    pub(super) record: &'a mut Record<F>,
    pub(super) index: u32,
}

impl<'a, F: Notation> NodeMut<'a, F> {
    pub(super) const fn new(record: &'a mut Record<F>, index: u32) -> Self {
        Self { record, index }
    }

    /// The node, to read.
    pub const fn as_node(&self) -> Node<'_, F> {
        Node::new(self.record, self.index)
    }

    /// Adds a line of moves after this node, as a variation if it has a child, and returns its last node.
    ///
    /// # Errors
    /// If this node has no valid position, or a move is not legal. The record is then unchanged.
    pub fn add_moves(self, moves: impl IntoIterator<Item = MoveOf<F>>) -> Result<Self, Error> {
        let moves: Vec<_> = moves.into_iter().collect();
        let mut position = self.record.position_to_edit(self.index)?;
        let mut trial = position.clone();
        moves.iter().try_for_each(|&m| trial.apply(m)).map_err(ErrorKind::illegal)?;
        self.record.tree.check_room(moves.len().saturating_mul(MOVE_BYTES))?;
        let mut index = self.index;
        for m in moves {
            index = F::append(&mut self.record.tree, index, &position, m);
            position.apply_unchecked(m);
        }
        Ok(Self { index, ..self })
    }

    /// Makes this node the first of its parent's children.
    ///
    /// In PGN and PDN the comments before its move become the last ones after its parent's.
    pub fn promote(&mut self) {
        if self.record.tree.promote(self.index) {
            self.record.checkpoints = None;
        }
    }

    /// Takes this node, and all that follows it, out of the record. The root stays.
    pub fn remove(self) {
        self.record.tree.detach(self.index);
        self.record.checkpoints = None;
    }
}

impl<F> fmt::Debug for NodeMut<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("NodeMut").field(&self.index).finish()
    }
}
