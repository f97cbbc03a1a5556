//! Pictures of positions and views, as plain text, coloured text or SVG.
//!
//! Pictures are for people. How they look may change in any release, so do not parse them.

mod from_scene;
mod scene;
mod svg;
mod text;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

pub(crate) use scene::{Board, Cards, Figure, Paint, Spot, Style, Tint, Token};

/// A position or view that can be drawn.
pub trait Draw {
    /// A picture of all that this value holds. That of a position shows its secrets, and that of a view does not.
    fn diagram(&self) -> Diagram;
}

/// A picture of a position or view. `Display` writes it as plain ASCII, with no final line end.
#[derive(Clone, Debug)]
pub struct Diagram {
    boards: Vec<Board>,
    cards: Vec<Cards>,
    notes: Vec<String>,
    last_move: String,
}

impl Diagram {
    pub(crate) const fn new() -> Self {
        Self { boards: Vec::new(), cards: Vec::new(), notes: Vec::new(), last_move: String::new() }
    }

    /// Adds a board. In text, several stand side by side.
    pub(crate) fn with_board(mut self, board: Board) -> Self {
        self.boards.push(board);
        self
    }

    /// Adds a row of cards under the boards.
    pub(crate) fn with_cards(mut self, cards: Cards) -> Self {
        self.cards.push(cards);
        self
    }

    /// Adds a line of text at the bottom. It stays text: markup is escaped, and control characters become spaces.
    #[must_use]
    pub fn with_note(mut self, note: impl fmt::Display) -> Self {
        let is_unwritable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        self.notes.push(note.to_string().replace(is_unwritable, " "));
        self
    }

    pub(crate) fn with_note_if(self, holds: bool, note: &str) -> Self {
        if holds { self.with_note(note) } else { self }
    }

    /// Marks the cells and cards that a move names. On a view, pass the move as its observer saw it.
    #[must_use]
    pub fn with_last_move(self, m: impl fmt::Display) -> Self {
        Self { last_move: m.to_string(), ..self }
    }

    /// The picture for a terminal, in Unicode and the 256 ANSI colours.
    #[inline]
    pub fn to_ansi(&self) -> String {
        text::render(self, text::Look::Colored)
    }

    /// The picture as an SVG document, which needs no other file.
    #[inline]
    pub fn to_svg(&self) -> String {
        svg::Document(self).to_string()
    }

    /// Whether the last move names this cell or card: `a1` is in `a1a2`, and not in `a10a11`.
    fn is_marked(&self, name: &str) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        !name.is_empty()
            && self.last_move.match_indices(name).any(|(start, _)| {
                let (before, after) =
                    (&self.last_move[..start], &self.last_move[start + name.len()..]);
                !(after.starts_with(is_digit)
                    || name.starts_with(is_digit) && before.ends_with(is_digit))
            })
    }
}

impl fmt::Display for Diagram {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::render(self, text::Look::Plain))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_marks_only_the_whole_names_in_it() {
        let marks = |m: &str, name| Diagram::new().with_last_move(m).is_marked(name);
        assert!(marks("a9a10", "a9") && marks("a9a10", "a10") && marks("9x18x27", "18"));
        assert!(!marks("a9a10", "a1") && !marks("9x18x27", "8") && !marks("9x18x27", "2"));
        assert!(!marks("e2e4", ""));
    }

    #[test]
    fn a_note_stays_text() {
        let diagram = Diagram::new().with_note("<b>&\"\x1b[2J");
        assert_eq!(diagram.to_string(), "<b>&\" [2J");
        assert!(diagram.to_svg().contains(">&lt;b&gt;&amp;\" [2J<"));
    }
}
