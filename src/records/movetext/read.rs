//! Reading one game of PGN or PDN: its tags, comments and variations.

use alloc::vec::Vec;
use core::ops::Range;
use std::collections::HashSet;

use super::{
    Squares,
    builder::Builder,
    comment, cut,
    edit::put_tag,
    tag::{self, Parts},
    words::is_blank,
    write,
};
use crate::records::{
    Error, ErrorKind,
    input::{LOOKAHEAD, Source},
    lines::{count_lines, is_line_end},
    reader::Failure,
    tree::{ItemKind, ROOT, Span, Tree},
};

/// What one game leaves to the next.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    /// No `}` lies between the last long comment and this offset in the file. Without it, a
    /// file full of unclosed ones would take quadratic time.
    braceless_until: u64,
    /// The nodes and items of the last game, as a guess at this one's.
    sizes: (usize, usize),
    /// Whether the last game passed a limit before its first move, so that its tags may go on.
    pub(super) is_lost_among_tags: bool,
}

pub(super) struct Parser<'a, 'b> {
    pub(super) input: &'a mut Source<'b>,
    memory: &'a mut Memory,
    pub(super) squares: Squares,
    pub(super) at: usize,
    pub(super) builder: Builder,
    pub(super) result: Option<&'static str>,
    /// Where the last tag ended.
    tags_end: usize,
    /// The names of the first so many items, gathered only if a blank line separates two tags.
    names: (Option<HashSet<Vec<u8>>>, usize),
    /// Whether a comment from outside braces holds one.
    has_bare_brace: bool,
    /// The first fault that leaves the end of the game still to be found.
    fault: Option<Error>,
}

pub(super) fn parse(
    input: &mut Source<'_>,
    memory: &mut Memory,
    squares: Squares,
) -> Result<Option<Tree>, Failure> {
    let (nodes, items) = memory.sizes;
    let builder = Builder::new(Tree::with_capacity(nodes.clamp(128, 512), items.clamp(16, 512)));
    let mut parser = Parser {
        input,
        memory,
        squares,
        at: 0,
        builder,
        result: None,
        tags_end: 0,
        names: (None, 0),
        has_bare_brace: false,
        fault: None,
    };
    if !parser.skip_prose() {
        return Ok(None);
    }
    let read = parser.game();
    let has_overflowed = parser.input.has_overflowed();
    parser.memory.is_lost_among_tags = has_overflowed && !parser.builder.has_moves();
    if let Err(error) = read.and_then(|()| parser.check_overflow()) {
        parser.give_back_line_end();
        parser.input.release(parser.at);
        return Err(error.into());
    }
    parser.finish().map(Some)
}

impl Parser<'_, '_> {
    pub(super) fn bytes(&self, range: Range<usize>) -> &[u8] {
        &self.input.bytes()[range]
    }

    pub(super) fn line_end(&mut self) -> usize {
        self.input.find(self.at, is_line_end)
    }

    /// Reads tags that are written as usual, each on its own line, up to the first that is not.
    fn usual_tags(&mut self) {
        let bytes = self.input.bytes();
        while let Some(Parts { name, value, end, .. }) = tag::split_usual(&bytes[self.at..]) {
            let [name, value] = [name, value].map(|part| self.at + part.start..self.at + part.end);
            self.builder.tree.add_item(ROOT, ItemKind::Named, name.into(), value.into());
            self.tags_end = self.at + end;
            self.at = self.tags_end;
            match bytes[self.at..] {
                [b'\n', b'[', ..] => self.at += 1,
                [b'\r', b'\n', b'[', ..] => self.at += 2,
                _ => return,
            }
        }
    }

    fn game(&mut self) -> Result<(), Error> {
        self.usual_tags();
        while self.result.is_none() {
            self.usual_moves();
            let count = self.input.limits.check_nodes(self.builder.tree.node_count() - 1);
            count.map_err(|kind| self.input.error(self.at, kind))?;
            let Some(byte) = self.input.get(self.at) else { return Ok(()) };
            match byte {
                b'[' if !self.bracket() => return Ok(()),
                b'[' => {}
                b'{' if !self.brace_comment()? => return Ok(()),
                b'{' => {}
                b';' => self.line_comment(),
                b'%' if self.squares == Squares::Numbered || self.starts_line() => {
                    self.at = self.line_end();
                }
                b'(' => {
                    self.builder.open(self.at);
                    let depth = self.input.limits.check_depth(self.builder.depth());
                    depth.map_err(|kind| self.input.error(self.at, kind))?;
                    self.at += 1;
                }
                b')' => {
                    self.builder.close();
                    self.at += 1;
                }
                _ => self.token(byte),
            }
        }
        self.closing_comments();
        Ok(())
    }

