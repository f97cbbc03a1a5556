//! One board as text.

use alloc::{format, string::String};

use super::{BLACK, Canvas, Ink, Look, MARKED, RED, WHITE};
use crate::diagram::{Board, Diagram, Figure, Paint, Spot, Style, Tint, Token};

const WOOD: u8 = 180;
const DARK_WOOD: u8 = 137;
const SPECIAL: u8 = 66;
const RINGED: u8 = 174;
const LINE: u8 = 94;

/// With more files than this in all, coloured squares are narrowed to fit 80 columns.
const ROOMY_FILES: usize = 16;

/// Where a board's places fall on the canvas.
struct Layout {
    /// The column and row of the top left cell's text.
    origin: (usize, usize),
    pitch: (usize, usize),
    /// The columns that a cell's text may take.
    text_width: usize,
    ranks: usize,
}

impl Layout {
    fn place(&self, (file, rank): (u8, u8)) -> (usize, usize) {
        let row = self.ranks - 1 - usize::from(rank);
        (self.origin.0 + self.pitch.0 * usize::from(file), self.origin.1 + self.pitch.1 * row)
    }
}

#[inline]
pub(super) fn draw(canvas: &mut Canvas, left: usize, board: &Board, diagram: &Diagram, look: Look) {
    let (files, ranks) = board.extent();
    let widths = board.spots.iter().map(|spot| cell_text(spot, board, look).chars().count());
    let text_width = widths.max().unwrap_or(1);
    let all_files: usize = diagram.boards.iter().map(|board| board.extent().0).sum();
    let pitch = match board.style {
        Style::Lines => ((text_width + 3).next_multiple_of(2), 2),
        Style::Squares if look == Look::Colored && all_files <= ROOMY_FILES => {
            ((text_width + 1).max(3), 1)
        }
        Style::Squares if look == Look::Colored => (text_width.max(2), 1),
        _ => (text_width + 1, 1),
    };
    let margin = if board.file_letters.is_empty() { 1 } else { 4 };
    let layout = Layout { origin: (left + margin, board.headings.len()), pitch, text_width, ranks };

    for (y, heading) in board.headings.iter().enumerate() {
        canvas.write(left, y, heading, Ink::NONE);
    }
    if look == Look::Colored && board.style != Style::Squares && files > 0 {
        let blank = " ".repeat(pitch.0 * (files - 1) + text_width + 2);
        for y in 0..=pitch.1 * (ranks - 1) {
            canvas.write(layout.origin.0 - 1, layout.origin.1 + y, &blank, Ink::new(LINE, WOOD));
        }
    }
    if board.style == Style::Lines {
        board.lines.iter().for_each(|&line| draw_line(canvas, &layout, line, look));
    }
    for spot in &board.spots {
        let marked = diagram.is_marked(&spot.name);
        match look {
            Look::Plain => draw_plain(canvas, &layout, spot, board, marked),
            Look::Colored => draw_colored(canvas, &layout, spot, board, marked),
        }
    }
    if !board.file_letters.is_empty() {
        for rank in 0..ranks as u8 {
            canvas.write(left, layout.place((0, rank)).1, &format!("{:>2}", rank + 1), Ink::NONE);
        }
        for (letter, file) in board.file_letters.chars().zip(0..files as u8) {
            let (x, y) = layout.place((file, 0));
            canvas.put(x, y + 1, letter, Ink::NONE);
        }
    }
}

#[inline]
fn draw_line(canvas: &mut Canvas, layout: &Layout, ends: [(u8, u8); 2], look: Look) {
    let [a, b] = ends.map(|end| layout.place(end));
    let ((left, y), (right, end_y)) = (a.min(b), a.max(b));
    let [across, down, falling, rising, crossed] = match look {
        Look::Plain => ['-', '|', '\\', '/', 'X'],
        Look::Colored => ['─', '│', '╲', '╱', '╳'],
    };
    let ink = Ink::new(LINE, WOOD);
    if y == end_y {
        (left..right).for_each(|x| canvas.put(x, y, across, ink));
        return;
    }
    let rows = y.abs_diff(end_y);
    for step in 1..rows {
        let (x, row) =
            (left + (right - left) * step / rows, if y < end_y { y + step } else { y - step });
        let (stroke, opposite) = if y < end_y { (falling, rising) } else { (rising, falling) };
        let slanted = if canvas.char_at(x, row) == opposite { crossed } else { stroke };
        canvas.put(x, row, if left == right { down } else { slanted }, ink);
    }
}

