//! A grid of coloured characters that grows to fit what is written on it.

use alloc::{format, string::String, vec::Vec};

use crate::diagram::wording::printable;

/// The colours of a character and its background, where they are not the terminal's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ink(Option<(u8, u8)>);

impl Ink {
    pub(super) const NONE: Self = Self(None);

    pub(super) const fn new(color: u8, paper: u8) -> Self {
        Self(Some((color, paper)))
    }

    #[inline]
    fn escape(self) -> String {
        match self.0 {
            Some((color, paper)) => format!("\x1b[38;5;{color};48;5;{paper}m"),
            None => "\x1b[0m".into(),
        }
    }
}

#[derive(Default)]
pub(super) struct Canvas(Vec<Vec<(char, Ink)>>);

impl Canvas {
    #[inline]
    pub(super) fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    #[inline]
    pub(super) fn height(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn char_at(&self, x: usize, y: usize) -> char {
        self.0.get(y).and_then(|row| row.get(x)).map_or(' ', |&(c, _)| c)
    }

    #[inline]
    pub(super) fn put(&mut self, x: usize, y: usize, c: char, ink: Ink) {
        let row = self.row(y);
        row.resize(row.len().max(x + 1), (' ', Ink::NONE));
        row[x] = (printable(c), ink);
    }

    #[inline]
    pub(super) fn write(&mut self, x: usize, y: usize, text: &str, ink: Ink) {
        self.row(y);
        text.chars().zip(x..).for_each(|(c, x)| self.put(x, y, c, ink));
    }

    /// Copies another canvas on to this one, with its top left corner at `x` and `y`.
    #[inline]
    pub(super) fn paste(&mut self, x: usize, y: usize, other: &Self) {
        for (row, y) in other.0.iter().zip(y..) {
            self.row(y);
            row.iter().zip(x..).for_each(|(&(c, ink), x)| self.put(x, y, c, ink));
        }
    }

    #[inline]
    pub(super) fn add_line(&mut self, text: &str) {
        self.write(0, self.height(), text, Ink::NONE);
    }

    #[inline]
    fn row(&mut self, y: usize) -> &mut Vec<(char, Ink)> {
        self.0.resize_with(self.0.len().max(y + 1), Vec::new);
        &mut self.0[y]
    }

    #[inline]
    pub(super) fn into_text(self, colored: bool) -> String {
        let line = |row: Vec<(char, Ink)>| {
            let (mut line, mut current) = (String::new(), Ink::NONE);
            for (c, ink) in row.into_iter().chain([(' ', Ink::NONE)]) {
                if colored && ink != current {
                    line += &ink.escape();
                    current = ink;
                }
                line.push(c);
            }
            line.truncate(line.trim_end().len());
            line
        };
        Vec::from_iter(self.0.into_iter().map(line)).join("\n")
    }
}
