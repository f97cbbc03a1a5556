//! From the tokens of movetext to a tree.

use alloc::vec::Vec;

use crate::records::tree::{ItemKind, ROOT, Span, Tree};

#[derive(Clone, Copy)]
struct Place {
    /// The node that the next move follows.
    parent: u32,
    /// The last move read, which annotations belong to.
    last: u32,
    /// Whether this is a variation that has no move yet.
    is_fresh: bool,
    /// Whether a move number has been read, and its move has not.
    is_numbered: bool,
    /// The moves of this line so far, by either side.
    ply: u32,
}

pub(super) struct Builder {
    pub(super) tree: Tree,
    place: Place,
    /// Where to go on after each open variation, and where its bracket is.
    open: Vec<(Place, usize)>,
    /// Comments at the start of a variation, which wait for its first move.
    waiting: Vec<Span>,
    first_move: Option<u32>,
}

impl Builder {
    pub(super) fn new(tree: Tree) -> Self {
        let place = Place { parent: ROOT, last: ROOT, is_fresh: false, is_numbered: false, ply: 0 };
        Self { tree, place, open: Vec::new(), waiting: Vec::new(), first_move: None }
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// Where the innermost open bracket is.
    pub(super) fn open_bracket(&self) -> Option<usize> {
        self.open.last().map(|open| open.1)
    }

    #[inline]
    pub(super) const fn add_number(&mut self) {
        self.place.is_numbered = true;
    }

    pub(super) const fn is_numbered(&self) -> bool {
        self.place.is_numbered
    }

    /// The number of the next move, in a game that starts at move 1.
    pub(super) const fn due_number(&self) -> u32 {
        self.place.ply / 2 + 1
    }

    /// The last move of the main line, if no variation stands in for it.
    pub(super) fn last_lone_move(&self) -> Option<u32> {
        let last = self.place.last;
        (self.tree.children(self.tree.parent(last)?).count() == 1).then_some(last)
    }

    /// Takes out the last move, and gives its annotations to the move before it.
    pub(super) fn drop_last_move(&mut self) {
        let Some(parent) = self.tree.parent(self.place.last) else { return };
        for item in self.tree.take_items(self.place.last, |_| true) {
            self.tree.add_item(parent, item.kind, item.name, item.value);
        }
        self.tree.detach(self.place.last);
        self.first_move = self.first_move.filter(|&first| first != self.place.last);
    }

    pub(super) fn has_moves(&self) -> bool {
        self.tree.node_count() > 1
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_move(&mut self, word: Span) {
        let Place { parent, is_fresh, ply, .. } = self.place;
        let node = self.tree.add_node(parent, word);
        self.place =
            Place { parent: node, last: node, is_fresh: false, is_numbered: false, ply: ply + 1 };
        if is_fresh {
            self.place_waiting(ItemKind::CommentBefore);
        } else if parent == ROOT {
            self.first_move = Some(node);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_comment(&mut self, text: Span) {
        if self.place.is_fresh {
            self.waiting.push(text);
        } else {
            self.tree.add_item(self.place.last, ItemKind::Comment, Span::default(), text);
        }
    }

    pub(super) fn add_nag(&mut self, nag: u8) {
        self.tree.add_item(self.place.last, ItemKind::Nag(nag), Span::default(), Span::default());
    }

    pub(super) fn open(&mut self, at: usize) {
        self.open.push((self.place, at));
        let parent = self.tree.parent(self.place.last).unwrap_or(ROOT);
        let ply = self.place.ply.saturating_sub((!self.place.is_fresh).into());
        self.place = Place { parent, is_fresh: true, is_numbered: false, ply, ..self.place };
    }

    /// A bracket that closes nothing is passed over.
    pub(super) fn close(&mut self) {
        if let Some((place, _)) = self.open.pop() {
            self.place = place;
            if !place.is_fresh {
                self.place_waiting(ItemKind::Comment);
            }
        }
    }

    fn place_waiting(&mut self, kind: ItemKind) {
        for text in self.waiting.drain(..) {
            self.tree.add_item(self.place.last, kind, Span::default(), text);
        }
    }

    pub(super) fn finish(mut self) -> Tree {
        // A variation that stands before the first move must not become the main line.
        match self.first_move {
            Some(node) => _ = self.tree.promote(node),
            None => {
                while let Some(node) = self.tree.first_child(ROOT) {
                    self.tree.take_items(node, |_| true);
                    self.tree.detach(node);
                }
            }
        }
        self.tree
    }
}
