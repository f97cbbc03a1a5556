//! What lies between the games of a PGN or PDN file, and where a game starts and ends in it.

use super::{
    builder::Builder,
    cut::is_space,
    read::Parser,
    result, tag,
    words::{self, is_blank},
};
use crate::records::{
    input::LOOKAHEAD,
    lines::{count_lines, is_line_end},
    tree::Tree,
};

impl Parser<'_, '_> {
    /// Skips to the start of a game, and says whether there is one. Comments just before the moves
    /// of a game without tags are part of it.
    pub(super) fn skip_prose(&mut self) -> bool {
        loop {
            if self.input.has_overflowed() {
                self.release();
                return false;
            }
            self.skip_blanks();
            if self.builder.tree.item_count() == 0 {
                self.release();
            }
            let ahead = self.input.peek(self.at, LOOKAHEAD);
            match *ahead {
                [] => {
                    self.release();
                    return false;
                }
                [0xEF, 0xBB, 0xBF, ..] => self.at += '\u{feff}'.len_utf8(),
                [0xC2, 0xA0, ..] => self.at += 2,
                [0xA0, ..] => self.at += 1,
                [b'[', ..] => {
                    let is_tag = tag::split_usual(ahead).is_some() || tag::starts_tag(ahead);
                    if !is_tag && !self.is_cut_tag() {
                        self.at = self.line_end();
                        self.forget_comments();
                        continue;
                    }
                    self.forget_comments();
                    self.release();
                    return true;
                }
                [b';', ..] => self.line_comment(),
                [b'%', ..] => self.at = self.line_end(),
                [b'{', ..] => self.opening_comment(),
                [b'$', b'0'..=b'9', ..] => self.token(b'$'),
                _ if words::starts_moves(ahead) => return true,
                _ => {
                    self.at = self.line_end();
                    self.forget_comments();
                }
            }
        }
    }

    /// Blank lines between games count toward no game's size.
    fn skip_blanks(&mut self) {
        while self.input.get(self.at).is_some_and(is_blank) {
            self.at += 1;
            if self.at >= LOOKAHEAD && self.builder.tree.item_count() == 0 {
                self.release();
            }
        }
    }

    pub(super) fn release(&mut self) {
        self.input.release(core::mem::take(&mut self.at));
    }

    fn forget_comments(&mut self) {
        if self.builder.tree.item_count() > 0 {
            self.builder = Builder::new(Tree::new());
        }
    }

    /// Reads a comment outside any game. A brace in prose must not swallow the games after it.
    fn opening_comment(&mut self) {
        let mut end = self.at;
        loop {
            end =
                self.input.find(end + 1, |byte| byte == b'}' || byte == b'{' || is_line_end(byte));
            let ahead = self.input.peek(end, LOOKAHEAD);
            match ahead.first() {
                Some(b'}') => return self.add_comment(self.at + 1..end, end + 1),
                // Stopping at another `{` keeps the time linear, and that one may be the comment.
                Some(b'{') | None => break,
                Some(_) if tag::precedes_tag(ahead) => break,
                Some(_) => {}
            }
        }
        self.forget_comments();
        self.at = self.input.find(self.at + 1, |byte| byte == b'{' || is_line_end(byte));
    }

    /// A comment on the result's line still belongs to the game, and a second result starts no other.
    pub(super) fn closing_comments(&mut self) {
        loop {
            let start = self.input.find(self.at, |byte| byte != b' ' && byte != b'\t');
            match self.input.get(start) {
                Some(b'{') => {
                    let end = self.input.find(start + 1, |byte| b"{}\r\n".contains(&byte));
                    if self.input.get(end) != Some(b'}') {
                        return;
                    }
                    self.add_comment(start + 1..end, end + 1);
                }
                Some(b';') => {
                    self.at = start;
                    self.line_comment();
                }
                _ => {
                    let ahead = self.input.peek(start, "1/2-1/2 ".len());
                    let word = ahead.split(|&byte| is_blank(byte)).next().unwrap_or(ahead);
                    if result::marker(word).is_none() {
                        return;
                    }
                    self.at = start + word.len();
                }
            }
        }
    }

    /// Whether what comes next is a tag whose line ends first, with a blank line and a tag after it.
    pub(super) fn is_cut_tag(&mut self) -> bool {
        let end = self.input.find(self.at, |byte| byte == b']' || is_line_end(byte));
        let next = self.input.find(end, |byte| !is_space(byte));
        let line = self.bytes(self.at..end);
        (line[1..].iter().copied().all(tag::is_name_byte) || tag::starts_tag(line))
            && count_lines(self.bytes(end..next)) > 1
            && tag::starts_tag(self.input.peek(next, LOOKAHEAD))
    }

    /// Steps back over what has been taken of the next game's first line, so that recovery finds it.
    pub(super) fn give_back_line_end(&mut self) {
        let read = self.bytes(0..self.at);
        let last = read.iter().rposition(|&byte| !is_space(byte) && byte != b'[');
        self.at = last.map_or(self.at, |last| last + 1);
    }
}
