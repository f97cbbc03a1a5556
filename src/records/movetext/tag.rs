//! Tag pairs, as the standard writes them and as people do.

use core::ops::Range;

use super::{
    swar::{self, Lanes},
    words::{is_blank, to_ascii},
};
use crate::records::{
    input::LOOKAHEAD,
    lines::is_line_end,
    tree::{Item, ROOT, Tree},
};

/// The tags that decide a game, which count as tags even without their quotes.
const WEIGHTY: [&[u8]; 4] = [b"Event", b"FEN", b"Variant", b"GameType"];

/// What may stand around a value: quotes and spaces of ASCII, UTF-8 and Windows-1252.
const QUOTES: [&[u8]; 7] =
    [b"\"", b"'", "“".as_bytes(), "”".as_bytes(), "„".as_bytes(), b"\x93", b"\x94"];
const SPACES: [&[u8]; 4] = [b" ", b"\t", b"\xC2\xA0", b"\xA0"];

pub(in crate::records) fn find_tag<'a>(tree: &'a Tree, name: &str) -> Option<&'a Item> {
    tree.named(ROOT, name.as_bytes(), <[u8]>::eq_ignore_ascii_case)
}

pub(super) const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// Whether `bytes`, which are all that is left or at least [`LOOKAHEAD`], start with a tag.
pub(in crate::records) fn starts_tag(bytes: &[u8]) -> bool {
    let [b'[', rest @ ..] = &bytes[..bytes.len().min(LOOKAHEAD)] else { return false };
    let rest = to_ascii(rest);
    let rest = rest.trim_ascii_start();
    let length = rest.iter().take_while(|&&byte| is_name_byte(byte) || !byte.is_ascii()).count();
    let (name, rest) = rest.split_at(length);
    !name.is_empty()
        && match rest.trim_ascii_start().first() {
            None | Some(b'"') => true,
            Some(b'\'') => is_blank(rest[0]),
            Some(_) => WEIGHTY.iter().any(|known| known.eq_ignore_ascii_case(name)),
        }
}

/// Whether a tag of this name, once it is written in the usual way, is read as the same tag.
pub(super) fn reads_back(name: &[u8]) -> bool {
    let written = [b"[", name, b" \"\"]"].concat();
    starts_tag(&written)
        && split_any(&written).is_some_and(|parts| parts.name == (1..1 + name.len()))
}

/// Whether the line after the line end that `bytes` start with begins with a tag.
pub(super) fn precedes_tag(bytes: &[u8]) -> bool {
    let [end, line @ ..] = bytes else { return false };
    let indent = || line.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
    // What the lookahead cuts off counts as a tag, so a deep indent must not.
    is_line_end(*end) && indent() < LOOKAHEAD / 2 && starts_tag(&line[indent()..])
}

/// Where the parts of a tag are, counted from its `[`.
pub(super) struct Parts {
    pub(super) name: Range<usize>,
    pub(super) value: Range<usize>,
    pub(super) end: usize,
    /// Whether the value may hold escapes.
    pub(super) escaped: bool,
}

/// Splits a tag that is written `[Name "value"]` with no escape, as nearly all are.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn split_usual(bytes: &[u8]) -> Option<Parts> {
    let is_ordinary =
        |lanes: Lanes| lanes.other_than(b'"') & lanes.other_than(b'\\') & !lanes.within(0, 0x1F);
    bytes.first().filter(|&&byte| byte == b'[')?;
    let name = 1..swar::skip(bytes, 1, Lanes::letters_and_digits)?;
    if name.is_empty() || !bytes[name.end..].starts_with(b" \"") {
        return None;
    }
    let value = name.end + 2..swar::skip(bytes, name.end + 2, is_ordinary)?;
    let end = value.end + 2;
    bytes[value.end..].starts_with(b"\"]").then_some(Parts { name, value, end, escaped: false })
}

fn skip(bytes: &[u8], mut at: usize) -> usize {
    while let Some(space) = SPACES.iter().find(|space| bytes[at..].starts_with(space)) {
        at += space.len();
    }
    at
}

/// Splits the tag that `line` starts with, however it is spaced or quoted. `line` need not go past
/// the tag's end.
pub(super) fn split_any(line: &[u8]) -> Option<Parts> {
    let skip_all =
        |at: usize| skip(line, line.len() - line[skip(line, at)..].trim_ascii_start().len());
    let start = skip_all(1);
    let ends_name = |&at: &usize| {
        let mark = |mark: &&[u8]| mark.len() > 1 && line[at..].starts_with(mark);
        let is_lone = line[at - 1].is_ascii() && matches!(line[at], 0x93 | 0xA0);
        (line[at].is_ascii() && !is_name_byte(line[at]))
            || is_lone
            || QUOTES.iter().chain(&SPACES).any(mark)
    };
    let name = start..(start..line.len()).find(ends_name).filter(|&end| end > start)?;
    let open = skip_all(name.end);
    let quote = QUOTES.iter().find(|quote| line[open..].starts_with(quote));
    let first = open + quote.map_or(0, |quote| quote.len());

    let mut at = first;
    while at < line.len() {
        let after = if line[at] == b'"' { skip(line, at + 1) } else { at };
        if after > at && line.get(after) == Some(&b']') {
            return Some(Parts { name, value: first..at, end: after + 1, escaped: true });
        }
        at += if line[at] == b'\\' { 2 } else { 1 };
    }

    // A quote or the bracket is missing, or a backslash meant only itself.
    let bracket = line[first..].iter().rposition(|&byte| byte == b']').map(|at| first + at);
    let inside = line[first..bracket.unwrap_or(line.len())].trim_ascii_end();
    let closes = |mark: &&[u8]| mark.len() > 1 || mark[0].is_ascii() || quote == Some(&QUOTES[5]);
    let unquoted = QUOTES.into_iter().filter(closes).find_map(|quote| inside.strip_suffix(quote));
    let value = first..first + unquoted.or(bracket.map(|_| inside))?.len();
    Some(Parts { name, value, end: bracket.map_or(line.len(), |at| at + 1), escaped: false })
}

/// Takes the escapes out of `value` where it lies, and gives its new length.
pub(super) fn unescape(value: &mut [u8]) -> usize {
    let (mut from, mut to) = (0, 0);
    while from < value.len() {
        from += usize::from(matches!(value[from..], [b'\\', b'\\' | b'"', ..]));
        value[to] = value[from];
        (from, to) = (from + 1, to + 1);
    }
    to
}