    fn check_overflow(&self) -> Result<(), Error> {
        let kind = ErrorKind::Limit { limit: "bytes", most: self.input.limits.bytes };
        if self.input.has_overflowed() { Err(self.input.error(0, kind)) } else { Ok(()) }
    }

    fn starts_line(&self) -> bool {
        let before = self.bytes(0..self.at).iter().rfind(|&&byte| byte != b' ' && byte != b'\t');
        before.is_none_or(|&byte| is_line_end(byte))
    }

    #[inline]
    pub(super) fn add_comment(&mut self, text: Range<usize>, next: usize) {
        self.builder.add_comment(trimmed(self.input.bytes(), text));
        self.at = next;
    }

    pub(super) fn line_comment(&mut self) {
        let end = self.line_end();
        self.add_bare_comment(self.at + 1..end);
    }

    fn add_bare_comment(&mut self, text: Range<usize>) {
        self.has_bare_brace |= self.bytes(text.clone()).iter().copied().any(comment::is_brace);
        self.add_comment(text.clone(), text.end);
    }

    /// The offset before which no comment can end.
    fn braceless_until(&self) -> usize {
        self.memory.braceless_until.saturating_sub(self.input.released()) as usize
    }

    /// Reads a comment, and says whether the game goes on.
    fn brace_comment(&mut self) -> Result<bool, Error> {
        let end = self.input.find(self.at.max(self.braceless_until()), |byte| byte == b'}');
        self.memory.braceless_until = self.input.released() + end as u64;
        if self.input.get(end).is_none() {
            return Err(self.input.error(self.at, ErrorKind::CutShort("the comment")));
        }
        if let Some(length) = cut::game_in_comment(self.bytes(self.at..end)) {
            self.note_fault(ErrorKind::CutShort("the comment"));
            self.at += length;
            return Ok(false);
        }
        self.add_comment(self.at + 1..end, end + 1);
        Ok(true)
    }

    /// Reads what starts with `[`, and says whether the game goes on.
    fn bracket(&mut self) -> bool {
        let usual = tag::split_usual(&self.input.bytes()[self.at..]);
        if usual.is_none() && self.is_cut_tag() {
            if !self.builder.has_moves() {
                self.note_fault(ErrorKind::CutShort("the tag"));
                self.at = self.line_end();
            }
            return false;
        }
        let parts = match usual {
            None if !tag::starts_tag(self.input.peek(self.at, LOOKAHEAD)) => {
                self.bracketed_remark();
                return true;
            }
            _ if self.builder.has_moves() || self.builder.depth() > 0 => return false,
            None => self.unusual_tag().filter(|parts| {
                tag::reads_back(&self.input.bytes()[self.at..][parts.name.clone()])
            }),
            parts => parts,
        };
        let Some(Parts { name, value, end, escaped }) = parts else {
            self.refuse_line("a tag such as [Event \"Club night\"]");
            return true;
        };
        let [name, mut value] = [name, value].map(|part| self.at + part.start..self.at + part.end);
        if self.follows_blank_line() && self.has_tag(name.clone()) {
            return false;
        }
        if escaped {
            value.end = value.start + tag::unescape(&mut self.input.bytes_mut()[value.clone()]);
        }
        self.builder.tree.add_item(ROOT, ItemKind::Named, name.into(), value.into());
        self.at += end;
        self.tags_end = self.at;
        true
    }

    /// The standard lets lines end between a tag's parts, and a tag's line hold more tags.
    #[cold]
    fn unusual_tag(&mut self) -> Option<Parts> {
        let ahead = self.input.peek(self.at, LOOKAHEAD);
        let named = ahead[1..].trim_ascii_start();
        let name = named.iter().take_while(|&&byte| tag::is_name_byte(byte)).count();
        let rest = named[name..].trim_ascii_start();
        let mut end = self.at + if rest.starts_with(b"\"") { ahead.len() - rest.len() } else { 0 };
        let mut doubled = 0;
        loop {
            end = self.input.find(end + 1, |byte| byte == b']' || is_line_end(byte));
            let is_bracket = self.input.get(end) == Some(b']');
            // Trying again only at twice the length keeps a line of many brackets linear.
            if !is_bracket || end - self.at >= doubled {
                let parts = tag::split_any(self.bytes(self.at..end + usize::from(is_bracket)));
                if !is_bracket || parts.as_ref().is_some_and(|parts| parts.escaped) {
                    return parts;
                }
                doubled = 2 * (end - self.at);
            }
        }
    }

