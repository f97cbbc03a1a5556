//! A table for cards or dice as SVG, with its seats around it.

use alloc::{format, string::String, vec::Vec};

use super::{
    CELL, RED, cards, figures,
    sheet::{Area, Point, Sheet, text_width},
};
use crate::{
    diagram::{Diagram, wording},
    engine::Seat,
    scene::{Figure, Piece, Place, PlaceRole, Reading, Scene},
};

const FELT: &str = "#2f6b4a";
const RIM: &str = "#6b4a2b";
const CHALK: &str = "#f3efdf";

/// The width of a card in the hand nearest the viewer, which is the one that has to be read and picked from.
const NEAR_CARD: i32 = 76;
/// The most cards that a face-down hand or a pile shows.
const THICKEST: usize = 13;
/// So many cards lie side by side, however small their place is.
const FEW: usize = 5;

#[inline]
pub(super) fn draw(sheet: &mut Sheet, diagram: &Diagram, places: &[&Place]) {
    let (scene, bounds) = (&diagram.scene, sheet.bounds(places));
    let mut top = Sheet::new(sheet.unit);
    top.cover(bounds);
    // A seat is where its hand is, or else at the first of its places.
    let seat_of = |seat| {
        let own = || places.iter().filter(move |place| place.seat == Some(seat));
        own().find(|place| place.role == PlaceRole::Hand).or(own().next())
    };
    for place in places {
        let mut area = top.bounds(&[place]);
        let pieces = Vec::from_iter(scene.pieces_on(&place.name));
        let has_faces = pieces.iter().any(|it| wording::figure(scene, it) == Figure::Card);
        let is_lowest =
            |other: &&Place| other.name == place.name || other.centre[1] > place.centre[1] + 0.3;
        let is_near = place.role == PlaceRole::Hand && places.iter().all(is_lowest);
        let mut width = CELL;
        if is_near {
            width = if has_faces { NEAR_CARD } else { CELL };
            let bottom = area.top + NEAR_CARD * 7 / 5;
            let reach = (area.centre()[0] - bounds.left).min(bounds.right - area.centre()[0]);
            let is_clear = |other: &&Place| {
                other.name == place.name || top.bounds(&[other]).bottom <= area.top
            };
            let reach = if places.iter().all(is_clear) { reach } else { area.size()[0] };
            area = Area {
                left: area.centre()[0] - reach,
                right: area.centre()[0] + reach,
                bottom,
                ..area
            };
            top.cover(area);
        }

        top.open_place(place, &wording::place_title(scene, place));
        let outline = top.bounds(&[place]);
        // This cannot be seen, but it takes the pointer.
        put!(top, r#"<rect {outline} fill-opacity="0"/>"#);
        let bottom = draw_pieces(&mut top, diagram, place, &pieces, area, width).max(area.bottom);
        // A hand spreads beyond its outline, so its marks are left to the captions.
        if place.role != PlaceRole::Hand && scene.marks.iter().any(|it| it.place == place.name) {
            put!(
                top,
                r#"<rect {} rx="8" fill="none" stroke="{RED}" stroke-width="2.5"/>"#,
                outline.grown(3)
            );
        }
        if let Some(counter) = stake_on(scene, place) {
            draw_stake(&mut top, place, &counter.text);
        }
        put!(top, "</g>\n");

        let x = area.centre()[0];
        match place.seat {
            Some(seat) if seat_of(seat).is_some_and(|it| it.name == place.name) => {
                // Names go on the outer side, where they are clear of what lies in the middle.
                let is_above = area.bottom < bounds.centre()[1] - bounds.size()[1] / 5;
                draw_seat(
                    &mut top,
                    diagram,
                    seat,
                    [x, if is_above { area.top } else { bottom }],
                    is_above,
                );
            }
            None if !pieces.is_empty() && place.role != PlaceRole::Cell => {
                let is_free = |other: &&Place| {
                    let below = Area::around([x, bottom + 9], [CELL, 14]);
                    !top.bounds(&[other]).overlaps(below)
                };
                if places.iter().all(is_free) {
                    top.label([x, bottom + 10], 15, CHALK, wording::place_label(place));
                }
            }
            _ => {}
        }
    }
    let felt = top.extent().grown(16);
    sheet.cover(felt.grown(3));
    put!(sheet, r#"<rect {felt} rx="36" fill="{FELT}" stroke="{RIM}" stroke-width="6"/>"#);
    put!(sheet, "\n{}", top.body);
}

/// The counter that lies on a place in the middle, as a pot's does: the one that has its label as a name.
#[inline]
pub(super) fn stake_on<'a>(scene: &'a Scene, place: &Place) -> Option<&'a Reading> {
    let label = place.label.as_ref().filter(|_| place.seat.is_none())?;
    scene.counters.iter().find(|counter| counter.seat.is_none() && counter.name == *label)
}

