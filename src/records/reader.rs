//! Reading a file game by game.

use core::{fmt, iter::FusedIterator};
use std::io::Read;

use super::{
    Error, ErrorKind, ReadLimits,
    encoding::{self, Decoded},
    input::{Input, Source},
};

/// A kind of record that a [`Reader`] reads. This trait is sealed.
pub trait Readable: Parse {}

impl<T: Parse> Readable for T {}

/// The side of [`Readable`] that only the library sees.
pub(crate) trait Parse: Sized {
    /// What the parser remembers from one game to the next.
    type Memory: Default + Send + Sync;

    /// Reads the next game, if there is one, and releases the bytes that it has dealt with.
    fn parse(input: &mut Source<'_>, memory: &mut Self::Memory) -> Result<Option<Self>, Failure>;

    /// Skips what is left of a game whose end was not reached.
    fn recover(input: &mut Source<'_>, memory: &Self::Memory);
}

/// A game that could not be read.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(super) error: Error,
    /// Whether the input now stands at the end of that game.
    pub(super) at_end: bool,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, at_end: false }
    }
}

/// The games of a file, one at a time. Each format's module has an alias, such as
/// [`native::Reader`](super::native::Reader).
///
/// A bad game is one `Err`, and the next game follows it. The reader has its own buffer, and holds
/// only the game that it is reading.
pub struct Reader<T: Readable, R> {
    memory: T::Memory,
    lost: bool,
    failed: bool,
    input: Input<Decoded<R>>,
}

impl<T: Readable, R: Read> Reader<T, R> {
    /// Reads from a file, a `&[u8]` or any other source of bytes, under the default limits.
    pub fn new(source: R) -> Self {
        Self::with_limits(source, ReadLimits::default())
    }

    /// Reads under these limits.
    pub fn with_limits(source: R, limits: ReadLimits) -> Self {
        Self::of(Decoded::new(source, None), limits)
    }

    /// Reads a file whose text is in the named encoding, such as `windows-1251` or `Shift_JIS`. Its
    /// records hold UTF-8. A byte order mark counts for more than the name.
    ///
    /// ```
    /// use ludorum::records::{ReadLimits, pgn};
    ///
    /// let file = b"[White \"\xC0\xED\xED\xE0\"] 1. e4 *";
    /// let mut reader = pgn::Reader::with_encoding(&file[..], "windows-1251", ReadLimits::default())?;
    /// assert_eq!(reader.next().unwrap()?.tag("White").unwrap(), "Анна");
    /// # Ok::<(), ludorum::records::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no encoding has that name.
    #[doc(alias = "charset", alias = "code_page")]
    pub fn with_encoding(source: R, name: &str, limits: ReadLimits) -> Result<Self, Error> {
        let why = "it takes a name such as windows-1251, Shift_JIS or GBK";
        let unknown = || ErrorKind::value("the encoding", name.as_bytes(), why);
        let encoding = encoding::named(name.as_bytes()).ok_or_else(unknown)?;
        Ok(Self::of(Decoded::new(source, Some(encoding)), limits))
    }

    fn of(source: Decoded<R>, limits: ReadLimits) -> Self {
        let input = Input::new(source, limits);
        Self { memory: T::Memory::default(), lost: false, failed: false, input }
    }
}

impl<T: Readable, R: Read> Iterator for Reader<T, R> {
    type Item = Result<T, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let input: &mut Source<'_> = &mut self.input;
        if core::mem::take(&mut self.lost) {
            T::recover(input, &self.memory);
        }
        let parsed = T::parse(input, &mut self.memory);
        if let Some(fault) = input.fault() {
            (self.lost, self.failed) = (true, matches!(fault, ErrorKind::Io(_)));
            let line = parsed.err().and_then(|failure| failure.error.line_number());
            return Some(Err(Error::new(line.unwrap_or_else(|| input.line_at(0)), fault)));
        }
        self.lost = parsed.as_ref().is_err_and(|failure| !failure.at_end);
        parsed.map_err(|failure| failure.error).transpose()
    }
}

impl<T: Readable, R: Read> FusedIterator for Reader<T, R> {}

impl<T: Readable, R> fmt::Debug for Reader<T, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("limits", &self.input.limits).finish_non_exhaustive()
    }
}

/// The first game in `bytes`.
pub(super) fn first<T: Readable>(bytes: &[u8]) -> Result<T, Error> {
    Reader::new(bytes).next().unwrap_or_else(|| Err(ErrorKind::NoGame.into()))
}
