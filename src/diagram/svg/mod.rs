//! Diagrams as SVG.

mod board;
mod cards;
mod figures;

use alloc::{format, string::String};
use core::fmt::{self, Write};

use super::Diagram;

/// The width of a cell, in pixels.
const CELL: f32 = 44.0;
const MARGIN: f32 = 26.0;
const LINE_HEIGHT: f32 = 20.0;
/// At least the mean width of a character at the size of notes, in the usual fonts.
const CHARACTER_WIDTH: f32 = 8.0;

const PAPER: &str = "#f7f1e3";
const INK: &str = "#3b2f22";
const MARKED: &str = "#c9d45a";

/// What has been drawn so far, and the room that it takes.
#[derive(Default)]
struct Sheet {
    body: String,
    width: f32,
    height: f32,
}

impl Write for Sheet {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.body.write_str(text)
    }
}

impl Sheet {
    fn reach(&mut self, x: f32, y: f32) {
        (self.width, self.height) = (self.width.max(x), self.height.max(y));
    }

    /// Text centred on a point.
    fn label(&mut self, (x, y): (f32, f32), size: u8, color: &str, text: &str) -> fmt::Result {
        let (y, text) = (y + 0.35 * f32::from(size), escaped(text));
        writeln!(
            self,
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" fill="{color}" text-anchor="middle">{text}</text>"#
        )
    }

    /// A line of text under all that is drawn.
    fn caption(&mut self, text: &str) -> fmt::Result {
        let y = self.height + LINE_HEIGHT;
        self.reach(2.0 * MARGIN + CHARACTER_WIDTH * text.chars().count() as f32, y);
        writeln!(
            self,
            r#"<text x="{MARGIN}" y="{y:.1}" font-size="14" fill="{INK}">{}</text>"#,
            escaped(text)
        )
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) struct Document<'a>(pub(super) &'a Diagram);

impl fmt::Display for Document<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let diagram = self.0;
        let mut sheet = Sheet::default();
        board::draw_all(&mut sheet, diagram)?;
        diagram.cards.iter().try_for_each(|cards| cards::draw(&mut sheet, cards, diagram))?;
        diagram.notes.iter().try_for_each(|note| sheet.caption(note))?;

        let has_text = !diagram.cards.is_empty() || !diagram.notes.is_empty();
        let foot = if has_text { MARGIN / 2.0 } else { 0.0 };
        let [width, height] = [sheet.width, sheet.height + foot].map(|size| format!("{size:.0}"));
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        )?;
        figures::define(f, diagram)?;
        writeln!(f, r#"<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#)?;
        writeln!(f, "{}</svg>", sheet.body)
    }
}
