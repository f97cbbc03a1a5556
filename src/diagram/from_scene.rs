//! Lays a scene out as a diagram.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{Board, Cards, Diagram, Figure, Paint, Spot, Style, Tint, Token};
use crate::{
    engine::Seat,
    scene::{self, Piece, Place, Scene, ZoneStyle},
};

fn paint(scene: &Scene, seat: Seat) -> Paint {
    use Paint::*;
    let player = scene.players.get(seat.index());
    [White, Black, Red, Blue, Green, Yellow][player.map_or(0, |player| player.paint as usize)]
}

fn token(scene: &Scene, piece: &Piece<String>) -> Option<Token> {
    use Figure::*;
    let (kind, seat) = (scene.kind(&piece.kind)?, piece.seat.unwrap_or(Seat::FIRST));
    let figures = [King, Queen, Rook, Bishop, Knight, Pawn, Disc, CrownedDisc, Egg, Wyrm, Snake];
    let figure = figures.get(kind.figure as usize).copied().unwrap_or(CrownedDisc);
    let mut text = match kind.letters.chars().nth(seat.index()).filter(|_| kind.letters.len() > 1) {
        Some(letter) => letter.to_string(),
        None if scene.players.len() > 2 => format!("{}{seat}", kind.letters),
        None => kind.letters.clone(),
    };
    text.extend(piece.army.map(|army| army.to_string()));
    text.extend(piece.number.map(|number| number.to_string()));
    let token = Token::new(figure, paint(scene, seat), text);
    let token = piece.army.into_iter().fold(token, |it, army| it.with_badge(paint(scene, army)));
    Some(piece.number.into_iter().fold(token, Token::with_label))
}

fn spot(scene: &Scene, place: &Place) -> Option<Spot> {
    let [file, rank] = place.grid?;
    let token = scene.pieces_on(&place.name).find_map(|piece| token(scene, piece));
    let tint = match (place.tint, place.seat) {
        (scene::Tint::Dark, _) => Tint::Dark,
        (scene::Tint::Special, _) => Tint::Special,
        (_, Some(seat)) => Tint::Owned(paint(scene, seat)),
        (_, None) => Tint::Plain,
    };
    let is_marked = scene.marks.iter().any(|mark| mark.place == place.name);
    let spot = Spot::new(&place.name, file, rank, token).with_tint(tint).ringed_if(is_marked);
    Some(match place.outline[..].try_into() {
        Ok(corners) if scene.zones.len() > 1 => spot.with_corners(corners),
        _ => spot,
    })
}

impl From<Scene> for Diagram {
    #[inline]
    fn from(scene: Scene) -> Self {
        let mut diagram = Self::new();
        for zone in &scene.zones {
            let places = scene.places.iter().filter(|place| place.zone == zone.name);
            let style = match zone.style {
                ZoneStyle::Squares => Style::Squares,
                ZoneStyle::Lines => Style::Lines,
                ZoneStyle::Goban => Style::Goban,
                ZoneStyle::Track => Style::Track,
                ZoneStyle::Table => {
                    for place in places.filter(|place| scene.pieces_on(&place.name).count() > 0) {
                        let kinds = || scene.pieces_on(&place.name).map(|piece| &piece.kind);
                        let faces = kinds().filter(|kind| *kind != "face-down");
                        let backs = kinds().filter(|kind| *kind == "face-down").count();
                        diagram = diagram.with_cards(Cards::new(&place.name, faces, backs));
                    }
                    continue;
                }
            };
            let end = |name: &String| scene.place(name)?.grid.map(|[file, rank]| (file, rank));
            let lines = scene.lines.iter().filter_map(|[from, to]| Some([end(from)?, end(to)?]));
            let board = Board::new(style, places.filter_map(|place| spot(&scene, place)));
            let board = zone.captions.iter().fold(board.with_lines(lines), Board::with_heading);
            diagram = diagram.with_board(match zone.file_letters.find('i') {
                _ if zone.file_letters.is_empty() => board.with_file_letters(""),
                None => board.with_file_letters("abcdefghjklmnopqrstuvwx"),
                Some(_) => board,
            });
        }
        for counter in scene.counters.iter().filter(|counter| counter.value != 0) {
            let player = counter.seat.and_then(|seat| scene.players.get(seat.index()));
            let owner = player.map(|player| format!("{} ", player.name)).unwrap_or_default();
            diagram = diagram.with_note(format_args!("{owner}{}: {}", counter.name, counter.text));
        }
        scene.notes.iter().fold(diagram, Self::with_note)
    }
}
