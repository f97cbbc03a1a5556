//! The bytes between a property's brackets: where they end, and their escapes.

use alloc::{borrow::Cow, vec::Vec};

use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS};

use super::{
    names::{is_filler, leading_name, skip_filler},
    start::game_in_value,
};
use crate::records::{
    encoding,
    input::{LOOKAHEAD, Source},
    lines::is_line_end,
};

/// Which bytes start a character of two, whose second may look like `\` or `]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pairs {
    /// The record names no encoding, so any might.
    Unknown,
    None,
    ShiftJis,
    /// GBK and Big5.
    Chinese,
}

impl Pairs {
    pub(super) fn of(charset: &[u8]) -> Self {
        if !charset.iter().any(u8::is_ascii_alphanumeric) {
            return Self::Unknown;
        }
        match encoding::named(charset) {
            Some(named) if named == SHIFT_JIS => Self::ShiftJis,
            Some(named) if [GBK, GB18030, BIG5].contains(&named) => Self::Chinese,
            _ => Self::None,
        }
    }

    /// How many bytes the character at the start of `bytes` has.
    fn length(self, bytes: &[u8]) -> usize {
        match (self, bytes) {
            (Self::ShiftJis, [0x81..=0x9F | 0xE0..=0xFC, 0x40..=0xFF, ..])
            | (Self::Chinese, [0x81..=0xFE, 0x40..=0xFF, ..]) => 2,
            _ => 1,
        }
    }
}

/// Splits off the brackets, semicolons and white space that `bytes` start with.
fn split_marks(bytes: &[u8]) -> (&[u8], &[u8]) {
    let is_mark = |byte: &&u8| byte.is_ascii_whitespace() || b";()".contains(byte);
    bytes.split_at(bytes.iter().take_while(is_mark).count())
}

/// Whether `bytes` could follow a value.
fn may_follow(bytes: &[u8]) -> bool {
    let rest = skip_filler(bytes);
    matches!(rest, [b';' | b'(' | b')', ..]) || leading_name(rest).is_some()
}

/// Whether `bytes` are surely not text: they lead to a property, or to the end of the file.
fn surely_follows(bytes: &[u8]) -> bool {
    let (_, rest) = split_marks(bytes);
    let is_capitals = |name: &[u8]| !name.is_empty() && name.iter().all(u8::is_ascii_uppercase);
    rest.is_empty()
        || leading_name(rest).is_some_and(|(name, rest)| is_capitals(name) && !rest.is_empty())
}

/// Finds the ends of one game's values.
pub(super) struct Values {
    pub(super) pairs: Pairs,
    /// Whether every value so far was UTF-8. A file that was saved again often keeps its old `CA`.
    pub(super) is_utf8: bool,
    /// The offset of each `]` that should have been escaped.
    pub(super) strays: Vec<usize>,
    /// Whether the last value ends in a backslash that only doubles a character's second byte.
    pub(super) has_spare_escape: bool,
}

impl Values {
    /// The offset of the `]` that ends the value from `start`, or else of the end of the input.
    #[inline]
    pub(super) fn end(&mut self, input: &mut Source<'_>, start: usize) -> usize {
        let end = input.find(start, is_special);
        if let [b']', rest @ ..] = input.peek(end, LOOKAHEAD)
            && may_follow(rest)
        {
            return end;
        }
        self.unusual_end(input, start)
    }

    fn unusual_end(&mut self, input: &mut Source<'_>, start: usize) -> usize {
        let mut at = start;
        // Where the present run of UTF-8 began and ends. It is read again if it was not UTF-8.
        let mut run = at..at;
        loop {
            at = input.find(at, is_special);
            let pairs = if self.is_utf8 { Pairs::None } else { self.pairs };
            match input.peek(at, LOOKAHEAD) {
                [] => return at,
                [b']', rest @ ..] => {
                    if may_follow(rest)
                        || !is_stray(input, at)
                        || game_in_value(&input.bytes()[start..=at]).is_some()
                    {
                        return at;
                    }
                    // With no encoding named, it may be the second byte of a character.
                    if pairs != Pairs::Unknown || input.bytes()[at - 1].is_ascii() {
                        self.strays.push(at);
                    }
                    at += 1;
                }
                [b'\\', b'\\' | b']', ..] => at += 2,
                [b'\\', ..] => at += 1,
                ahead if self.is_utf8 => {
                    let character = ahead[..ahead.len().min(4)].utf8_chunks().next();
                    let length = character
                        .and_then(|chunk| chunk.valid().chars().next())
                        .map(char::len_utf8);
                    run = if run.end == at { run.start } else { at }..at + length.unwrap_or(0);
                    self.is_utf8 = length.is_some();
                    at = if self.is_utf8 { run.end } else { run.start };
                }
                // With no encoding named, only what follows can tell a second byte from an escape.
                [_, b'\\', b']', rest @ ..] if pairs == Pairs::Unknown && surely_follows(rest) => {
                    return at + 2;
                }
                // Some writers escape byte by byte, and so double a second byte that looks like `\`.
                character @ [_, b'\\', b'\\', b']', rest @ ..]
                    if pairs.length(character) == 2 && surely_follows(rest) =>
                {
                    self.has_spare_escape = true;
                    return at + 3;
                }
                // A character that lost its second byte must not take the value's end with it.
                [_, b']', rest @ ..] if starts_move(rest) => return at + 1,
                character => at += pairs.length(character),
            }
        }
    }
}