#[inline]
fn draw_plain(canvas: &mut Canvas, layout: &Layout, spot: &Spot, board: &Board, marked: bool) {
    let (x, y) = layout.place((spot.file, spot.rank));
    let text = cell_text(spot, board, Look::Plain);
    canvas.write(x, y, &text, Ink::NONE);
    if marked || spot.ringed {
        let (open, close) = if spot.ringed { ('(', ')') } else { ('[', ']') };
        // Neighbours share the column between them.
        for (x, bracket) in [(x - 1, open), (x + text.len(), close)] {
            let taken = "[]()".contains(canvas.char_at(x, y));
            canvas.put(x, y, if taken { '|' } else { bracket }, Ink::NONE);
        }
    }
}

#[inline]
fn draw_colored(canvas: &mut Canvas, layout: &Layout, spot: &Spot, board: &Board, marked: bool) {
    let (x, y) = layout.place((spot.file, spot.rank));
    let paper = match spot.tint {
        _ if spot.ringed => RINGED,
        _ if marked => MARKED,
        Tint::Dark => DARK_WOOD,
        Tint::Special if board.style == Style::Squares => SPECIAL,
        _ => WOOD,
    };
    let (start, width) = match board.style {
        Style::Squares => (x - usize::from(layout.pitch.0 > 2), layout.pitch.0),
        Style::Lines if paper != WOOD => (x - 1, layout.text_width + 2),
        _ => (x, layout.text_width),
    };
    canvas.write(start, y, &" ".repeat(width), Ink::new(LINE, paper));
    let color = match (&spot.token, spot.tint) {
        (Some(token), _) => color_of(token.paint),
        (None, Tint::Owned(paint)) => color_of(paint),
        (None, _) => LINE,
    };
    let text = cell_text(spot, board, Look::Colored);
    canvas.write(x, y, &text, Ink::new(color, paper));
    if spot.shows_name {
        canvas.write(x, y, &format!("{:>2}", spot.name), Ink::new(236, paper));
    }
    if let Some(badge) = spot.token.as_ref().and_then(|token| token.badge) {
        canvas.put(x + text.chars().count() - 1, y, BADGE, Ink::new(color_of(badge), paper));
    }
}

const BADGE: char = '▪';

fn cell_text(spot: &Spot, board: &Board, look: Look) -> String {
    let content = match (&spot.token, look) {
        (Some(token), Look::Plain) => token.text.clone(),
        (Some(token), Look::Colored) => symbols(token),
        (None, _) => empty_symbol(spot, board, look).into(),
    };
    if spot.shows_name { format!("{:>2}{content}", spot.name) } else { content }
}

fn empty_symbol(spot: &Spot, board: &Board, look: Look) -> char {
    match (look, board.style, spot.tint) {
        (Look::Plain, Style::Squares, _) if spot.name.is_empty() => ' ',
        (Look::Plain, _, Tint::Special) => '+',
        (Look::Plain, _, Tint::Owned(_)) => '_',
        (Look::Plain, ..) => '.',
        (Look::Colored, Style::Squares, _) if board.is_chequered() => ' ',
        (Look::Colored, Style::Lines, _) => '∘',
        (Look::Colored, Style::Track, _) => '○',
        (Look::Colored, _, Tint::Special) => '+',
        (Look::Colored, ..) => '·',
    }
}

fn symbols(token: &Token) -> String {
    let figure = match token.figure {
        Figure::King => '♚',
        Figure::Queen => '♛',
        Figure::Rook => '♜',
        Figure::Bishop => '♝',
        Figure::Knight => '♞',
        Figure::Pawn => '♟',
        Figure::Disc => '●',
        Figure::CrownedDisc => '★',
        Figure::Egg => '◆',
        Figure::Wyrm => 'W',
        Figure::Snake => '§',
    };
    let label = token.label.as_deref().unwrap_or("").chars();
    [figure].into_iter().chain(label).chain(token.badge.map(|_| BADGE)).collect()
}

const fn color_of(paint: Paint) -> u8 {
    match paint {
        Paint::White => WHITE,
        Paint::Black => BLACK,
        Paint::Red => RED,
        Paint::Blue => 20,
        Paint::Green => 22,
        Paint::Yellow => 226,
    }
}
