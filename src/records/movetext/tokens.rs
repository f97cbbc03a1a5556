//! Reading the words of movetext: a quick way for the usual ones, and a patient way for the rest.

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    Squares,
    read::{Parser, trimmed},
    swar::{self, Lanes, run},
    words::{self, ends_word, is_blank, is_hop_mark},
};
use crate::records::{input::LOOKAHEAD, lines::is_line_end};

impl Parser<'_, '_> {
    /// Reads move numbers, plain SAN and comments, up to the first thing that is none of those.
    #[inline]
    pub(super) fn usual_moves(&mut self) {
        let (bytes, mut at) = (self.input.bytes(), self.at);
        let most = self.input.limits.nodes;
        while let Some(ahead) = bytes.get(at..).and_then(<[u8]>::first_chunk::<12>) {
            let lanes = Lanes::new(core::array::from_fn(|index| ahead[index]));
            match ahead[0] {
                b'{' => {
                    // Another `{` may be a sign that the comment was cut. `|` lies between the two.
                    let end = swar::skip(bytes, at + 1, |lanes| !lanes.within(b'{', b'}'));
                    let Some(end) = end.filter(|&end| bytes[end] == b'}') else { break };
                    self.builder.add_comment(trimmed(bytes, at + 1..end));
                    at = end + 1 + usize::from(bytes.get(end + 1) == Some(&b' '));
                }
                b'A'.. => {
                    let length = run(lanes.letters_and_digits());
                    let ends_in_rank = length > 1 && ahead[length - 1].is_ascii_digit();
                    let length = length + usize::from(ahead[length] == b'+');
                    if !ends_in_rank
                        || ahead[length] > b' '
                        || self.builder.tree.node_count() > most
                    {
                        break;
                    }
                    self.builder.add_move((at..at + length).into());
                    at += length + 1;
                }
                b'1'..=b'9' => {
                    let length = run(lanes.digits());
                    if ahead[length] != b'.' {
                        break;
                    }
                    let has_more_dots = (ahead[length + 1] == b'.') & (ahead[length + 2] == b'.');
                    let length = length + 1 + 2 * usize::from(has_more_dots);
                    at += length + usize::from(ahead[length] == b' ');
                    self.builder.add_number();
                }
                ..=b' ' => at += 1,
                _ => break,
            }
        }
        self.at = at;
    }

    /// Reads one word or sign, which starts with `first`.
    pub(super) fn token(&mut self, first: u8) {
        let start = self.at;
        let end = match first {
            b'$' => self.input.find(start + 1, |byte| !byte.is_ascii_digit()),
            b'!' | b'?' if self.refuse_placeholder() => return,
            b'!' | b'?' => self.input.find(start, |byte| byte != b'!' && byte != b'?'),
            b'*' => return self.result_at(start..start + 1, "*"),
            b'/' if self.squares == Squares::Numbered && self.setup() => return,
            _ if ends_word(first) || first == b'.' => return self.at += 1,
            _ => return self.word(),
        };
        self.sign(start..end);
    }

    /// A sign that no glyph stands for is kept as a comment. What could be a move is kept as one, so
    /// that playing it is an error.
    fn sign(&mut self, sign: Range<usize>) {
        self.at = sign.end;
        match self.bytes(sign.clone()) {
            b"" | b"+" | b"++" | b"#" => {}
            text => match words::nag(text) {
                Some(nag) => self.builder.add_nag(nag),
                None if words::could_be_move(text) => {
                    // Once it is written, dots at its start would be read as the move number's.
                    let dots = text.iter().take_while(|&&byte| byte == b'.').count();
                    self.builder.add_move((sign.start + dots..sign.end).into());
                }
                None => self.builder.add_comment(sign.into()),
            },
        }
    }

    /// A result inside a variation ends nothing.
    pub(super) fn result_at(&mut self, word: Range<usize>, result: &'static str) {
        if self.builder.depth() == 0 {
            (self.at, self.result) = (word.end, Some(result));
        } else {
            self.add_comment(word.clone(), word.end);
        }
    }

    /// Reads PDN's `/FEN "…"/` as a node of its own, if that is what comes next.
    fn setup(&mut self) -> bool {
        let end = self.input.find(self.at + 1, |byte| byte == b'/' || is_line_end(byte));
        let is_setup = self.bytes(self.at + 1..end).trim_ascii_start().starts_with(b"FEN");
        if is_setup && self.input.get(end) == Some(b'/') {
            self.builder.add_move((self.at..end + 1).into());
            self.at = end + 1;
        } else if is_setup {
            self.refuse_line("a set-up such as /FEN \"W:W18:B14\"/");
        }
        is_setup
    }

    /// Puts `text`, which is no longer, at the end of `place`, and gives where it now starts.
    fn rewrite(&mut self, place: Range<usize>, text: &[u8]) -> usize {
        let start = place.end - text.len();
        let bytes = self.input.bytes_mut();
        bytes[place.start..start].fill(b' ');
        bytes[start..place.end].copy_from_slice(text);
        start
    }

