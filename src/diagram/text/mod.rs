//! Diagrams as text, plain or coloured.

mod board;
mod canvas;

use alloc::{format, string::String};

use super::{Cards, Diagram};
use canvas::{Canvas, Ink};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Colored,
}

const BOARD_GAP: usize = 3;
const CARDS_A_LINE: usize = 17;

// Colours are those of the 256-colour ANSI palette.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const MARKED: u8 = 143;

#[inline]
pub(super) fn render(diagram: &Diagram, look: Look) -> String {
    let mut canvas = Canvas::default();
    let mut left = 0;
    for board in &diagram.boards {
        board::draw(&mut canvas, left, board, diagram, look);
        left = canvas.width() + BOARD_GAP;
    }
    let labels = diagram.cards.iter().map(|cards| cards.label.chars().count());
    let indent = labels.max().unwrap_or(0) + 2;
    for cards in &diagram.cards {
        draw_cards(&mut canvas, indent, cards, diagram, look);
    }
    for note in &diagram.notes {
        canvas.write(0, canvas.height(), note, Ink::NONE);
    }
    canvas.into_text(look == Look::Colored)
}

#[inline]
fn draw_cards(canvas: &mut Canvas, indent: usize, cards: &Cards, diagram: &Diagram, look: Look) {
    let top = canvas.height();
    canvas.write(0, top, &cards.label, Ink::NONE);
    let place = |index: usize| (indent + 3 * (index % CARDS_A_LINE), top + index / CARDS_A_LINE);
    for (index, face) in cards.faces.iter().enumerate() {
        let (x, y) = place(index);
        let (rank, suit, is_red) = super::scene::card_parts(face);
        let paper = if diagram.is_marked(face) { MARKED } else { WHITE };
        let ink = Ink::new(if is_red { RED } else { BLACK }, paper);
        match look {
            Look::Plain => canvas.write(x, y, face, ink),
            Look::Colored => canvas.write(x, y, &format!("{rank}{suit}"), ink),
        }
    }
    let (x, y) = place(cards.faces.len());
    match cards.backs {
        0 if cards.faces.is_empty() => canvas.write(x, y, "-", Ink::NONE),
        0 => {}
        backs => canvas.write(x, y, &format!("{backs} face down"), Ink::NONE),
    }
}
