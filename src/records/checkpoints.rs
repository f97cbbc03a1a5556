//! Positions kept between edits, so that adding a move does not replay the whole game.

use alloc::{boxed::Box, vec::Vec};
use core::{
    any::Any,
    panic::{RefUnwindSafe, UnwindSafe},
};

use super::{Error, Node, Notation, Record, tree::ROOT};

/// The nodes from one checkpoint to the next.
const SPACING: usize = 16;

/// Nodes along the line that was edited last, from the root on, each with its board. The type of the
/// boards is erased because [`Record`] has no bound on its format.
pub(super) type Checkpoints = Box<dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe>;

impl<F: Notation> Record<F> {
    /// As [`Node::position`], but from the nearest checkpoint.
    pub(super) fn position_to_edit(&mut self, target: u32) -> Result<F::Position, Error> {
        let kept = self.checkpoints.take().and_then(|kept| (kept as Box<dyn Any>).downcast().ok());
        let mut line: Box<Vec<(u32, F::Board)>> = match kept {
            Some(line) => line,
            None => Box::new(Vec::from([(ROOT, F::start(self)?.0)])),
        };
        // A node's index is higher than its parent's, so the two lines meet where their indices do.
        let (mut path, mut node) = (Vec::new(), target);
        while let Some(&(last, _)) = line.last().filter(|last| last.0 != node) {
            if last > node {
                line.pop();
            } else {
                path.push(Node::new(self, node));
                node = self.tree.parent(node).unwrap_or(ROOT);
            }
        }
        let mut board = line[line.len() - 1].1.clone();
        for (count, node) in (1..).zip(path.into_iter().rev()) {
            F::play(&mut board, node).map_err(|kind| node.error(kind))?;
            if count % SPACING == 0 {
                line.push((node.index, board.clone()));
            }
        }
        self.checkpoints = Some(line);
        F::position(&board).map_err(|kind| Node::new(self, target).error(kind))
    }
}
