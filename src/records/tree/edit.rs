//! Changing a tree that has been read, in a time that does not grow with its size.

use alloc::{boxed::Box, vec::Vec};
use core::{iter, mem};
use std::collections::HashMap;

use super::{Item, ItemKind, NONE, ROOT, Span, Tree, link};
use crate::records::ErrorKind;

/// Leaves room to convert all the text to UTF-8 without passing 32-bit offsets.
const MOST_TEXT: usize = 1 << 30;
/// Up to this many items, a search for a name is quicker than an index of the names.
const FEW_ITEMS: usize = 64;

/// The root's named items, by their names in lower case.
pub(super) type NameIndex = Box<HashMap<Vec<u8>, Vec<u32>>>;

/// Whether two names are the same. PGN ignores their letter case, and SGF does not.
pub(in crate::records) type SameName = fn(&[u8], &[u8]) -> bool;

impl Tree {
    /// Every edit that stores a caller's text asks this first.
    pub(in crate::records) fn check_room(&self, bytes: usize) -> Result<(), ErrorKind> {
        let fits = self.text.len().saturating_add(bytes) <= MOST_TEXT;
        if fits { Ok(()) } else { Err(ErrorKind::Limit { limit: "bytes", most: MOST_TEXT }) }
    }

    /// Adds a last child, with this move text.
    pub(in crate::records) fn append(&mut self, parent: u32, word: &[u8]) -> u32 {
        let word = self.store(word);
        let node = self.add_node(parent, word);
        self.child_index.take();
        self.on_main_line = self.main_line_end();
        node
    }

    /// Makes `node` the first of its parent's children, and says whether that changed anything.
    pub(in crate::records) fn promote(&mut self, node: u32) -> bool {
        let Some(parent) = self.parent(node) else { return false };
        if self.first_child(parent) == Some(node) {
            return false;
        }
        self.unlink(parent, node);
        let others = self.first_child(parent);
        self.attach(parent, node);
        if let Some(second) = others {
            // `previous_sibling` makes a ring, so the last child becomes the first by a rotation.
            let last = self.links(node).previous_sibling;
            self.links_mut(last).next_sibling = NONE;
            self.links_mut(node).next_sibling = second;
            self.links_mut(parent).first_child = node;
        }
        self.after_reordering(parent);
        true
    }

    /// Takes `node` out of its parent's children.
    pub(in crate::records) fn detach(&mut self, node: u32) {
        if let Some(parent) = self.parent(node) {
            self.unlink(parent, node);
            self.after_reordering(parent);
        }
    }

    fn unlink(&mut self, parent: u32, node: u32) {
        let links = self.links_mut(node);
        let next = mem::replace(&mut links.next_sibling, NONE);
        let Some(previous) = link(mem::replace(&mut links.previous_sibling, NONE)) else { return };
        let first = self.links(parent).first_child;
        if first == node {
            self.links_mut(parent).first_child = next;
        } else {
            self.links_mut(previous).next_sibling = next;
        }
        if let Some(follower) = link(next).or(self.first_child(parent)) {
            self.links_mut(follower).previous_sibling = previous;
        }
    }

    /// A first child has no bracket of its own, so a comment before it is one after its parent.
    fn after_reordering(&mut self, parent: u32) {
        self.child_index.take();
        self.on_main_line = ROOT;
        if let Some(first) = self.first_child(parent) {
            for item in self.take_items(first, |kind| kind == ItemKind::CommentBefore) {
                self.add_item(parent, ItemKind::Comment, item.name, item.value);
            }
        }
    }

    /// Takes out the items of `node` whose kind is `wanted`, and returns them.
    pub(in crate::records) fn take_items(
        &mut self,
        node: u32,
        wanted: fn(ItemKind) -> bool,
    ) -> Vec<Item> {
        let taken = self.indices(node).filter(|&index| wanted(self.items[index as usize].kind));
        Vec::from_iter(taken).into_iter().map(|index| self.unlink_item(node, index)).collect()
    }

    fn indices(&self, node: u32) -> impl Iterator<Item = u32> {
        let next = |&index: &u32| link(self.items[index as usize].next);
        iter::successors(link(self.links(node).first_item), next)
    }

    fn unlink_item(&mut self, node: u32, index: u32) -> Item {
        let item = self.items[index as usize];
        match self.items.get_mut(item.previous as usize) {
            Some(previous) => previous.next = item.next,
            None => self.links_mut(node).first_item = item.next,
        }
        match self.items.get_mut(item.next as usize) {
            Some(next) => next.previous = item.previous,
            None => self.links_mut(node).last_item = item.previous,
        }
        self.garbage += size_of::<Item>() + item.name.range().len() + item.value.range().len();
        item
    }

    /// Puts a new item before the one at `next`, or last if that is [`NONE`].
    fn insert_item(&mut self, node: u32, next: u32, kind: ItemKind, name: Span, value: Span) {
        let index = self.items.len() as u32;
        let Some(follower) = self.items.get_mut(next as usize) else {
            return self.add_item(node, kind, name, value);
        };
        let previous = mem::replace(&mut follower.previous, index);
        match self.items.get_mut(previous as usize) {
            Some(previous) => previous.next = index,
            None => self.links_mut(node).first_item = index,
        }
        self.items.push(Item { kind, name, value, previous, next });
    }

