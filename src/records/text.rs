//! The text of a tag, comment or property.

use alloc::{borrow::Cow, string::String};
use core::fmt;

use super::encoding::decode;

/// Text from a record: the bytes that the file had, without its escapes. It shows as
/// [`decode`](Self::decode) gives it.
#[derive(Clone)]
pub struct Text<'a> {
    bytes: Cow<'a, [u8]>,
    charset: &'a [u8],
}

impl<'a> Text<'a> {
    pub(super) fn new(bytes: impl Into<Cow<'a, [u8]>>, charset: &'a [u8]) -> Self {
        Self { bytes: bytes.into(), charset }
    }

    /// The bytes, in the file's own encoding. They have become UTF-8 if the file was UTF-16, or its
    /// reader was given an encoding.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The text, with every line ending in `\n`.
    ///
    /// Bytes are read as UTF-8 if they are that, and otherwise as Windows-1252, which covers
    /// Latin-1. An SGF record may name another encoding. If that name is unknown, each byte outside
    /// ASCII becomes U+FFFD.
    pub fn decode(&self) -> Cow<'_, str> {
        let text = decode(&self.bytes, self.charset)
            .unwrap_or_else(|| self.bytes.iter().copied().map(ascii_or_unknown).collect());
        if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text
        }
    }
}

fn ascii_or_unknown(byte: u8) -> char {
    if byte.is_ascii() { byte.into() } else { char::REPLACEMENT_CHARACTER }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.decode())
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.decode(), f)
    }
}

impl From<Text<'_>> for String {
    fn from(text: Text<'_>) -> Self {
        text.decode().into_owned()
    }
}

impl PartialEq for Text<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes && self.charset.eq_ignore_ascii_case(other.charset)
    }
}

impl Eq for Text<'_> {}

impl PartialEq<str> for Text<'_> {
    fn eq(&self, other: &str) -> bool {
        self.decode() == other
    }
}

impl PartialEq<&str> for Text<'_> {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}
