//! Boards as SVG.

use alloc::{format, string::ToString, vec::Vec};

use super::{
    CELL, INK, RED, coordinates, figures,
    sheet::{Area, Point, Sheet},
};
use crate::{
    diagram::{Diagram, wording},
    scene::{Place, Tint, Zone, ZoneStyle},
};

const LIGHT: &str = "#ecd5ab";
const DARK: &str = "#b98d5f";
const WOOD: &str = "#e0b877";
const SPECIAL: &str = "#8aa39b";
const MOVED_LIGHT: &str = "#d6dc7a";
const MOVED_DARK: &str = "#aeb546";
const MOVED_POINT: &str = "#1d6b2f";

#[inline]
pub(super) fn draw(sheet: &mut Sheet, diagram: &Diagram, zone: &Zone, places: &[&Place]) {
    let bounds = sheet.bounds(places);
    sheet.cover(bounds);
    let is_upright = places.iter().all(|place| is_upright(sheet, place));
    let dark = places.iter().filter(|place| place.tint == Tint::Dark).count();
    match zone.style {
        // A game that is played on the dark squares has no places for the light ones.
        ZoneStyle::Squares if is_upright && dark == places.len() => {
            put!(sheet, r#"<rect {bounds} fill="{LIGHT}"/>"#);
        }
        ZoneStyle::Squares => {}
        style => {
            let (ground, fill) =
                if style == ZoneStyle::Track { (bounds.grown(6), LIGHT) } else { (bounds, WOOD) };
            sheet.cover(ground);
            put!(sheet, r#"<rect {ground} rx="6" fill="{fill}"/>"#);
        }
    }
    if zone.style != ZoneStyle::Squares {
        draw_lines(sheet, diagram, zone, places);
    }
    for place in places {
        let mut title = wording::place_title(&diagram.scene, place);
        for (index, piece) in diagram.scene.pieces_on(&place.name).enumerate() {
            title += if index == 0 { ": " } else { ", " };
            title += &wording::piece_title(&diagram.scene, piece);
        }
        sheet.open_place(place, &title);
        if zone.style == ZoneStyle::Squares {
            let edge = if dark == 0 {
                DARK
            } else if is_upright {
                "none"
            } else {
                "#8a6740"
            };
            draw_square(sheet, diagram, place, edge);
        } else {
            draw_point(sheet, diagram, place, zone.style);
        }
        draw_contents(sheet, diagram, place, zone, is_upright);
        put!(sheet, "</g>\n");
    }
    if zone.style == ZoneStyle::Squares {
        draw_lines(sheet, diagram, zone, places);
    }
    coordinates::draw(sheet, zone, places, is_upright);
    // The captions of several zones say how they join, which a picture shows.
    if let ([_], [caption]) = (&diagram.scene.zones[..], &zone.captions[..]) {
        sheet.label([bounds.centre()[0], sheet.extent().top - 12], 14, INK, caption);
    }
}

/// Whether each side of a place is level or plumb.
#[inline]
fn is_upright(sheet: &Sheet, place: &Place) -> bool {
    place.outline.windows(2).all(|side| {
        let (from, to) = (sheet.point(side[0]), sheet.point(side[1]));
        from[0] == to[0] || from[1] == to[1]
    })
}

#[inline]
fn draw_lines(sheet: &mut Sheet, diagram: &Diagram, zone: &Zone, places: &[&Place]) {
    let mut lines: Vec<[Point; 2]> = Vec::new();
    for [from, to] in &diagram.scene.lines {
        let from = places.iter().find(|place| place.name == *from);
        if let (Some(from), Some(to)) = (from, diagram.scene.place(to)) {
            lines.push([sheet.point(from.centre), sheet.point(to.centre)]);
        }
    }
    if zone.style == ZoneStyle::Goban && lines.is_empty() {
        let Area { left, top, right, bottom } = sheet.bounds(places).grown(-sheet.unit / 2);
        for place in places {
            let [x, y] = sheet.point(place.centre);
            lines.extend((x == left).then_some([[left, y], [right, y]]));
            lines.extend((y == top).then_some([[x, top], [x, bottom]]));
        }
    }
    if !lines.is_empty() {
        put!(sheet, r#"<path stroke="{INK}" stroke-width="1.4" stroke-linecap="round" d=""#);
        lines.iter().for_each(|[[x, y], [to_x, to_y]]| put!(sheet, "M{x} {y}L{to_x} {to_y}"));
        put!(sheet, "\"/>\n");
    }
}

#[inline]
fn draw_square(sheet: &mut Sheet, diagram: &Diagram, place: &Place, edge: &str) {
    let is_moved = diagram.last_move.route.contains(&place.name);
    let fill = match place.tint {
        Tint::Dark if is_moved => MOVED_DARK,
        _ if is_moved => MOVED_LIGHT,
        Tint::Dark => DARK,
        Tint::Special => SPECIAL,
        Tint::Plain => LIGHT,
    };
    let corners = place.outline.iter().map(|&corner| sheet.point(corner));
    let points = Vec::from_iter(corners.map(|[x, y]| format!("{x},{y}"))).join(" ");
    // An edge in the square's own colour hides the seams that scaling leaves between squares.
    let edge = if edge == "none" { fill } else { edge };
    put!(sheet, r#"<polygon points="{points}" fill="{fill}" stroke="{edge}" stroke-width=".7"/>"#);
    if place.seat.is_some() && !is_moved {
        let tint = figures::color_of(wording::paint(&diagram.scene, place.seat));
        put!(sheet, r#"<polygon points="{points}" fill="{tint}" opacity=".2"/>"#);
    }
}

#[inline]
fn draw_point(sheet: &mut Sheet, diagram: &Diagram, place: &Place, style: ZoneStyle) {
    let ([x, y], area) = (sheet.point(place.centre), sheet.bounds(&[place]));
    // This cannot be seen, but it takes the pointer.
    put!(sheet, r#"<rect {area} fill-opacity="0"/>"#);
    if style == ZoneStyle::Track {
        put!(sheet, r##"<circle cx="{x}" cy="{y}" r="19" fill="#fffdf7" stroke="{INK}"/>"##);
        if place.seat.is_some() {
            let tint = figures::color_of(wording::paint(&diagram.scene, place.seat));
            put!(sheet, r#"<circle cx="{x}" cy="{y}" r="19" fill="{tint}" opacity=".3"/>"#);
        }
    } else if style == ZoneStyle::Lines || place.tint == Tint::Special {
        put!(sheet, r#"<circle cx="{x}" cy="{y}" r="4"/>"#);
    }
    // Four corners, since anything round or filled would look like a piece on a point that was left.
    if diagram.last_move.route.contains(&place.name) {
        put!(
            sheet,
            r#"<path d="M{x} {y}m-20-11v-9h9m22 0h9v9m0 22v9h-9m-22 0h-9v-9" fill="none" stroke="{MOVED_POINT}" stroke-width="3"/>"#
        );
    }
}

#[inline]
fn draw_contents(
    sheet: &mut Sheet,
    diagram: &Diagram,
    place: &Place,
    zone: &Zone,
    is_upright: bool,
) {
    let Diagram { scene, last_move, .. } = diagram;
    let [x, y] = sheet.point(place.centre);
    let pieces = Vec::from_iter(scene.pieces_on(&place.name));
    let is_captured = last_move.captured.contains(&place.name);
    let size = match zone.style {
        ZoneStyle::Goban => CELL * 6 / 5,
        ZoneStyle::Squares if !is_upright => CELL * 19 / 20,
        _ => CELL,
    };
    let cross = |sheet: &mut Sheet, [x, y]: Point, arm: i32| {
        let across = 2 * arm;
        put!(
            sheet,
            r#"<path d="M{x} {y}m-{arm}-{arm}l{across} {across}m0-{across}l-{across} {across}" stroke="{RED}" stroke-width="3" stroke-linecap="round"/>"#
        );
    };
    if let Some(piece) = pieces.first() {
        figures::draw(sheet, scene, piece, [x, y], size);
        if pieces.len() > 1 {
            sheet.label([x + 15, y + 16], 12, INK, &pieces.len().to_string());
        }
        if is_captured {
            cross(sheet, [x + 15, y - 15], 3);
        }
    } else if is_captured {
        cross(sheet, [x, y], 8);
    } else if zone.style == ZoneStyle::Squares && !is_upright {
        sheet.label([x, y], 13, "#4d3a24", &place.name);
    }
    if zone.style == ZoneStyle::Squares && is_upright && zone.file_letters.is_empty() {
        sheet.label([x - 15, y - 16], 10, INK, &place.name);
    }
    if scene.marks.iter().any(|mark| mark.place == place.name) {
        // A dashed ring, so that an empty place with a mark does not look like a hollow piece.
        put!(
            sheet,
            r#"<circle cx="{x}" cy="{y}" r="20" fill="none" stroke="{RED}" stroke-width="2.5" stroke-dasharray="6 4.47"/>"#
        );
    }
}
