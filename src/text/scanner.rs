//! A cursor over a short text.

use super::ParseError;

/// Reads a text from left to right. White space before any token is skipped, and letter case is
/// ignored except by [`letter`](Self::letter). A method that fails consumes nothing but that space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// Reads all of `text` with `read`.
    pub(crate) fn whole<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let mut scanner = Self::new(text);
        let value = read(&mut scanner)?;
        scanner.finish().map(|()| value)
    }

    /// What is left, from the next token on.
    pub(crate) fn rest(&self) -> &'a str {
        self.text[self.offset..].trim_start()
    }

    /// Whether white space, or the end, comes next.
    pub(crate) fn at_gap(&self) -> bool {
        self.text[self.offset..].chars().next().is_none_or(char::is_whitespace)
    }

    pub(crate) fn at_end(&self) -> bool {
        self.rest().is_empty()
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let rest = self.rest();
        self.offset = self.text.len() - rest.len() + bytes;
        &rest[..bytes]
    }

    /// Takes `token` if it comes next.
    pub(crate) fn eat(&mut self, token: &str) -> bool {
        let found =
            self.rest().get(..token.len()).is_some_and(|next| next.eq_ignore_ascii_case(token));
        if found {
            self.take(token.len());
        }
        found
    }

    pub(crate) fn expect(&mut self, token: &str, expected: &'static str) -> Result<(), ParseError> {
        if self.eat(token) { Ok(()) } else { Err(self.error(expected)) }
    }

    /// Takes the next character if `read` makes something of it.
    pub(crate) fn letter<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let next = self.peek()?;
        let value = read(next)?;
        self.take(next.len_utf8());
        Some(value)
    }

    /// Takes one of the lower-case `letters`, in either case, and returns its index.
    pub(crate) fn one_of(
        &mut self,
        letters: &str,
        expected: &'static str,
    ) -> Result<usize, ParseError> {
        self.letter(|c| letters.find(c.to_ascii_lowercase())).ok_or_else(|| self.error(expected))
    }

    /// Takes a run of digits whose value is in `range`.
    pub(crate) fn number<T: core::str::FromStr + PartialOrd>(
        &mut self,
        range: core::ops::RangeInclusive<T>,
        expected: &'static str,
    ) -> Result<T, ParseError> {
        let digits = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        let number = self.rest()[..digits].parse().ok().filter(|number| range.contains(number));
        let number = number.ok_or_else(|| self.error(expected))?;
        self.take(digits);
        Ok(number)
    }

    /// Takes a small number, or the `-` that stands for none.
    pub(crate) fn number_or_dash(
        &mut self,
        expected: &'static str,
    ) -> Result<Option<u8>, ParseError> {
        self.or_dash(expected, |scanner| scanner.number(0..=u8::MAX, expected))
    }

    /// Takes what `read` does, or the `-` that stands for none. `expected` describes both.
    pub(crate) fn or_dash<T>(
        &mut self,
        expected: &'static str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        let before = *self;
        if self.eat("-") {
            Ok(None)
        } else {
            read(self).map(Some).map_err(|_| before.error(expected))
        }
    }

    /// Reads exactly `count` items with `separator` between them, which is what `expected` describes.
    pub(crate) fn several<T, C: FromIterator<T>>(
        &mut self,
        count: u8,
        separator: &str,
        expected: &'static str,
        mut item: impl FnMut(&mut Self) -> Result<T, ParseError>,
    ) -> Result<C, ParseError> {
        let read = |index| {
            if index > 0 {
                self.expect(separator, expected)?;
            }
            item(self)
        };
        (0..count).map(read).collect()
    }

    /// Takes a file letter and a rank number, and makes a cell of them, both counted from 0.
    pub(crate) fn cell<C>(
        &mut self,
        make: impl FnOnce(u8, u8) -> Option<C>,
    ) -> Result<C, ParseError> {
        const EXPECTED: &str = "a cell of the board";
        let mut ahead = *self;
        let file =
            ahead.letter(|c| c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase() as u8 - b'a'));
        let cell = file.and_then(|file| make(file, ahead.number(1..=u8::MAX, EXPECTED).ok()? - 1));
        let cell = cell.ok_or_else(|| self.error(EXPECTED))?;
        *self = ahead;
        Ok(cell)
    }

    /// Takes the `-` or `x` that people put between the cells of a move, if there is one.
    pub(crate) fn skip_move_mark(&mut self) {
        _ = self.eat("-") || self.eat("x");
    }

    /// Reads `-`, or items separated by commas.
    pub(crate) fn list_or_dash(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        if self.eat("-") {
            return Ok(());
        }
        item(self)?;
        while self.eat(",") {
            item(self)?;
        }
        Ok(())
    }

    /// Reads `-`, or the members of a set separated by commas.
    pub(crate) fn set_or_dash<T, S: Default + Extend<T>>(
        &mut self,
        member: impl Fn(&mut Self) -> Result<T, ParseError>,
    ) -> Result<S, ParseError> {
        let mut set = S::default();
        self.list_or_dash(|scanner| member(scanner).map(|member| set.extend([member])))?;
        Ok(set)
    }

    /// Takes the `q` or `=Q` that may end a pawn's move, where `role` knows the letters.
    pub(crate) fn promotion<R>(
        &mut self,
        role: impl FnOnce(char) -> Option<R>,
    ) -> Result<Option<R>, ParseError> {
        if !self.eat("=") && self.at_end() {
            return Ok(None);
        }
        self.letter(role)
            .map(Some)
            .ok_or_else(|| self.error("the letter of the piece that a pawn becomes"))
    }

    pub(crate) fn finish(&self) -> Result<(), ParseError> {
        if self.at_end() { Ok(()) } else { Err(self.error("nothing more")) }
    }

    /// An error at the next token.
    #[cold]
    pub(crate) fn error(&self, expected: &'static str) -> ParseError {
        ParseError::new(self.text, self.text.len() - self.rest().len(), expected)
    }
}

/// Splits `text` before the word that starts with `tag`. The second part is empty if there is none.
pub(crate) fn split_before<'a>(text: &'a str, tag: &str) -> (&'a str, &'a str) {
    text.split_at(text.to_ascii_lowercase().rfind(tag).unwrap_or(text.len()))
}
