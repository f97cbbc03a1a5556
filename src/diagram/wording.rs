//! The words that text and SVG have in common.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    engine::Seat,
    scene::{CounterRole, Figure, Paint, Piece, Place, PlaceRole, Reading, Scene},
};

/// `c`, or a space if a terminal would obey it or XML forbids it.
#[inline]
pub(super) fn printable(c: char) -> char {
    if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c }
}

#[inline]
pub(super) fn seat_name(scene: &Scene, seat: Seat) -> String {
    scene.players.get(seat.index()).map_or_else(|| format!("Seat {seat}"), |it| it.name.clone())
}

#[inline]
pub(super) fn paint(scene: &Scene, seat: Option<Seat>) -> Paint {
    seat.and_then(|seat| scene.players.get(seat.index())).map_or(Paint::White, |it| it.paint)
}

#[inline]
pub(super) fn figure(scene: &Scene, piece: &Piece<String>) -> Figure {
    scene.kind(&piece.kind).map_or(Figure::Disc, |kind| kind.figure)
}

#[inline]
pub(super) fn place_label(place: &Place) -> &str {
    place.label.as_deref().unwrap_or(&place.name)
}

/// `hand of Seat 0`, `kitty` or `e4`.
#[inline]
pub(super) fn place_title(scene: &Scene, place: &Place) -> String {
    match (&place.label, place.seat) {
        (Some(label), Some(seat)) => format!("{label} of {}", seat_name(scene, seat)),
        _ => place_label(place).into(),
    }
}

/// `White pawn`, `fox` or `queen of spades`.
#[inline]
pub(super) fn piece_title(scene: &Scene, piece: &Piece<String>) -> String {
    let kind = scene.kind(&piece.kind);
    let noun = kind.and_then(|kind| kind.label.as_deref()).unwrap_or(&piece.kind);
    match piece.seat.filter(|_| kind.is_none_or(|kind| kind.seats.len() != 1)) {
        Some(seat) => format!("{} {noun}", seat_name(scene, seat)),
        None => noun.into(),
    }
}

/// A card's rank, the symbol of its suit, and whether that is red.
#[inline]
pub(super) fn card_parts(face: &str) -> (&str, &str, bool) {
    let suits = [('c', "♣", false), ('d', "♦", true), ('h', "♥", true), ('s', "♠", false)];
    let split =
        |(letter, symbol, is_red)| Some((face.strip_suffix::<char>(letter)?, symbol, is_red));
    suits.into_iter().find_map(split).unwrap_or((face, "", false))
}

/// Whether a counter says anything. A count that is 0 for every seat does not.
#[inline]
pub(super) fn is_telling(scene: &Scene, counter: &Reading) -> bool {
    matches!(counter.role, CounterRole::Score | CounterRole::Halves | CounterRole::Words(_))
        || scene.counters.iter().any(|other| other.name == counter.name && other.value != 0)
}

/// Lines for the counters that are not drawn elsewhere, then for the marks, and then the scene's notes.
#[inline]
pub(super) fn captions(scene: &Scene, is_drawn: &dyn Fn(&Reading) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut add = |name: &str, value: String| {
        let head = format!("{name}: ");
        match lines.iter_mut().find(|line| line.starts_with(&head)) {
            Some(line) => *line += &format!(", {value}"),
            None => lines.push(head + &value),
        }
    };
    for counter in scene.counters.iter().filter(|it| is_telling(scene, it) && !is_drawn(it)) {
        // Two numbers side by side would be hard to read.
        let link = |name: &str| if name.ends_with(char::is_numeric) { " has " } else { " " };
        let owner = counter.seat.map(|seat| seat_name(scene, seat));
        let owner = owner.map(|name| format!("{name}{}", link(&name)));
        add(&counter.name, owner.unwrap_or_default() + &counter.text);
    }
    for mark in &scene.marks {
        let place = scene.place(&mark.place).map(|place| match (place.role, place.seat) {
            // A mark on a hand, such as `eldest`, is about its holder.
            (PlaceRole::Hand, Some(seat)) => seat_name(scene, seat),
            _ => place_title(scene, place),
        });
        add(&mark.name, place.unwrap_or_else(|| mark.place.to_string()));
    }
    lines.extend_from_slice(&scene.notes);
    lines
}

/// `text` broken between words into lines of at most `width` characters, where its words allow.
#[inline]
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