    fn has_name(&self, index: u32, name: &[u8], same: SameName) -> bool {
        same(self.bytes(self.items[index as usize].name), name)
    }

    /// The first value of `node` that has this name.
    pub(in crate::records) fn named(
        &self,
        node: u32,
        name: &[u8],
        same: SameName,
    ) -> Option<&Item> {
        let has_name = |&index: &u32| !name.is_empty() && self.has_name(index, name, same);
        let index = match self.name_index.as_ref().filter(|_| node == ROOT) {
            Some(names) => names.get(&name.to_ascii_lowercase())?.iter().copied().find(has_name),
            None => self.indices(node).find(has_name),
        };
        Some(&self.items[index? as usize])
    }

    /// Takes out the values of `node` that have this name, and puts `values` where the first of them
    /// was, or else last.
    pub(in crate::records) fn set_named(
        &mut self,
        node: u32,
        name: &[u8],
        same: SameName,
        values: &[&[u8]],
    ) {
        let mut names = if node == ROOT { self.take_name_index() } else { None };
        let mut unindexed = Vec::new();
        let candidates = match &mut names {
            Some(names) => names.entry(name.to_ascii_lowercase()).or_default(),
            None => {
                unindexed.extend(self.indices(node));
                &mut unindexed
            }
        };
        let old =
            Vec::from_iter(candidates.extract_if(.., |index| self.has_name(*index, name, same)));
        let stored_name = if values.is_empty() { Span::default() } else { self.store(name) };
        let kinds = iter::once(ItemKind::Named).chain(iter::repeat(ItemKind::Further));
        for (value, kind) in values.iter().zip(kinds) {
            let value = self.store(value);
            candidates.push(self.items.len() as u32);
            self.insert_item(node, old.first().copied().unwrap_or(NONE), kind, stored_name, value);
        }
        for index in old {
            self.unlink_item(node, index);
        }
        if node == ROOT {
            self.name_index = names;
        }
        self.collect_garbage();
    }

    fn take_name_index(&mut self) -> Option<NameIndex> {
        if self.name_index.is_some() || self.indices(ROOT).nth(FEW_ITEMS).is_none() {
            return self.name_index.take();
        }
        let mut names = NameIndex::default();
        for index in self.indices(ROOT) {
            let name = self.bytes(self.items[index as usize].name);
            names.entry(name.to_ascii_lowercase()).or_default().push(index);
        }
        Some(names)
    }

    /// Gives one of [`all_items`](Self::all_items) another value.
    pub(in crate::records) fn set_value(&mut self, index: usize, bytes: &[u8]) {
        self.items[index].value = self.store(bytes);
    }

    /// Takes the last byte off the value of one of [`all_items`](Self::all_items).
    pub(in crate::records) fn shorten_value(&mut self, index: usize) {
        self.items[index].value.end -= 1;
    }

    /// Passes every move, name and value that is not ASCII through `convert`.
    pub(in crate::records) fn convert_text(&mut self, convert: &dyn Fn(&[u8]) -> Vec<u8>) {
        let words = self.nodes.iter_mut().map(|links| &mut links.word);
        let others = self.items.iter_mut().flat_map(|item| [&mut item.name, &mut item.value]);
        for span in words.chain(others) {
            let old = &self.text[span.range()];
            if let Some(new) = (!old.is_ascii()).then(|| convert(old)).filter(|new| new != old) {
                *span = (self.text.len()..self.text.len() + new.len()).into();
                self.text.extend(new);
            }
        }
        self.name_index = None;
    }

    /// Frees what edits have replaced, once that is half of the tree. The file's own bytes stay, as
    /// they give the line numbers.
    pub(in crate::records) fn collect_garbage(&mut self) {
        let size = self.text.len() + size_of_val(&*self.items) + size_of_val(&*self.nodes);
        if 2 * self.garbage <= size {
            return;
        }
        let source_length = self.source.0;
        let added = self.text.split_off(source_length);
        let keep = |tree: &mut Self, span: Span| match span.range().start.checked_sub(source_length)
        {
            Some(start) => tree.store(&added[start..][..span.range().len()]),
            None => span,
        };
        let items = mem::take(&mut self.items);
        for node in 0..self.nodes.len() as u32 {
            let word = keep(self, self.word(node));
            let links = self.links_mut(node);
            let mut next = mem::replace(&mut links.first_item, NONE);
            (links.word, links.last_item) = (word, NONE);
            while let Some(item) = items.get(next as usize) {
                let [name, value] = [item.name, item.value].map(|span| keep(self, span));
                self.add_item(node, item.kind, name, value);
                next = item.next;
            }
        }
        self.charset = keep(self, self.charset);
        (self.garbage, self.name_index) = (0, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_was_replaced_is_freed() {
        let mut tree = Tree::new();
        for round in 0..1000 {
            tree.set_named(ROOT, b"C", <[u8]>::eq, &[&[round as u8; 100]]);
            assert!(tree.text.len() < 500 && tree.items.len() < 5);
        }
    }
}
