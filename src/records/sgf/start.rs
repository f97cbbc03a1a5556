//! Where a game starts in an SGF file.

use super::names::{is_filler, leading_name, skip_filler};
use crate::records::{input::LOOKAHEAD, lines::is_line_end};

/// Whether `bytes`, outside any game, start one. A bracket in prose does not.
pub(in crate::records) fn starts_game(bytes: &[u8]) -> bool {
    let [b'(', rest @ ..] = bytes else { return false };
    match skip_filler(rest) {
        [] => bytes.len() >= LOOKAHEAD,
        [b';', node @ ..] => {
            let node = skip_filler(node);
            matches!(node, [b';' | b'(' | b')', ..]) || leading_name(node).is_some()
        }
        node => leading_name(node).is_some_and(|(name, rest)| {
            let capitals = name.iter().filter(|byte| byte.is_ascii_uppercase()).count();
            !rest.is_empty() && (capitals > 1 || (capitals == 1 && name.len() == 1))
        }),
    }
}

/// Whether a property of this name is seldom found outside a game's first node.
fn is_of_roots(name: &[u8]) -> bool {
    const NAMES: [&[u8]; 19] = [
        b"GM", b"FF", b"CA", b"AP", b"SZ", b"ST", b"RU", b"KM", b"EV", b"PB", b"PW", b"GN", b"DT",
        b"PC", b"HA", b"RE", b"US", b"SO", b"TM",
    ];
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The name of the first property of the node that `bytes` start with.
fn first_name(bytes: &[u8]) -> Option<&[u8]> {
    leading_name(skip_filler(skip_filler(bytes).strip_prefix(b";")?)).map(|(name, _)| name)
}

/// Whether `bytes` start a game, and not a variation, as far as their first property shows.
pub(super) fn starts_root(bytes: &[u8]) -> bool {
    bytes.strip_prefix(b"(").and_then(first_name).is_some_and(is_of_roots)
}

/// Whether `bytes`, which follow what seemed to be the end of a game, go on with its moves.
pub(super) fn starts_move(bytes: &[u8]) -> bool {
    matches!(first_name(bytes), Some(b"B" | b"W" | b"b" | b"w"))
}

/// Whether `bytes`, at the start of a line, start a game that lacks its `(` and perhaps its `;`.
pub(in crate::records) fn starts_unopened_game(bytes: &[u8]) -> bool {
    let node = bytes.strip_prefix(b";").map(skip_filler);
    let Some((name, [b'[', rest @ ..])) = leading_name(node.unwrap_or(bytes)) else { return false };
    if node.is_some() {
        return is_of_roots(name) || matches!(name, [b'A'..=b'Z'] | [b'A'..=b'Z', b'A'..=b'Z']);
    }
    // Prose may begin with one property, and seldom does with two.
    let next = rest.split(|&byte| byte == b']').nth(1).map(skip_filler);
    is_of_roots(name) && next.and_then(leading_name).is_some_and(|(_, value)| !value.is_empty())
}

/// Where the next game starts, in a value that was cut short. `value` ends with its first `]` that is
/// not escaped, which then belongs to that game.
pub(super) fn game_in_value(value: &[u8]) -> Option<usize> {
    let first =
        value[..value.len() - 1].iter().rposition(|&byte| byte == b']').map_or(0, |at| at + 1);
    let bracket = first + value[first..].iter().rposition(|&byte| byte == b'[')?;
    let mut starts_line = false;
    (first..bracket).find(|&at| {
        let was_start = starts_line;
        starts_line = is_line_end(value[at]) || (starts_line && is_filler(value[at]));
        let ahead = &value[at..value.len().min(at + LOOKAHEAD)];
        was_start
            && ahead[0] == b'('
            && skip_filler(&ahead[1..]).starts_with(b";")
            && starts_game(ahead)
    })
}