    fn word(&mut self) {
        let start = self.at;
        // A number is skipped before the word's end is sought, so that `1.1.1.…` takes linear time.
        let digits = self.input.find(start, |byte| !byte.is_ascii_digit());
        if self.input.get(digits) == Some(b'.')
            && !self.input.peek(start, 7).starts_with(b"0.5-0.5")
        {
            if digits > start + 1 && self.bytes(start..digits).iter().all(|&digit| digit == b'0') {
                self.builder.add_move((start..digits).into());
            } else {
                self.builder.add_number();
            }
            return self.at = digits + 1;
        }
        let mut end = self.input.find(start, ends_word);
        if !self.bytes(start..end).is_ascii() {
            let ascii = words::to_ascii(self.bytes(start..end));
            if words::has_lone_knight(self.bytes(start..end), &ascii) {
                self.builder.add_move((start..end).into());
                return self.at = end;
            }
            if ascii != self.bytes(start..end) {
                return self.at = self.rewrite(start..end, &ascii);
            }
        }
        if digits > start && self.squares == Squares::Numbered && self.close_up_move() {
            return;
        }
        let word = self.bytes(start..end);
        let last = word.iter().rposition(u8::is_ascii_alphanumeric);
        let body = &word[..last.map_or(word.len(), |last| last + 1)];
        let body_end = start + body.len();
        // A double forfeit, which the tag goes on to tell of, looks like castling.
        let is_first =
            !self.builder.has_moves() && self.builder.depth() == 0 && !self.builder.is_numbered();
        let is_forfeit = body == b"0-0" && is_first && self.result_tag() == Some(body);
        if let Some(result) = self.squares.result(body).or(is_forfeit.then_some("*")) {
            return self.result_at(start..body_end, result);
        }
        if matches!(body, b"e.p" | b"ep") {
            return self.at = body_end;
        }
        let is_number = words::number_length(body) > 0;
        let is_doubtful = is_number || words::could_be_move(body) || last.is_none();
        if is_doubtful && self.spaced_result() {
            return;
        }
        if is_number {
            if self.is_move_number(start..body_end) {
                self.builder.add_number();
            } else {
                self.builder.add_move((start..body_end).into());
            }
            return self.at = body_end;
        }
        let unnumbered = self.bytes(digits..body_end);
        if digits > start
            && self.squares == Squares::Lettered
            && words::is_lettered_move(unnumbered)
        {
            return self.at = digits;
        }
        if let [b'(', piece @ (b'Q' | b'R' | b'B' | b'N'), b')'] = *self.input.peek(end, 3)
            && matches!(self.bytes(start..end), [b'a'..=b'h', .., b'1' | b'8'])
        {
            self.rewrite(end..end + 3, &[b'=', piece, b' ']);
            end += 2;
        }
        self.move_and_sign(start..end);
    }

    /// Separates a move from what is glued to it: `axb3e.p.`, `Bb5+/=`.
    fn move_and_sign(&mut self, word: Range<usize>) {
        let text = self.bytes(word.clone());
        let last = text.iter().rposition(u8::is_ascii_alphanumeric);
        let length = match last {
            _ if words::is_null_move(text) => text.len(),
            Some(last) if words::nag(&text[..=last]).is_none() => last + 1,
            // After a move number, `N` is a knight that has lost its square, and no novelty.
            Some(last) if self.builder.is_numbered() && !words::could_be_move(text) => last + 1,
            _ => {
                if words::could_be_move(text) || !self.refuse_placeholder() {
                    self.sign(word);
                }
                return;
            }
        };
        let (body, tail) = text.split_at(length);
        let passant = [&b"e.p"[..], b"ep"].into_iter().find_map(|mark| body.strip_suffix(mark));
        let passant = passant.filter(|body| matches!(body, [b'a'..=b'h', .., b'3' | b'6']));
        let dots = tail.iter().take_while(|&&byte| byte == b'.').count();
        let is_check = |&&byte: &&u8| byte == b'+' || byte == b'#';
        let checks = match words::nag(&tail[dots..]) {
            Some(_) => 0,
            None => tail[dots..].iter().take_while(is_check).count(),
        };
        let kept = passant.map_or(if dots == 0 { length + checks } else { length }, <[u8]>::len);
        self.builder.add_move((word.start..word.start + kept).into());
        self.sign(word.start + length + dots + checks..word.end);
    }

    /// Takes the spaces out of a draughts move such as `11 - 15` or `1- 6`, and says whether it had any.
    fn close_up_move(&mut self) -> bool {
        let start = self.at;
        let ahead = self.input.peek(start, LOOKAHEAD);
        let skip = |at: usize, wanted: fn(&u8) -> bool| {
            at + ahead[at..].iter().take_while(|byte| wanted(byte)).count()
        };
        let is_space = |&byte: &u8| byte == b' ';
        let mut end = skip(0, u8::is_ascii_digit);
        loop {
            let mark = skip(end, is_space);
            if !ahead.get(mark).copied().is_some_and(is_hop_mark) {
                break;
            }
            let square = skip(mark + 1, is_space);
            let square_end = skip(square, u8::is_ascii_digit);
            if square_end == square || ahead.get(square_end) == Some(&b'.') {
                break;
            }
            end = square_end;
        }
        if !ahead[..end].contains(&b' ') {
            return false;
        }
        let closed: Vec<_> = ahead[..end].iter().copied().filter(|&byte| !is_blank(byte)).collect();
        self.at = self.rewrite(start..start + end, &closed);
        true
    }
}
