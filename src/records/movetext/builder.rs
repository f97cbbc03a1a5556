//! From the tokens of movetext to a tree.

use alloc::vec::Vec;

use crate::records::tree::{Kind, ROOT, Span, Tree};

#[derive(Clone, Copy)]
struct Place {
    /// The node that the next move follows.
    parent: u32,
    /// The last move read, which annotations belong to.
    last: u32,
    /// Whether this is a side line that has no move yet.
    is_fresh: bool,
}

pub(super) struct Builder {
    pub(super) tree: Tree,
    place: Place,
    /// Where to go on after each open side line, and where its bracket is.
    open: Vec<(Place, usize)>,
    /// Comments at the start of a side line, which wait for its first move.
    waiting: Vec<Span>,
    first_move: Option<u32>,
}

impl Builder {
    pub(super) fn new(tree: Tree) -> Self {
        let place = Place { parent: ROOT, last: ROOT, is_fresh: false };
        Self { tree, place, open: Vec::new(), waiting: Vec::new(), first_move: None }
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// Where the innermost open bracket is.
    pub(super) fn open_bracket(&self) -> Option<usize> {
        self.open.last().map(|open| open.1)
    }

    pub(super) fn has_moves(&self) -> bool {
        self.tree.node_count() > 1
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_move(&mut self, word: Span) {
        let Place { parent, is_fresh, .. } = self.place;
        let node = self.tree.add_node(parent, word);
        self.place = Place { parent: node, last: node, is_fresh: false };
        if is_fresh {
            self.place_waiting(Kind::CommentBefore);
        } else if parent == ROOT {
            self.first_move = Some(node);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_comment(&mut self, text: Span) {
        if self.place.is_fresh {
            self.waiting.push(text);
        } else {
            self.tree.add_item(self.place.last, Kind::Comment, Span::default(), text);
        }
    }

    pub(super) fn add_nag(&mut self, nag: u8) {
        self.tree.add_item(self.place.last, Kind::Nag(nag), Span::default(), Span::default());
    }

    pub(super) fn open(&mut self, at: usize) {
        self.open.push((self.place, at));
        let parent = self.tree.parent(self.place.last).unwrap_or(ROOT);
        self.place = Place { parent, is_fresh: true, ..self.place };
    }

    /// A bracket that closes nothing is passed over.
    pub(super) fn close(&mut self) {
        if let Some((place, _)) = self.open.pop() {
            self.place = place;
            if !place.is_fresh {
                self.place_waiting(Kind::Comment);
            }
        }
    }

    fn place_waiting(&mut self, kind: Kind) {
        for text in self.waiting.drain(..) {
            self.tree.add_item(self.place.last, kind, Span::default(), text);
        }
    }

    pub(super) fn finish(mut self) -> Tree {
        // A side line that stands before the first move must not become the main line.
        match self.first_move {
            Some(node) if self.tree.first_child(ROOT) != Some(node) => self.tree.promote(node),
            Some(_) => {}
            None => self.tree.set_children(ROOT, &[]),
        }
        self.tree
    }
}
