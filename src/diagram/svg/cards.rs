//! One card or die as SVG.

use alloc::string::String;

use super::{
    INK, RED,
    sheet::{Area, Point, Sheet},
};
use crate::diagram::wording::card_parts;

/// The face of a card or die that the last move brought.
const MOVED: &str = "#f3f5b5";

/// A card that is `width` wide, face up if it has a `face`. Its corner shows from under the next card.
#[inline]
pub(super) fn draw_card(
    sheet: &mut Sheet,
    face: Option<&str>,
    at: Point,
    width: i32,
    is_moved: bool,
) {
    let area = Area::around(at, [width, width * 7 / 5]);
    sheet.cover(area);
    let Some(face) = face else {
        return put!(
            sheet,
            r##"<rect {area} rx="4" fill="#35589a" stroke="#fff" stroke-width="1.5"/>"##
        );
    };
    let fill = if is_moved { MOVED } else { "#fff" };
    put!(sheet, r#"<rect {area} rx="4" fill="{fill}" stroke="{INK}"/>"#);
    let (rank, suit, is_red) = card_parts(face);
    let (color, part) = (if is_red { RED } else { "#111" }, |percent| width * percent / 100);
    let x = area.left + part(23);
    let (rank, size) = if rank == "T" { ("10", part(34)) } else { (rank, part(40)) };
    sheet.label([x, area.top + part(26)], size, color, rank);
    sheet.label([x, area.top + part(62)], part(42), color, suit);
    sheet.label([area.right - part(29), area.bottom - part(34)], part(56), color, suit);
}

/// A die that shows `face`: in pips up to six, and otherwise as it is written.
#[inline]
pub(super) fn draw_die(sheet: &mut Sheet, face: &str, [x, y]: Point, size: i32, is_moved: bool) {
    let (area, fill) = (Area::around([x, y], [size; 2]), if is_moved { MOVED } else { "#fff" });
    sheet.cover(area);
    put!(sheet, r#"<rect {area} rx="7" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>"#);
    // A bit for each of the nine spots of a face, row by row.
    let pips = match face {
        "1" => 0b000_010_000,
        "2" => 0b001_000_100,
        "3" => 0b001_010_100,
        "4" => 0b101_000_101,
        "5" => 0b101_010_101,
        "6" => 0b101_101_101,
        _ => return sheet.label([x, y], size / 2, INK, &String::from_iter(face.chars().take(3))),
    };
    let (step, radius) = (size * 13 / 50, size / 10);
    for spot in (0..9).filter(|spot| pips >> spot & 1 == 1) {
        let (x, y) = (x + (spot % 3 - 1) * step, y + (spot / 3 - 1) * step);
        put!(sheet, r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#);
    }
}
