//! The tree that PGN, PDN and SGF share.
//!
//! It is three flat lists, linked by index: nothing recurses, and a move costs no allocation. The
//! text begins with the game's own bytes as they were read, so an offset also gives a line.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use super::{ErrorKind, lines::count_lines};

pub(super) const ROOT: u32 = 0;
/// An index past the end of every list.
const NONE: u32 = u32::MAX;
/// Leaves room to convert all the text to UTF-8 without passing 32-bit offsets.
const MOST_TEXT: usize = 1 << 30;

/// A piece of a tree's text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub(super) const fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    #[inline]
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A tag, or the first value of a property.
    Named,
    /// A later value of a property.
    Further,
    CommentBefore,
    Comment,
    Nag(u8),
    Result,
}

impl Kind {
    /// Only the order among items of one group means anything.
    const fn group(self) -> u8 {
        match self {
            Self::Named | Self::Further => 0,
            Self::CommentBefore => 1,
            Self::Comment | Self::Nag(_) => 2,
            Self::Result => 3,
        }
    }
}

/// Something that a node holds beside its move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) kind: Kind,
    pub(super) name: Span,
    pub(super) value: Span,
    next: u32,
}

#[derive(Clone, Copy, Debug)]
struct Links {
    parent: u32,
    first_child: u32,
    last_child: u32,
    next_sibling: u32,
    first_item: u32,
    last_item: u32,
    word: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    text: Vec<u8>,
    /// How much of `text` came from a file, and the line that it began in.
    source: (usize, u64),
    nodes: Vec<Links>,
    items: Vec<Item>,
    /// The name of the text's encoding, or nothing for UTF-8 and for text that names none.
    pub(super) charset: Span,
}

#[inline]
fn link(index: u32) -> Option<u32> {
    (index != NONE).then_some(index)
}

impl Tree {
    pub(super) fn new() -> Self {
        Self::with_capacity(0, 0)
    }

    pub(super) fn with_capacity(nodes: usize, items: usize) -> Self {
        let (nodes, items) = (Vec::with_capacity(nodes), Vec::with_capacity(items));
        let mut tree =
            Self { text: Vec::new(), source: (0, 0), nodes, items, charset: Span::default() };
        tree.push_node(NONE, Span::default());
        tree
    }

    /// Gives the tree the bytes that a parser's spans point into.
    pub(super) fn set_source(&mut self, bytes: &[u8], first_line: u64) {
        (self.text, self.source) = (bytes.into(), (bytes.len(), first_line));
    }

