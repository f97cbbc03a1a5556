//! Writing one game of SGF, and making one from a [`Game`].

use alloc::{string::ToString, vec, vec::Vec};

use super::{
    Record,
    edit::{put, put_points},
    komi, play,
    points::{move_name, point},
    result,
    rule_set::RuleSet,
    value,
};
use crate::{
    Color, Game, Rulebook, go,
    records::tree::{ItemKind, ROOT, Tree},
};

/// A line ends between values once it is this long.
const LINE_BYTES: usize = 64;

enum Job {
    /// Write this node and all that follows it, inside brackets that are open already.
    Sequence(u32),
    /// Write this node and each later sibling, each in its brackets.
    Forks(u32),
    Close,
}

pub(super) fn write(tree: &Tree) -> Vec<u8> {
    let (mut out, mut line_start) = (Vec::new(), 0);
    let mut wrap = |out: &mut Vec<u8>, always: bool| {
        if out.len() - line_start >= if always { 2 } else { LINE_BYTES } {
            out.push(b'\n');
            line_start = out.len();
        }
    };
    let pairs = value::Pairs::of(tree.bytes(tree.charset));
    let mut jobs = vec![Job::Forks(ROOT)];
    while let Some(job) = jobs.pop() {
        let node = match job {
            Job::Sequence(node) => {
                wrap(&mut out, tree.parent(node) == Some(ROOT));
                node
            }
            Job::Forks(node) => {
                jobs.extend(tree.next_sibling(node).map(Job::Forks));
                jobs.push(Job::Close);
                wrap(&mut out, true);
                out.push(b'(');
                node
            }
            Job::Close => {
                wrap(&mut out, false);
                out.push(b')');
                continue;
            }
        };
        out.push(b';');
        for (index, item) in tree.items(node).enumerate() {
            if index > 0 {
                wrap(&mut out, false);
            }
            if item.kind == ItemKind::Named {
                out.extend_from_slice(tree.bytes(item.name));
            }
            out.push(b'[');
            out.extend_from_slice(tree.bytes(item.value));
            out.extend(value::ends_in_lead_byte(tree.bytes(item.value), pairs).then_some(b' '));
            out.push(b']');
        }
        jobs.extend(tree.first_child(node).map(|child| match tree.next_sibling(child) {
            Some(_) => Job::Forks(child),
            None => Job::Sequence(child),
        }));
    }
    out.push(b'\n');
    out
}

pub(super) fn append(tree: &mut Tree, parent: u32, before: &go::Position, m: go::Move) -> u32 {
    let node = tree.append(parent, b"");
    let name = tree.store(move_name(before.side_to_move()).as_bytes());
    let value = m.to().map(|cell| point(cell, before.size()));
    let value = tree.store(value.as_ref().map_or(b"", |letters| letters));
    tree.add_item(node, ItemKind::Named, name, value);
    node
}

pub(super) fn heading(game: &Game<go::Position>) -> Tree {
    let (start, mut tree) = (game.start(), Tree::new());
    let rules = start.rules();
    for (name, value) in [
        ("FF", Some("4".into())),
        ("GM", Some("1".into())),
        ("CA", Some("UTF-8".into())),
        ("SZ", Some(rules.size.to_string())),
        ("RU", Some(RuleSet::of(rules).text())),
        ("KM", Some(komi::text(rules.komi()))),
        ("HA", (rules.handicap > 0).then(|| rules.handicap.to_string())),
        ("RE", result::text(game)),
    ] {
        put(&mut tree, ROOT, name, value.as_slice());
    }
    for (name, side) in [("AB", Color::Black), ("AW", Color::White)] {
        put_points(&mut tree, ROOT, name, start.pieces(side), rules.size, &[]);
    }

    // GNU Go puts the handicap down twice if `PL` comes before the stones.
    let has_stones = Color::ALL.into_iter().any(|side| !start.pieces(side).is_empty());
    if has_stones || start.side_to_move() == Color::White {
        put(&mut tree, ROOT, "PL", &[move_name(start.side_to_move())]);
    }

    let mut record = Record::of(tree);
    let read_back = play::game_start(&[record.root()]);
    if !read_back.is_ok_and(|read| read.to_setup() == start.to_setup()) {
        put(&mut record.tree, ROOT, "LP", &[start.to_string()]);
    }
    record.tree
}
