//! Diagrams as text, plain or coloured.

mod canvas;
mod grid;
mod symbols;
mod table;

use alloc::{string::String, vec::Vec};

use super::{Diagram, wording};
use crate::scene::{Place, ZoneStyle};
use canvas::Canvas;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Colored,
}

/// The columns of a usual terminal.
const WIDTH: usize = 80;
/// A picture with more rows than this leaves too few of a terminal's 24 for the moves and a prompt.
const TALL: usize = 15;
/// The fewest columns that captions need beside a board.
const NARROWEST_CAPTION: usize = 24;

// Colours are those of the 256-colour ANSI palette.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const MARKED: u8 = 143;

#[inline]
pub(super) fn render(diagram: &Diagram, look: Look) -> String {
    let scene = &diagram.scene;
    let (mut boards, mut loose) = (Vec::new(), Vec::new());
    for zone in &scene.zones {
        let mut cells: Vec<&Place> = Vec::new();
        for place in scene.places.iter().filter(|place| place.zone == zone.name) {
            let is_cell = place.grid.is_some() && zone.style != ZoneStyle::Table;
            if is_cell { &mut cells } else { &mut loose }.push(place);
        }
        if !cells.is_empty() {
            boards.push((zone, cells));
        }
    }
    let mut canvas = Canvas::default();
    let (mut left, mut top) = (0, 0);
    for (zone, cells) in &boards {
        // Several boards are each drawn from their own side, so there is nothing to turn.
        let quarters = if boards.len() == 1 { scene.angle / 90 % 4 } else { 0 };
        let room = (WIDTH + 1) / boards.len() - usize::from(boards.len() <= WIDTH);
        let board = grid::draw(diagram, look, zone, cells, quarters, room);
        if left > 0 && left + board.width() > WIDTH {
            (left, top) = (0, canvas.height());
        }
        canvas.paste(left, top, &board);
        left += (board.width() + 1).max(room.min(board.width() + 4) + 1);
    }
    let has_seat_rows = table::draw(&mut canvas, diagram, look, &loose);

    let mut captions = Vec::new();
    if diagram.has_captions {
        captions = wording::captions(scene, &|counter| has_seat_rows && counter.seat.is_some());
    }
    if diagram.has_legend {
        captions.extend(symbols::legend(scene, look));
    }
    let beside = canvas.width() + 3;
    let is_beside = canvas.height() + captions.len() > TALL && beside + NARROWEST_CAPTION <= WIDTH;
    let (left, top) = if is_beside { (beside, 0) } else { (0, canvas.height()) };
    let mut lines = Canvas::default();
    for caption in &captions {
        wording::wrapped(caption, WIDTH - left).iter().for_each(|line| lines.add_line(line));
    }
    canvas.paste(left, top, &lines);
    diagram.notes.iter().for_each(|note| canvas.add_line(note));
    canvas.into_text(look == Look::Colored)
}
