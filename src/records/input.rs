//! A window on a stream of bytes, which holds the game being read and little else.

use alloc::vec::Vec;
use core::ops::Range;
use std::io::{self, Read};

use super::{Error, ErrorKind, ReadLimits, lines::count_lines, tree::Tree};

const SMALLEST_READ: usize = 2 << 10;
const LARGEST_READ: usize = 64 << 10;
/// How many bytes a test for the start of a game is shown.
pub(super) const LOOKAHEAD: usize = 64;

/// What the parsers take, so that each is compiled once whatever the source.
pub(super) type Source<'a> = Input<dyn Read + 'a>;

/// Offsets count from the first byte that has not been [released](Self::release). To a parser, a
/// failed source and a game past the limit both look like the end of the file: the reader then
/// asks for the [`fault`](Self::fault).
pub(crate) struct Input<R: ?Sized> {
    buffer: Vec<u8>,
    /// The bytes of `buffer` that a parser may see.
    window: Range<usize>,
    /// Where the bytes that have arrived end.
    filled: usize,
    released: u64,
    /// The line that the window starts in.
    line: u64,
    after_cr: bool,
    pub(super) limits: ReadLimits,
    ended: bool,
    failure: Option<io::Error>,
    overflowed: bool,
    source: R,
}

impl<R> Input<R> {
    pub(super) fn new(source: R, limits: ReadLimits) -> Self {
        Self {
            buffer: Vec::new(),
            window: 0..0,
            filled: 0,
            released: 0,
            line: 1,
            after_cr: false,
            limits: limits.clamped(),
            ended: false,
            failure: None,
            overflowed: false,
            source,
        }
    }
}

impl Source<'_> {
    /// The bytes that have been read so far.
    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.window.clone()]
    }

    #[inline]
    pub(super) fn get(&mut self, at: usize) -> Option<u8> {
        self.bytes().get(at).copied().or_else(|| self.peek(at, 1).first().copied())
    }

    /// The bytes that have been read so far, for a parser to tidy where they lie. It must leave
    /// line ends as they are.
    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.buffer[self.window.clone()]
    }

    /// How many bytes have been released in all.
    pub(super) const fn released(&self) -> u64 {
        self.released
    }

    /// The `count` bytes from `at`, or as many as there are.
    pub(super) fn peek(&mut self, at: usize, count: usize) -> &[u8] {
        while self.window.len() < at + count && self.widen() {}
        let bytes = self.bytes().get(at..).unwrap_or_default();
        &bytes[..count.min(bytes.len())]
    }

    /// As [`peek`](Self::peek) from the start, but never so far that the limit is passed.
    pub(super) fn preview(&mut self, count: usize) -> &[u8] {
        self.peek(0, count.min(self.limits.bytes))
    }

    /// The offset of the first byte from `at` that is `wanted`, or else of the end.
    #[inline]
    pub(super) fn find(&mut self, mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        loop {
            let bytes = self.bytes();
            while let Some(&byte) = bytes.get(at) {
                if wanted(byte) {
                    return at;
                }
                at += 1;
            }
            if !self.widen() {
                return self.window.len();
            }
        }
    }

    /// The line that the byte at `at` is in.
    pub(super) fn line_at(&self, at: usize) -> u64 {
        let bytes = &self.bytes()[..at];
        self.line + count_lines(bytes) - u64::from(self.after_cr && bytes.first() == Some(&b'\n'))
    }

    #[cold]
    pub(super) fn error(&self, at: usize, kind: ErrorKind) -> Error {
        Error::new(self.line_at(at), kind)
    }

    /// Forgets the first `count` bytes.
    pub(super) fn release(&mut self, count: usize) {
        let Some(&last) = self.bytes()[..count].last() else { return };
        self.line = self.line_at(count);
        self.after_cr = last == b'\r';
        self.released += count as u64;
        self.frame(self.window.start + count);
    }

    /// Gives `tree` the first `count` bytes, and forgets them.
    pub(super) fn release_into(&mut self, tree: &mut Tree, count: usize) {
        tree.set_source(&self.bytes()[..count], self.line);
        self.release(count);
    }

    /// Forgets bytes up to the first place that is `wanted`, and says whether there was one. It
    /// asks about each place once, in order.
    pub(super) fn skip_to(&mut self, mut wanted: impl FnMut(&[u8]) -> bool) -> bool {
        loop {
            let at_end = self.preview(2 * LOOKAHEAD).len() < 2 * LOOKAHEAD;
            let bytes = self.bytes();
            let places = if at_end { bytes.len() } else { bytes.len() - LOOKAHEAD };
            let found = (0..places).find(|&at| wanted(&bytes[at..bytes.len().min(at + LOOKAHEAD)]));
            self.release(found.unwrap_or(places));
            if found.is_some() || at_end {
                return found.is_some();
            }
        }
    }

    /// Whether a parser has run into the limit on a game's bytes.
    pub(super) const fn has_overflowed(&self) -> bool {
        self.overflowed
    }

    pub(super) const fn forgive_overflow(&mut self) {
        self.overflowed = false;
    }

    /// Why the input seemed to end since this was last asked, if it was not the end of the file.
    pub(super) fn fault(&mut self) -> Option<ErrorKind> {
        let too_large = ErrorKind::Limit { limit: "bytes", most: self.limits.bytes };
        let too_large = core::mem::take(&mut self.overflowed).then_some(too_large);
        self.failure.take().map(ErrorKind::Io).or(too_large)
    }

    fn frame(&mut self, start: usize) {
        self.window = start..self.filled.min(start + self.limits.bytes);
    }

    /// Brings more bytes into the window, and says whether there were any.
    #[cold]
    fn widen(&mut self) -> bool {
        let seen = self.window.len();
        while self.filled - self.window.start == seen && !self.ended {
            self.receive();
        }
        self.frame(self.window.start);
        self.overflowed |= self.window.len() == seen && self.filled > self.window.end;
        self.window.len() > seen
    }

    fn receive(&mut self) {
        // Bytes move down only when more have been released than are kept, so moving takes linear time.
        if self.window.start >= self.filled - self.window.start {
            self.buffer.copy_within(self.window.start..self.filled, 0);
            self.filled -= self.window.start;
            self.frame(0);
        }
        let so_far = self.released.saturating_add(self.filled as u64);
        let end = self.filled + so_far.clamp(SMALLEST_READ as u64, LARGEST_READ as u64) as usize;
        self.buffer.resize(self.buffer.len().max(end), 0);
        match self.source.read(&mut self.buffer[self.filled..end]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.filled = end.min(self.filled + count),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.failure, self.ended) = (Some(error), true),
        }
    }
}
