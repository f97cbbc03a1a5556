//! What the words of movetext are: moves, numbers, results and signs.

use alloc::vec::Vec;

use super::result::marker as result;
use crate::records::encoding::decode_unlabelled;

/// The signs that stand for numeric annotation glyphs.
const SIGNS: &[(&str, u8)] = &[
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("N", 146),
    ("TN", 146),
];

pub(super) const fn is_blank(byte: u8) -> bool {
    byte <= b' ' || byte == 0x7F
}

pub(super) fn ends_word(byte: u8) -> bool {
    is_blank(byte) || b"{}()[];$!?*\"%,".contains(&byte)
}

pub(super) fn nag(sign: &[u8]) -> Option<u8> {
    match sign {
        [b'$', digits @ ..] => str::from_utf8(digits).ok()?.parse().ok(),
        _ => SIGNS.iter().find(|known| known.0.as_bytes() == sign).map(|known| known.1),
    }
}

pub(in crate::records) fn is_null_move(word: &[u8]) -> bool {
    matches!(word, b"--" | b"Z0" | b"0000" | b"@@@@")
}

/// Whether `word` has the shape of a chess move, in any language's letters.
pub(in crate::records) fn is_lettered_move(word: &[u8]) -> bool {
    let names_square = word.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let is_ordinary =
        word.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-=+#:@".contains(byte));
    let castles = word.starts_with(b"O-O") || word.starts_with(b"0-0");
    is_ordinary && word.len() <= 10 && (castles || (names_square && word[0].is_ascii_alphabetic()))
}

/// Whether `word` has the shape of a draughts move: square numbers with marks between them.
pub(in crate::records) fn is_numbered_move(word: &[u8]) -> bool {
    let is_square = |square: &[u8]| matches!(square, [b'1'..=b'9'] | [b'0'..=b'5', b'0'..=b'9']);
    let mut squares = word.split(|&byte| is_hop_mark(byte));
    squares.clone().nth(1).is_some() && squares.all(is_square) && result(word).is_none()
}

/// Whether `word` is a first move of draughts with lettered squares: `c3-d4`, or `cd4` for short.
/// No game of chess can start so.
pub(in crate::records) fn is_lettered_draughts(word: &[u8]) -> bool {
    let (from, to, rank) = match *word {
        [from, b'3', b'-', to, rank @ b'4'] | [from, b'6', b'-', to, rank @ b'5'] => {
            (from, to, rank)
        }
        [from, to, rank @ (b'4' | b'5')] => (from, to, rank),
        _ => return false,
    };
    let is_file = |letter| matches!(letter, b'a'..=b'j');
    is_file(from) && is_file(to) && from.abs_diff(to) == 1 && (to ^ rank) % 2 == 0
}

/// Whether a word that is not understood has enough letters or digits, of any script, to be a move.
/// An annotator's sign has at most one, as `Δ` has.
pub(super) fn could_be_move(word: &[u8]) -> bool {
    let is_letter = |&c: &char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
    !word.is_ascii() && decode_unlabelled(word).chars().filter(is_letter).nth(1).is_some()
}

/// Whether `word`, whose ASCII is `ascii`, has a knight's figurine with no square joined to it. That
/// would pass for `N`, the sign of a novelty.
pub(super) fn has_lone_knight(word: &[u8], ascii: &[u8]) -> bool {
    let mut parts = ascii.split(|byte| !byte.is_ascii_alphanumeric() && !b"=/:-".contains(byte));
    parts.any(|part| part == b"N") && !word.contains(&b'N')
}

pub(super) fn is_move(word: &[u8]) -> bool {
    is_lettered_move(word) || is_numbered_move(word) || is_null_move(word)
}

pub(super) const fn is_hop_mark(byte: u8) -> bool {
    matches!(byte, b'-' | b'x' | b'X' | b':')
}

/// The ASCII that a word processor or a figurine font had in mind.
const fn ascii_of(c: char) -> Option<u8> {
    Some(match c {
        '\u{feff}' | '\u{200b}' => b' ',
        _ if c.is_whitespace() && !c.is_ascii() => b' ',
        '…' => b'.',
        '‐' | '‑' | '‒' | '–' | '—' | '−' => b'-',
        '×' => b'x',
        '†' => b'+',
        '“' | '”' | '„' => b'"',
        '♔' | '♚' => b'K',
        '♕' | '♛' => b'Q',
        '♖' | '♜' => b'R',
        '♗' | '♝' => b'B',
        '♘' | '♞' => b'N',
        '♙' | '♟' => b' ',
        _ => return None,
    })
}

/// `bytes` with typographic characters, of UTF-8 or Windows-1252, in ASCII. It is never longer.
pub(super) fn to_ascii(bytes: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match ascii_of(c) {
                Some(byte) => out.push(byte),
                None => out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        // Windows-1252 has one character for each byte.
        let others = decode_unlabelled(chunk.invalid());
        out.extend(
            others.chars().zip(chunk.invalid()).map(|(c, &byte)| ascii_of(c).unwrap_or(byte)),
        );
    }
    out
}

/// How many bytes at the start of `word` are a move number, with its dots.
pub(super) fn number_length(word: &[u8]) -> usize {
    let digits = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let dots = word[digits..].iter().take_while(|&&byte| byte == b'.').count();
    let is_bare = digits == word.len() && !is_null_move(word);
    if (dots > 0 && result(word).is_none()) || is_bare { digits + dots } else { 0 }
}

/// Whether a line that starts with `bytes`, outside any game, is the start of one without tags.
/// It is if it starts with a move and most of its words are movetext, or is only a result.
pub(super) fn starts_moves(bytes: &[u8]) -> bool {
    let end = bytes.iter().position(|byte| b"\r\n{([;%".contains(byte));
    let line = to_ascii(&bytes[..end.unwrap_or(bytes.len())]);
    if result(line.trim_ascii()).is_some() {
        return true;
    }
    let is_numbered = number_length(line.split(|&byte| is_blank(byte)).next().unwrap_or(b"")) > 0;
    let words = line.split(|&byte| ends_word(byte)).filter(|word| !word.is_empty());
    let mut words = words.map(|word| &word[number_length(word)..]).take(6);
    let is_movetext = |word: &&[u8]| {
        is_move(word) || result(word).is_some() || !word.iter().any(u8::is_ascii_alphabetic)
    };
    let (count, fitting) = (words.clone().count(), words.clone().filter(is_movetext).count());
    // `--` or `10-12` alone is more likely a rule or a date than a game.
    let is_sure = |first: &[u8]| is_numbered || is_lettered_move(first) || count > 1;
    2 * fitting > count
        && words.find(|word| !word.is_empty()).is_some_and(|first| {
            is_move(first) && is_sure(first) && (is_numbered || !is_null_move(first))
        })
}
