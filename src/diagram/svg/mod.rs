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
use crate::scene::{CounterRole, Place, Reading, Scene, ZoneStyle};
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
    for zone in &scene.zones {
        let places: Vec<&Place> = scene.places.iter().filter(|it| it.zone == zone.name).collect();
        match zone.style {
            _ if places.is_empty() => {}
            ZoneStyle::Table => table::draw(&mut sheet, diagram, &places),
            _ => board::draw(&mut sheet, diagram, zone, &places),
        }
    }

    let Area { left, right, .. } = sheet.extent();
    let is_thrown = |it: &&Reading| it.role == CounterRole::Die && it.value != 0;
    if let Some(die) = scene.counters.iter().find(is_thrown) {
        draw_die(&mut sheet, diagram, die);
    }

    let captions = if diagram.has_captions { captions(scene) } else { Vec::new() };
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

/// A table shows the counters of its seats and its pots itself.
#[inline]
pub(super) fn captions(scene: &Scene) -> Vec<String> {
    let is_on_table = |place: &Place| {
        scene.zones.iter().any(|zone| zone.name == place.zone && zone.style == ZoneStyle::Table)
    };
    wording::captions(scene, &|counter| {
        scene.places.iter().filter(|place| is_on_table(place)).any(|place| match counter.seat {
            Some(_) => place.seat == counter.seat,
            None => table::stake_on(scene, place).is_some_and(|it| it.name == counter.name),
        })
    })
}

/// A die lies in the middle of the board if that is free, as it is within a race track, or else below it.
#[inline]
fn draw_die(sheet: &mut Sheet, diagram: &Diagram, die: &Reading) {
    const SIZE: i32 = 36;
    let places = &diagram.scene.places;
    let middle = sheet.bounds(&Vec::from_iter(places)).centre();
    if !places.iter().any(|place| sheet.bounds(&[place]).overlaps(Area::around(middle, [SIZE; 2])))
    {
        cards::draw_die(sheet, &die.text, middle, SIZE, false);
    } else if diagram.has_captions {
        let Area { left, bottom, .. } = sheet.extent();
        cards::draw_die(
            sheet,
            &die.text,
            [left + MARGIN + SIZE / 2, bottom + CELL / 2],
            SIZE,
            false,
        );
    }
}