const fn is_special(byte: u8) -> bool {
    byte == b']' || byte == b'\\' || !byte.is_ascii()
}

/// Whether `bytes` start with a new node and its move. The value is not looked at, as writing may escape it.
fn starts_move(bytes: &[u8]) -> bool {
    let (marks, rest) = split_marks(bytes);
    marks.contains(&b';') && matches!(rest, [b'B' | b'W', b'[', ..])
}

/// Whether the `]` at `at`, which nothing that may follow a value follows, is part of the text.
/// Old servers write `C[Alder [3k]: hello]`. It is not if going on would swallow a property.
fn is_stray(input: &mut Source<'_>, at: usize) -> bool {
    let next = input.find(at + 1, |byte| byte == b']');
    let opens_property = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1] == b'[';
    input.get(next).is_some() && !input.bytes()[at..next].windows(2).any(opens_property)
}

/// The characters of a value as it is written, each with whether a backslash stands before it.
fn characters(mut raw: &[u8], pairs: Pairs) -> impl Iterator<Item = (bool, &[u8])> {
    core::iter::from_fn(move || {
        let is_escaped = matches!(raw, [b'\\', _, ..]);
        raw = &raw[usize::from(is_escaped)..];
        let length = if matches!(raw, [b'\r', b'\n', ..] | [b'\n', b'\r', ..] if is_escaped) {
            2
        } else {
            pairs.length(raw)
        };
        Some((is_escaped, raw.split_off(..length)?))
    })
}

/// A value's text. A backslash before a line end takes both out.
pub(super) fn unescape(raw: &[u8], pairs: Pairs) -> Cow<'_, [u8]> {
    if !raw.contains(&b'\\') {
        return raw.into();
    }
    let kept = characters(raw, pairs).filter(|(is_escaped, c)| !(*is_escaped && is_line_end(c[0])));
    kept.flat_map(|(_, c)| c).copied().collect()
}

/// Whether a value ends in half a character, which would take the `]` for its other half. A space
/// is written between the two, and dropped when it is read.
pub(super) fn ends_in_lead_byte(raw: &[u8], pairs: Pairs) -> bool {
    raw.last().is_some_and(|&last| pairs.length(&[last, b']']) == 2)
        && str::from_utf8(raw).is_err()
        && characters(raw, pairs).last().is_some_and(|(_, character)| character.len() == 1)
}

/// A value in UTF-8 with a backslash before each `]` that lacks one, and before a last backslash.
pub(super) fn tighten(raw: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(raw.len());
    for (is_escaped, c) in characters(raw, Pairs::None) {
        out.extend((is_escaped || matches!(c, b"]" | b"\\")).then_some(b'\\'));
        out.extend_from_slice(c);
    }
    out
}

/// A `(` that starts a line is escaped too, so that the value is never taken for one that was cut short.
pub(super) fn escape(text: &str) -> Vec<u8> {
    let (mut out, mut starts_line) = (Vec::with_capacity(text.len()), false);
    for (at, byte) in text.bytes().enumerate() {
        let may_start_game = starts_line
            && byte == b'('
            && skip_filler(&text.as_bytes()[at + 1..]).starts_with(b";");
        out.extend((may_start_game || matches!(byte, b']' | b'\\')).then_some(b'\\'));
        out.push(byte);
        starts_line = is_line_end(byte) || (starts_line && is_filler(byte));
    }
    out
}
