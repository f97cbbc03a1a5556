//! Telling a move number from a number that stands where a move should, such as `00` or `5254`.

use core::ops::Range;

use super::{
    read::Parser,
    result,
    words::{ends_word, is_blank, number_length, to_ascii},
};
use crate::records::input::LOOKAHEAD;

/// A longer number with no dot is a move number only if it is the one that is due.
const MOST_DIGITS: usize = 3;

impl Parser<'_, '_> {
    /// Whether these digits, which no dot is joined to, are a move number. They are not if they follow
    /// one, or if no move follows them.
    pub(super) fn is_move_number(&mut self, digits: Range<usize>) -> bool {
        let number = str::from_utf8(self.bytes(digits.clone())).ok().and_then(|n| n.parse().ok());
        let ahead = to_ascii(self.input.peek(digits.end, LOOKAHEAD));
        let rest = &ahead[ahead.iter().take_while(|&&byte| is_blank(byte)).count()..];
        let next = rest.split(|&byte| ends_word(byte)).next().unwrap_or(rest);
        let is_last = matches!(rest, [] | [b'*' | b'[', ..]) || result::marker(next).is_some();
        let precedes_move = !is_last && number_length(next) == 0;
        match number {
            None | Some(0) => false,
            _ if rest.starts_with(b".") && digits.len() <= MOST_DIGITS => true,
            _ if self.builder.is_numbered() => false,
            Some(number) if number == self.builder.due_number() => true,
            _ => digits.len() <= MOST_DIGITS && (precedes_move || rest.starts_with(b".")),
        }
    }

    /// Reads a result that is spaced or has a colon, such as `1 - 0` or `½:½`, if one comes next.
    pub(super) fn spaced_result(&mut self) -> bool {
        let ahead = self.input.peek(self.at, 16);
        let ends =
            (1..=ahead.len()).filter(|&end| ahead.get(end).is_none_or(|&byte| ends_word(byte)));
        let found = ends.take(5).find_map(|end| {
            let mut word = to_ascii(&ahead[..end]);
            word.retain(|&byte| byte != b' ');
            word.iter_mut().filter(|byte| **byte == b':').for_each(|byte| *byte = b'-');
            Some((end, result::marker(&word).filter(|&marker| marker != "*")?))
        });
        found.map(|(end, marker)| self.result_at(self.at..self.at + end, marker)).is_some()
    }

    /// Refuses signs that have a move number to themselves, as in `4. ?-? ?-? 5. c4`.
    pub(super) fn refuse_placeholder(&mut self) -> bool {
        if !self.builder.is_numbered() || self.builder.depth() > 0 {
            return false;
        }
        let ahead = self.input.peek(self.at, LOOKAHEAD);
        let is_sign = |&&byte: &&u8| !byte.is_ascii_alphanumeric() && !b"{[(;%*$".contains(&byte);
        let (signs, rest) = ahead.split_at(ahead.iter().take_while(is_sign).count());
        let number = &rest[..number_length(rest)];
        // `4. ?! 4... Nf6` goes on with the same move.
        let is_next_move = number.ends_with(b".") && !number.ends_with(b"..");
        let is_placeholder = is_next_move && signs.last().copied().is_some_and(is_blank);
        if is_placeholder {
            let end = self.at + signs.trim_ascii_end().len();
            self.refuse("a move", end.max(self.at + 1));
        }
        is_placeholder
    }
}