    /// Keeps `[%clk 0:05:00]` and its like, outside braces, as a comment.
    #[cold]
    fn bracketed_remark(&mut self) {
        let end = self.input.find(self.at, |byte| byte == b']' || is_line_end(byte));
        if self.input.get(end) == Some(b']') {
            self.add_bare_comment(self.at..end + 1);
        } else {
            self.refuse_line("a tag, or a move");
        }
    }

    #[cold]
    pub(super) fn refuse_line(&mut self, expected: &'static str) {
        let end = self.line_end();
        if self.input.get(end).is_none() {
            self.note_fault(ErrorKind::CutShort("the tag"));
        }
        self.refuse(expected, end);
        self.tags_end = end;
    }

    /// Notes a fault in the bytes up to `end`, and skips them.
    #[cold]
    pub(super) fn refuse(&mut self, expected: &'static str, end: usize) {
        self.note_fault(ErrorKind::syntax(expected, self.bytes(self.at..end)));
        self.at = end;
    }

    fn note_fault(&mut self, kind: ErrorKind) {
        if self.fault.is_none() {
            self.fault = Some(self.input.error(self.at, kind));
        }
    }

    fn follows_blank_line(&self) -> bool {
        let gap = self.bytes(self.tags_end..self.at);
        gap.split(|&byte| !is_blank(byte)).any(|blanks| count_lines(blanks) > 1)
    }

    fn has_tag(&mut self, name: Range<usize>) -> bool {
        let (bytes, items) = (self.input.bytes(), self.builder.tree.all_items());
        let (names, gathered) = &mut self.names;
        let names = names.get_or_insert_default();
        names.extend(items[*gathered..].iter().map(|item| bytes[item.name.range()].to_vec()));
        *gathered = items.len();
        names.contains(&bytes[name])
    }

    /// The value of the `Result` tag.
    pub(super) fn result_tag(&self) -> Option<&[u8]> {
        let is_result = |name: Span| self.bytes(name.range()).eq_ignore_ascii_case(b"Result");
        let item = self.builder.tree.items(ROOT).find(|item| is_result(item.name))?;
        Some(self.bytes(item.value.range()))
    }

    fn finish(mut self) -> Result<Tree, Failure> {
        let unclosed = self.builder.open_bracket();
        let unclosed =
            unclosed.map(|at| self.input.error(at, ErrorKind::CutShort("the variation")));
        if let Some(error) = self.fault.take().or(unclosed) {
            self.release();
            return Err(Failure { error, at_end: true });
        }
        // In chess, a double forfeit that the tag tells of has been taken for castling.
        if self.result.is_none()
            && self.result_tag() == Some(b"0-0")
            && let Some(last) = self.builder.last_lone_move()
            && self.bytes(self.builder.tree.word(last).range()) == b"0-0"
        {
            self.builder.drop_last_move();
        }
        let result = self.result.or_else(|| self.squares.result(self.result_tag()?)).unwrap_or("*");
        let mut tree = self.builder.finish();
        self.input.release_into(&mut tree, self.at);
        if self.has_bare_brace {
            escape_braces(&mut tree);
        }
        if write::needs_tag(&tree) {
            put_tag(&mut tree, "Event", Some("?"));
        }
        tree.result = result;
        self.memory.sizes = (tree.node_count(), tree.item_count() + 16);
        Ok(tree)
    }
}

/// `text` without the white space around it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn trimmed(bytes: &[u8], text: Range<usize>) -> Span {
    let rest = bytes[text.clone()].trim_ascii_start();
    let start = text.end - rest.len();
    (start..start + rest.trim_ascii_end().len()).into()
}

/// Makes every comment fit to be written between braces.
fn escape_braces(tree: &mut Tree) {
    for index in 0..tree.item_count() {
        let item = tree.all_items()[index];
        let raw = tree.bytes(item.value);
        if item.kind != ItemKind::Named && raw.iter().copied().any(comment::is_brace) {
            tree.set_value(index, &comment::escape_braces(raw));
        }
    }
}
