//! The tree that PGN, PDN and SGF share.
//!
//! It is three flat lists, linked by index: nothing recurses, and a move costs no allocation. The
//! text begins with the game's own bytes as they were read, so an offset also gives a line.

mod edit;

use alloc::vec::Vec;
use core::{iter, ops::Range};
use std::sync::OnceLock;

use super::lines::line_ends;

pub(super) const ROOT: u32 = 0;
/// An index past the end of every list.
const NONE: u32 = u32::MAX;
/// Up to this many siblings are walked past. A later one is looked up.
const FEW_SIBLINGS: usize = 16;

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
pub(super) enum ItemKind {
    /// A tag, or the first value of a property.
    Named,
    /// A later value of a property.
    Further,
    CommentBefore,
    Comment,
    Nag(u8),
}

impl ItemKind {
    /// Only the order among items of one group means anything.
    const fn group(self) -> u8 {
        match self {
            Self::Named | Self::Further => 0,
            Self::CommentBefore => 1,
            Self::Comment | Self::Nag(_) => 2,
        }
    }
}

/// Something that a node holds beside its move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) kind: ItemKind,
    pub(super) name: Span,
    pub(super) value: Span,
    previous: u32,
    next: u32,
}

#[derive(Clone, Copy, Debug)]
struct Links {
    parent: u32,
    first_child: u32,
    /// The first child has the last one here, and a node that was taken out has none.
    previous_sibling: u32,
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
    /// The marker that ends the moves in PGN and PDN.
    pub(super) result: &'static str,
    /// Whether an edit has turned all the text into UTF-8.
    pub(super) is_converted: bool,
    /// The bytes that edits have put out of use.
    garbage: usize,
    /// A node of the main line, from which its end is sought.
    on_main_line: u32,
    // These are made when they are first needed, as reading a file needs none of them.
    line_ends: OnceLock<Vec<u32>>,
    /// Each node's parent and itself, sorted by the parent and then in the order of the siblings.
    child_index: OnceLock<Vec<(u32, u32)>>,
    name_index: Option<edit::NameIndex>,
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
        let mut tree = Self {
            text: Vec::new(),
            source: (0, 0),
            nodes,
            items,
            charset: Span::default(),
            result: "*",
            is_converted: false,
            garbage: 0,
            on_main_line: ROOT,
            line_ends: OnceLock::new(),
            child_index: OnceLock::new(),
            name_index: None,
        };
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
        let ends = || self.line_ends.get_or_init(|| line_ends(&self.text[..length]));
        (span.range().start < length)
            .then(|| first_line + ends().partition_point(|&end| end < span.start) as u64)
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

    /// The child of `node` that has `count` siblings before it.
    pub(super) fn child(&self, node: u32, count: usize) -> Option<u32> {
        if count < FEW_SIBLINGS {
            return self.children(node).nth(count);
        }
        let pairs = |parent| self.children(parent).map(move |child| (parent, child));
        let index =
            self.child_index.get_or_init(|| (0..self.nodes.len() as u32).flat_map(pairs).collect());
        let &(parent, child) = index[index.partition_point(|pair| pair.0 < node)..].get(count)?;
        (parent == node).then_some(child)
    }

    pub(super) fn main_line_end(&self) -> u32 {
        let line = iter::successors(Some(self.on_main_line), |&node| self.first_child(node));
        line.last().unwrap_or(ROOT)
    }

    #[inline]
    fn push_node(&mut self, parent: u32, word: Span) -> u32 {
        let [first_child, previous_sibling, next_sibling, first_item, last_item] = [NONE; 5];
        let node = self.nodes.len() as u32;
        self.nodes.push(Links {
            parent,
            first_child,
            previous_sibling,
            next_sibling,
            first_item,
            last_item,
            word,
        });
        node
    }

    /// Adds a last child, while a file is being read.
    #[inline]
    pub(super) fn add_node(&mut self, parent: u32, word: Span) -> u32 {
        let node = self.push_node(parent, word);
        self.attach(parent, node);
        node
    }

    #[inline]
    fn attach(&mut self, parent: u32, node: u32) {
        let Some(first) = self.first_child(parent) else {
            self.links_mut(parent).first_child = node;
            return self.links_mut(node).previous_sibling = node;
        };
        let last = core::mem::replace(&mut self.links_mut(first).previous_sibling, node);
        self.links_mut(last).next_sibling = node;
        self.links_mut(node).previous_sibling = last;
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

    #[inline]
    pub(super) fn add_item(&mut self, node: u32, kind: ItemKind, name: Span, value: Span) {
        let index = self.items.len() as u32;
        let links = self.links_mut(node);
        let previous = core::mem::replace(&mut links.last_item, index);
        match link(previous) {
            None => links.first_item = index,
            Some(last) => self.items[last as usize].next = index,
        }
        self.items.push(Item { kind, name, value, previous, next: NONE });
    }

    /// Every node, each before its children.
    fn preorder(&self) -> impl Iterator<Item = u32> {
        iter::successors(Some(ROOT), |&node| {
            let mut ancestors = iter::successors(Some(node), |&node| self.parent(node));
            self.first_child(node).or_else(|| ancestors.find_map(|node| self.next_sibling(node)))
        })
    }

    fn group(&self, node: u32, group: u8) -> impl Iterator<Item = (ItemKind, &[u8], &[u8])> {
        let items = self.items(node).filter(move |item| item.kind.group() == group);
        items.map(|item| (item.kind, self.bytes(item.name), self.bytes(item.value)))
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        // Nodes with equal numbers of children, in preorder, make equal shapes.
        self.result == other.result
            && self.preorder().zip(other.preorder()).all(|(ours, theirs)| {
                self.children(ours).count() == other.children(theirs).count()
                    && self.bytes(self.word(ours)) == other.bytes(other.word(theirs))
                    && (0..=ItemKind::Comment.group())
                        .all(|group| self.group(ours, group).eq(other.group(theirs, group)))
            })
    }
}