    #[inline]
    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn item_count(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub(super) fn bytes(&self, span: Span) -> &[u8] {
        &self.text[span.range()]
    }

    /// The line of the file that `span` was read from, unless it was added later.
    pub(super) fn line(&self, span: Span) -> Option<u64> {
        let (length, first_line) = self.source;
        (span.range().start < length)
            .then(|| first_line + count_lines(&self.text[..span.range().start]))
    }

    /// Every edit that stores a caller's text asks this first.
    pub(super) fn check_room(&self, bytes: usize) -> Result<(), ErrorKind> {
        let fits = self.text.len().saturating_add(bytes) <= MOST_TEXT;
        if fits { Ok(()) } else { Err(ErrorKind::Limit { limit: "bytes", most: MOST_TEXT }) }
    }

    pub(super) fn store(&mut self, bytes: &[u8]) -> Span {
        let start = self.text.len();
        self.text.extend_from_slice(bytes);
        (start..self.text.len()).into()
    }

    #[inline]
    fn links(&self, node: u32) -> &Links {
        &self.nodes[node as usize]
    }

    #[inline]
    fn links_mut(&mut self, node: u32) -> &mut Links {
        &mut self.nodes[node as usize]
    }

    /// The node's move in PGN and PDN. In SGF it is empty, and only marks where the node begins.
    #[inline]
    pub(super) fn word(&self, node: u32) -> Span {
        self.links(node).word
    }

    #[inline]
    pub(super) fn parent(&self, node: u32) -> Option<u32> {
        link(self.links(node).parent)
    }

    #[inline]
    pub(super) fn first_child(&self, node: u32) -> Option<u32> {
        link(self.links(node).first_child)
    }

    #[inline]
    pub(super) fn next_sibling(&self, node: u32) -> Option<u32> {
        link(self.links(node).next_sibling)
    }

    pub(super) fn children(&self, node: u32) -> impl Iterator<Item = u32> + Clone {
        iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    #[inline]
    fn push_node(&mut self, parent: u32, word: Span) -> u32 {
        let [first_child, last_child, next_sibling, first_item, last_item] = [NONE; 5];
        let node = self.nodes.len() as u32;
        self.nodes.push(Links {
            parent,
            first_child,
            last_child,
            next_sibling,
            first_item,
            last_item,
            word,
        });
        node
    }

    /// Adds a last child.
    #[inline]
    pub(super) fn add_node(&mut self, parent: u32, word: Span) -> u32 {
        let node = self.push_node(parent, word);
        self.attach(parent, node);
        node
    }

    #[inline]
    fn attach(&mut self, parent: u32, node: u32) {
        let links = self.links_mut(parent);
        match link(core::mem::replace(&mut links.last_child, node)) {
            None => links.first_child = node,
            Some(last) => self.links_mut(last).next_sibling = node,
        }
    }

    /// Makes `children`, all born of `parent`, its only ones.
    pub(super) fn set_children(&mut self, parent: u32, children: &[u32]) {
        self.links_mut(parent).first_child = NONE;
        self.links_mut(parent).last_child = NONE;
        for &child in children {
            self.links_mut(child).next_sibling = NONE;
            self.attach(parent, child);
        }
    }

    /// Makes `node` the first of its parent's children.
    pub(super) fn promote(&mut self, node: u32) {
        let Some(parent) = self.parent(node) else { return };
        let others = self.children(parent).filter(|&child| child != node);
        self.set_children(parent, &iter::once(node).chain(others).collect::<Vec<_>>());
    }

    pub(super) fn detach(&mut self, node: u32) {
        let Some(parent) = self.parent(node) else { return };
        let others: Vec<_> = self.children(parent).filter(|&child| child != node).collect();
        self.set_children(parent, &others);
    }

    #[inline]
    pub(super) fn items(&self, node: u32) -> impl Iterator<Item = &Item> + Clone {
        let item = |index: u32| self.items.get(index as usize);
        iter::successors(item(self.links(node).first_item), move |before| item(before.next))
    }

    /// Every item of every node, in the order in which they were added.
    pub(super) fn all_items(&self) -> &[Item] {
        &self.items
    }

    /// Gives one of [`all_items`](Self::all_items) another value.
    pub(super) fn set_value(&mut self, index: usize, bytes: &[u8]) {
        self.items[index].value = self.store(bytes);
    }

    #[inline]
    pub(super) fn add_item(&mut self, node: u32, kind: Kind, name: Span, value: Span) {
        let index = self.items.len() as u32;
        self.items.push(Item { kind, name, value, next: NONE });
        self.attach_item(node, index);
    }

    #[inline]
    fn attach_item(&mut self, node: u32, index: u32) {
        let links = self.links_mut(node);
        match link(core::mem::replace(&mut links.last_item, index)) {
            None => links.first_item = index,
            Some(last) => self.items[last as usize].next = index,
        }
    }

    /// Takes out the items of `node` that are `unwanted`, and puts `values` where the first of
    /// them was, or else last. The first value is of `kind`, and the rest are `Further`.
    pub(super) fn replace_items(
        &mut self,
        node: u32,
        unwanted: impl Fn(Kind, &[u8]) -> bool,
        (kind, name): (Kind, &[u8]),
        values: &[impl AsRef<[u8]>],
    ) {
        let next = |&index: &u32| link(self.items[index as usize].next);
        let mut order: Vec<_> = iter::successors(link(self.links(node).first_item), next).collect();
        let goes = |&index: &u32| {
            let item = self.items[index as usize];
            unwanted(item.kind, self.bytes(item.name))
        };
        let place = order.iter().position(goes).unwrap_or(order.len());
        order.retain(|index| !goes(index));

        let (name, first_new) = (self.store(name), self.items.len() as u32);
        for (value, kind) in values.iter().zip(iter::once(kind).chain(iter::repeat(Kind::Further)))
        {
            let value = self.store(value.as_ref());
            self.items.push(Item { kind, name, value, next: NONE });
        }
        order.splice(place..place, first_new..self.items.len() as u32);
        self.links_mut(node).first_item = NONE;
        self.links_mut(node).last_item = NONE;
        for index in order {
            self.items[index as usize].next = NONE;
            self.attach_item(node, index);
        }
    }

    /// Every node, each before its children.
    fn preorder(&self) -> impl Iterator<Item = u32> {
        iter::successors(Some(ROOT), |&node| {
            let mut ancestors = iter::successors(Some(node), |&node| self.parent(node));
            self.first_child(node).or_else(|| ancestors.find_map(|node| self.next_sibling(node)))
        })
    }

    fn group(&self, node: u32, group: u8) -> impl Iterator<Item = (Kind, &[u8], &[u8])> {
        let items = self.items(node).filter(move |item| item.kind.group() == group);
        items.map(|item| (item.kind, self.bytes(item.name), self.bytes(item.value)))
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        // Nodes with equal numbers of children, in preorder, make equal shapes.
        self.preorder().zip(other.preorder()).all(|(ours, theirs)| {
            self.children(ours).count() == other.children(theirs).count()
                && self.bytes(self.word(ours)) == other.bytes(other.word(theirs))
                && (0..=Kind::Result.group())
                    .all(|group| self.group(ours, group).eq(other.group(theirs, group)))
        })
    }
}
