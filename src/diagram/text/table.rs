//! Hands, piles and other places off the grid as text: a row for each seat, and then one for each pile.

use alloc::{format, vec, vec::Vec};

use super::{
    BLACK, Look, MARKED, RED, WHITE, WIDTH,
    canvas::{Canvas, Ink},
    symbols,
};
use crate::{
    diagram::{
        Diagram,
        wording::{self, card_parts, figure, place_label},
    },
    engine::Seat,
    scene::{Figure, Place, PlaceRole},
};

/// The most cards that are spelt out in a seat's row.
const FEW: usize = 5;

/// Draws `places` under what the canvas has. Returns whether the seats got rows, with their counters.
#[inline]
pub(super) fn draw(canvas: &mut Canvas, diagram: &Diagram, look: Look, places: &[&Place]) -> bool {
    let scene = &diagram.scene;
    let count = |place: &Place| scene.pieces_on(&place.name).count();
    let is_in_row = |place: &Place| {
        place.label.is_some() && place.seat.is_some_and(|seat| seat.index() < scene.players.len())
    };
    let has_seat_rows = places.iter().any(|place| is_in_row(place));
    let mut apart = Vec::from_iter(places.iter().filter(|it| !is_in_row(it) && count(it) > 0));

    let mut columns: Vec<(&str, Canvas)> = vec![("", Canvas::default())];
    let mut put = |heading, seat: Seat, cell: &Canvas| {
        let found = columns.iter().position(|column| column.0 == heading);
        let index = found.unwrap_or(columns.len());
        if found.is_none() {
            columns.push((heading, line(heading)));
        }
        columns[index].1.paste(0, 1 + seat.index(), cell);
    };
    if has_seat_rows {
        for seat in Seat::each(scene.players.len() as u8) {
            put("", seat, &line(&wording::seat_name(scene, seat)));
        }
        for place in places.iter().filter(|place| is_in_row(place) && count(place) > 0) {
            let mut cards = scene.pieces_on(&place.name);
            let shows = cards.any(|card| figure(scene, card) != Figure::CardBack);
            let cell = match count(place) {
                ..=FEW if shows => contents(diagram, look, place, WIDTH),
                1 => line("1 card"),
                count => line(&format!("{count} cards")),
            };
            if shows && count(place) > FEW && place.role != PlaceRole::Pile {
                apart.push(place);
            }
            place.seat.into_iter().for_each(|seat| put(place_label(place), seat, &cell));
        }
        for counter in scene.counters.iter().filter(|it| wording::is_telling(scene, it)) {
            counter
                .seat
                .into_iter()
                .for_each(|seat| put(&counter.name, seat, &line(&counter.text)));
        }
    }
    let (mut left, top) = (0, canvas.height());
    for (_, column) in &columns {
        canvas.paste(left, top, column);
        left += column.width() + 2;
    }

    let titles = Vec::from_iter(apart.iter().map(|place| wording::place_title(scene, place)));
    let indent = titles.iter().map(|title| title.chars().count() + 2).max().unwrap_or(0);
    for (place, title) in apart.iter().zip(&titles) {
        let top = canvas.height();
        canvas.add_line(title);
        canvas.paste(indent, top, &contents(diagram, look, place, WIDTH.saturating_sub(indent)));
    }
    has_seat_rows
}

#[inline]
fn line(text: &str) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.add_line(text);
    canvas
}

/// What lies face up on a place and how many cards do not, in `room` columns.
#[inline]
fn contents(diagram: &Diagram, look: Look, place: &Place, room: usize) -> Canvas {
    let (scene, mut canvas) = (&diagram.scene, Canvas::default());
    let (mut x, mut y, mut backs) = (0, 0, 0);
    let mut add = |text: &str, ink| {
        let length = text.chars().count();
        if x > 0 && x + length >= room {
            (x, y) = (0, y + 1);
        }
        canvas.write(x, y, text, ink);
        x += length + 1;
    };
    for piece in scene.pieces_on(&place.name) {
        let text = symbols::of_piece(scene, piece, look);
        let paper = if diagram.last_move.moved_card(piece) { MARKED } else { WHITE };
        match figure(scene, piece) {
            Figure::CardBack => backs += 1,
            Figure::Die if look == Look::Plain => add(&format!("[{text}]"), Ink::NONE),
            Figure::Die => add(&format!(" {text} "), Ink::new(BLACK, paper)),
            Figure::Card if card_parts(&piece.kind).2 => add(&text, Ink::new(RED, paper)),
            Figure::Card => add(&text, Ink::new(BLACK, paper)),
            _ => add(&symbols::of_piece(scene, piece, Look::Plain), Ink::NONE),
        }
    }
    if backs > 0 {
        add(&format!("{backs} face down"), Ink::NONE);
    }
    canvas
}
