//! Diagrams as SVG.

/// Adds a line of markup to a [`Sheet`].
macro_rules! put {
    ($sheet:expr, $($format:tt)*) => {
        $sheet.put(format_args!($($format)*))
    };
}

mod board;
mod cards;
mod coordinates;
mod figures;
mod sheet;
mod table;

use alloc::{format, string::String, vec::Vec};

use super::{Diagram, wording};
use crate::scene::{CounterRole, Place, Reading, ZoneStyle};
use sheet::{Area, Sheet};

/// The width of a square, in pixels.
const CELL: i32 = 44;
const MARGIN: i32 = 8;
const LINE_HEIGHT: i32 = 20;
const CAPTION_SIZE: i32 = 14;

const PAPER: &str = "#f7f1e3";
const INK: &str = "#3b2f22";
const RED: &str = "#c4261d";

#[inline]
pub(super) fn render(diagram: &Diagram) -> String {
    let scene = &diagram.scene;
    // Lines need room to show between the pieces.
    let has_lines = scene.zones.iter().any(|zone| zone.style == ZoneStyle::Lines);
    let mut sheet = Sheet::new(if has_lines { 56 } else { CELL });
    let mut seated = Vec::new();
    for zone in &scene.zones {
        let places: Vec<&Place> = scene.places.iter().filter(|it| it.zone == zone.name).collect();
        match zone.style {
            _ if places.is_empty() => {}
            ZoneStyle::Table => table::draw(&mut sheet, diagram, &places, &mut seated),
            _ => board::draw(&mut sheet, diagram, zone, &places),
        }
    }

    let is_die = |it: &Reading| it.role == CounterRole::Die && it.seat.is_none();
    let dice = Vec::from_iter(scene.counters.iter().filter(|it| is_die(it) && it.value != 0));
    let Area { left, right, .. } = sheet.extent();
    let (middle, is_free) = middle(&sheet, &scene.places);
    if let ([die], true) = (&dice[..], is_free) {
        cards::draw_die(&mut sheet, &die.text, middle, 36, false);
    } else if diagram.has_captions {
        let y = sheet.extent().bottom + CELL / 2;
        for (index, die) in (0..).zip(&dice) {
            cards::draw_die(&mut sheet, &die.text, [left + 40 + index * CELL, y], 36, false);
        }
    }

    let mut captions = Vec::new();
    if diagram.has_captions {
        let is_drawn = |it: &Reading| is_die(it) || it.seat.is_some_and(|it| seated.contains(&it));
        captions = wording::captions(scene, &is_drawn);
    }
    let room = ((right - left) / 8).max(36) as usize;
    for caption in captions.iter().chain(&diagram.notes) {
        for line in wording::wrapped(caption, room) {
            let (x, y) = (left + MARGIN, sheet.extent().bottom + LINE_HEIGHT / 2);
            let width = sheet::text_width(&line, CAPTION_SIZE);
            sheet.cover(Area::around([x + width / 2, y], [width, LINE_HEIGHT]));
            let (y, line) = (y + 6, sheet::escaped(&line));
            put!(
                sheet,
                r#"<text x="{x}" y="{y}" font-size="{CAPTION_SIZE}" text-anchor="start">{line}</text>"#
            );
        }
    }

    let page = sheet.extent().grown(MARGIN);
    let (Area { left, top, .. }, [width, height]) = (page, page.size());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}" font-family="sans-serif" text-anchor="middle" fill="{INK}">
{}<rect {page} rx="8" fill="{PAPER}"/>
{}</svg>
"#,
        figures::definitions(scene),
        sheet.body,
    )
}

/// The middle of the board, and whether a die can lie there, as it can within a race track.
#[inline]
fn middle(sheet: &Sheet, places: &[Place]) -> ([i32; 2], bool) {
    let middle = sheet.bounds(&Vec::from_iter(places)).centre();
    let spot = Area::around(middle, [CELL - 4; 2]);
    (middle, !places.iter().any(|place| sheet.bounds(&[place]).overlaps(spot)))
}
