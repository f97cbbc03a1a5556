//! The error for malformed text.

use alloc::string::String;
use core::{error::Error, fmt};

const EXCERPT_CHARS: usize = 32;

/// Text that could not be read: where it went wrong, and what was expected there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    offset: usize,
    expected: &'static str,
    found: String,
}

impl ParseError {
    /// An error at byte `offset` of `text`. `expected` finishes the sentence "expected …".
    #[cold]
    pub fn new(text: &str, offset: usize, expected: &'static str) -> Self {
        Self { offset, expected, found: excerpt(text.get(offset..).unwrap_or("").trim_end()) }
    }

    /// How many bytes of the text come before the fault.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// What should have stood there, in words.
    pub const fn expected(&self) -> &'static str {
        self.expected
    }

    /// The start of what stood there, or nothing if the text had ended.
    pub fn found(&self) -> &str {
        &self.found
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {} at column {}, but ", self.expected, self.offset.saturating_add(1))?;
        if self.found.is_empty() {
            f.write_str("the text ends")
        } else {
            write!(f, "found `{}`", self.found)
        }
    }
}

impl Error for ParseError {}

/// The start of `text`, short and free of control characters, so that it is safe to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars =
        text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    let mut excerpt: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}

/// An error at `part`, which is a slice of `text`.
pub(crate) fn error_at(text: &str, part: &str, expected: &'static str) -> ParseError {
    ParseError::new(text, part.as_ptr().addr() - text.as_ptr().addr(), expected)
}
