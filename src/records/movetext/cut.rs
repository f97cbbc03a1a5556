//! Games that were cut short or are past a limit, and the way from one to the next game.

use super::{tag, words::is_blank};
use crate::records::{
    input::Source,
    lines::{count_lines, is_line_end},
};

/// Spaces may be those that do not break, and a file that was joined on brings a byte order mark.
pub(super) fn is_space(byte: u8) -> bool {
    is_blank(byte) || !byte.is_ascii()
}

fn skip_spaces(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| is_space(byte)).count()..]
}

fn starts_event(bytes: &[u8]) -> bool {
    bytes
        .strip_prefix(b"[Event")
        .and_then(<[u8]>::first)
        .is_some_and(|&next| !tag::is_name_byte(next))
}

/// Where the next game starts in what seemed to be a comment: at tags that follow a blank line,
/// include `Event`, and come before another `{`.
pub(super) fn game_in_comment(text: &[u8]) -> Option<usize> {
    let (mut tags, mut game) = (None, None);
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            b'{' if game.is_some() => return game,
            b'[' if game.is_none() => {
                let gap =
                    text[..at].iter().rposition(|&byte| !is_space(byte)).map_or(0, |at| at + 1);
                match count_lines(&text[gap..at]) {
                    _ if text[..gap].ends_with(b"\"]") && tags.is_some() => {}
                    2.. => tags = Some(at),
                    _ => tags = None,
                }
                game = tags.filter(|_| starts_event(&text[at..]));
            }
            _ => {}
        }
    }
    None
}

/// Skips to the first tag of the next game.
pub(super) fn recover(input: &mut Source<'_>, is_among_tags: bool) {
    if is_among_tags {
        input.skip_to(|ahead| {
            let line = skip_spaces(ahead);
            let has_blank_line = || count_lines(&ahead[..ahead.len() - line.len()]) > 1;
            is_line_end(ahead[0])
                && (!line.starts_with(b"[") || starts_event(line) || has_blank_line())
        });
    }
    input.skip_to(tag::precedes_tag);
}
