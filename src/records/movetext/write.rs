//! Writing one game of PGN or PDN.

use alloc::{format, vec, vec::Vec};

use super::{Numbering, tag, words};
use crate::records::{
    input::LOOKAHEAD,
    lines::is_line_end,
    tree::{ItemKind, ROOT, Tree},
};

/// The standard's export format keeps lines under 80 bytes.
const LINE_BYTES: usize = 79;

enum Job {
    /// Write this node, the variations that stand in for it, and all that follows it.
    Line(u32, u64),
    /// Write this node and each later sibling, each in its brackets.
    Variations(u32, u64),
    Close,
}

struct Writer<'a> {
    tree: &'a Tree,
    out: Vec<u8>,
    line_start: usize,
    /// Whether the next token follows with no space.
    glued: bool,
    /// Whether the second side's move must repeat its number.
    interrupted: bool,
}

pub(super) fn write(tree: &Tree, numbering: Numbering) -> Vec<u8> {
    let mut writer =
        Writer { tree, out: Vec::new(), line_start: 0, glued: false, interrupted: true };
    writer.tags();
    writer.annotations(ROOT);

    let mut jobs = Vec::from_iter(tree.first_child(ROOT).map(|node| Job::Line(node, 0)));

    while let Some(job) = jobs.pop() {
        let (node, ply, variations) = match job {
            Job::Line(node, ply) => (node, ply, tree.next_sibling(node)),
            Job::Variations(node, ply) => {
                jobs.extend(tree.next_sibling(node).map(|next| Job::Variations(next, ply)));
                jobs.push(Job::Close);
                writer.token(b"(", 12);
                (writer.glued, writer.interrupted) = (true, true);
                (node, ply, None)
            }
            Job::Close => {
                writer.glued = writer.out.len() - writer.line_start < LINE_BYTES;
                writer.token(b")", 0);
                writer.interrupted = true;
                continue;
            }
        };
        writer.node(node, numbering.at(ply));
        jobs.extend(tree.first_child(node).map(|child| Job::Line(child, ply + 1)));
        jobs.extend(variations.map(|first| Job::Variations(first, ply)));
    }

    writer.token(tree.result.as_bytes(), 0);
    writer.out.extend_from_slice(b"\n\n");
    writer.out
}

/// Whether a game has no tag, and without one would be taken for prose: its first word is no move,
/// or a comment before that holds a brace or a tag, or a zero byte that would look like UTF-16.
pub(super) fn needs_tag(tree: &Tree) -> bool {
    let ends_early = |text: &[u8]| {
        let ahead = |at: usize| &text[at..text.len().min(at + LOOKAHEAD)];
        (0..text.len()).any(|at| matches!(text[at], b'{' | 0) || tag::precedes_tag(ahead(at)))
    };
    let is_odd = |node| !words::is_move(tree.bytes(tree.word(node)));
    tree.items(ROOT).all(|item| item.kind != ItemKind::Named)
        && (tree.first_child(ROOT).is_some_and(is_odd)
            || tree.items(ROOT).any(|item| ends_early(tree.bytes(item.value))))
}

impl Writer<'_> {
    fn tags(&mut self) {
        let tree = self.tree;
        for item in tree.items(ROOT).filter(|item| item.kind == ItemKind::Named) {
            self.out.push(b'[');
            self.out.extend_from_slice(tree.bytes(item.name));
            self.out.extend_from_slice(b" \"");
            for &byte in tree.bytes(item.value) {
                self.out.extend(matches!(byte, b'"' | b'\\').then_some(b'\\'));
                self.out.push(byte);
            }
            self.out.extend_from_slice(b"\"]\n");
        }
        if needs_tag(tree) {
            self.out.extend_from_slice(b"[Event \"?\"]\n");
        }
        if !self.out.is_empty() {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        self.out.push(b'\n');
        self.line_start = self.out.len();
    }

    /// Writes `text`, on a new line if it and `reserve` more bytes do not fit this one.
    fn token(&mut self, text: &[u8], reserve: usize) {
        let column = self.out.len() - self.line_start;
        if !core::mem::take(&mut self.glued) && column > 0 {
            if column + 1 + text.len() + reserve > LINE_BYTES {
                self.end_line();
            } else {
                self.out.push(b' ');
            }
        }
        self.out.extend_from_slice(text);
        if let Some(end) = text.iter().rposition(|&byte| is_line_end(byte)) {
            self.line_start = self.out.len() - text.len() + end + 1;
        }
    }

    fn node(&mut self, node: u32, (number, is_second): (u64, bool)) {
        let tree = self.tree;
        for item in tree.items(node).filter(|item| item.kind == ItemKind::CommentBefore) {
            self.comment(tree.bytes(item.value));
        }
        let word = tree.bytes(tree.word(node));
        // A number before a word that is no move, and a line end after it, keep it apart from others.
        let joins_last = matches!(*word, [mark, b'0'..=b'9', ..] if words::is_hop_mark(mark));
        let joins_next = matches!(*word, [b'0'..=b'9', .., mark] if words::is_hop_mark(mark));
        let is_odd = joins_last || joins_next || !words::is_move(word);
        let repeats_number = core::mem::take(&mut self.interrupted) || is_odd;
        let mut text = match (is_second, repeats_number) {
            (false, _) => format!("{number}. ").into_bytes(),
            (true, true) => format!("{number}... ").into_bytes(),
            (true, false) => vec![],
        };
        text.extend_from_slice(word);
        self.token(&text, 0);
        if is_odd {
            self.end_line();
        }
        self.annotations(node);
    }

    fn annotations(&mut self, node: u32) {
        let tree = self.tree;
        for item in tree.items(node) {
            match item.kind {
                ItemKind::Nag(nag) => self.token(format!("${nag}").as_bytes(), 0),
                ItemKind::Comment => self.comment(tree.bytes(item.value)),
                _ => {}
            }
        }
    }

    fn comment(&mut self, text: &[u8]) {
        self.token(&[b"{", text, b"}"].concat(), 0);
        self.interrupted = true;
    }
}