#[inline]
fn draw_stake(sheet: &mut Sheet, place: &Place, amount: &str) {
    let [x, y] = sheet.point(place.centre);
    put!(
        sheet,
        r##"<circle cx="{x}" cy="{y}" r="17" fill="#e8b730" stroke="{CHALK}" stroke-width="3" stroke-dasharray="6 4.68"/>"##
    );
    sheet.label([x, y], 16, "#111", amount);
    sheet.label([x, y + 28], 12, CHALK, &place.name);
}

/// Lays pieces that are `width` wide in rows from the top of `area`, and returns how far down they reach.
#[inline]
fn draw_pieces(
    sheet: &mut Sheet,
    diagram: &Diagram,
    place: &Place,
    pieces: &[&Piece<String>],
    area: Area,
    width: i32,
) -> i32 {
    let scene = &diagram.scene;
    let all_are = |figure| pieces.iter().all(|piece| wording::figure(scene, piece) == figure);
    let (room, height) = ((area.size()[0] - width).max(0), width * 7 / 5);
    let (least, most) = match () {
        () if all_are(Figure::CardBack) => (0, 9),
        () if all_are(Figure::Die) => (width * 4 / 5, width - 2),
        () => (width * 9 / 20, width * 3 / 4),
    };
    let is_narrow_pile = place.role == PlaceRole::Pile && room < least;
    let is_stack = least == 0 || is_narrow_pile && (place.seat.is_some() || pieces.len() > FEW);
    let shown = if is_stack { &pieces[pieces.len().saturating_sub(THICKEST)..] } else { pieces };
    let shown = if is_stack && room < 9 { &shown[shown.len().saturating_sub(1)..] } else { shown };
    let count = shown.len().min(10_000) as i32;
    let most_in_row = if is_stack { count } else { (room / least + 1).max(FEW as i32) };
    let rows = (count + most_in_row - 1) / most_in_row.max(1);
    let in_row = (count + rows - 1) / rows.max(1);
    let step = (room / (in_row - 1).max(1)).clamp(if is_stack { 0 } else { least }, most);
    let [middle, _] = area.centre();
    let first_y =
        if height >= area.size()[1] - 2 { area.top + height / 2 } else { area.centre()[1] };
    let drop = width * 9 / 10;
    for (index, piece) in (0..count).zip(shown) {
        let x = middle + (2 * (index % in_row) + 1 - in_row) * step / 2;
        let at = [x, first_y + index / in_row * drop];
        // A seat's tricks are turned over, as at a real table, or the top one would seem to be in play.
        if is_stack && place.seat.is_some() && all_are(Figure::Card) {
            cards::draw_card(sheet, None, at, width, false);
        } else {
            let is_moved = diagram.last_move.moved_card(piece);
            figures::draw_on_table(sheet, scene, piece, at, width, is_moved);
        }
    }
    if is_stack && pieces.len() > 1 {
        let (x, y) = (middle + (in_row - 1) * step / 2 + width / 2 - 6, first_y + height / 2 - 8);
        put!(sheet, r##"<circle cx="{x}" cy="{y}" r="11" fill="#1d2b24" stroke="{CHALK}"/>"##);
        sheet.label([x, y], 13, CHALK, &format!("{}", pieces.len()));
    }
    first_y + (rows - 1).max(0) * drop + height / 2
}

/// A seat's name and counters, in lines that start below `edge` or end above it.
#[inline]
fn draw_seat(sheet: &mut Sheet, diagram: &Diagram, seat: Seat, [x, edge]: Point, is_above: bool) {
    const LINE: i32 = 19;
    let scene = &diagram.scene;
    let counters = Vec::from_iter(scene.counters.iter().filter(|it| it.seat == Some(seat)));
    let lines = counters.len().min(100) as i32;
    let y = if is_above { edge - 14 - lines * LINE } else { edge + 17 };
    let name = wording::seat_name(scene, seat);
    let color = figures::color_of(wording::paint(scene, Some(seat)));
    let dot = x - text_width(&name, 19) / 2 - 4;
    put!(sheet, r#"<circle cx="{dot}" cy="{y}" r="5" fill="{color}" stroke="{CHALK}"/>"#);
    sheet.cover(Area::around([dot, y], [12, 12]));
    sheet.label([x + 7, y], 19, "#fff", &name);
    for (line, counter) in (1..=lines).zip(counters) {
        sheet.label(
            [x, y + 2 + line * LINE],
            16,
            CHALK,
            &format!("{}: {}", counter.name, counter.text),
        );
    }
    put!(sheet, "\n");
}
