//! Builds a scene for the games that do not describe their own yet.
#![allow(dead_code)]

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use super::Diagram;
use crate::{
    engine::{Seat, Seats},
    scene::{self, Kind, Marking, Piece, Place, PlaceRole, Player, Scene, Zone},
};

pub(crate) use crate::scene::{Figure, Paint, ZoneStyle as Style};

/// A piece as it is drawn.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(super) figure: Figure,
    pub(super) paint: Paint,
    pub(super) text: String,
    pub(super) badge: Option<Paint>,
    pub(super) label: Option<String>,
}

impl Token {
    /// `text` stands for the piece where there is no colour: up to 3 ASCII characters that also tell whose it is.
    pub(crate) fn new(figure: Figure, paint: impl Into<Paint>, text: impl Display) -> Self {
        Self { figure, paint: paint.into(), text: text.to_string(), badge: None, label: None }
    }

    /// Adds a small mark of another colour, as for the army that a drafted piece came from.
    pub(crate) fn with_badge(self, badge: Paint) -> Self {
        Self { badge: Some(badge), ..self }
    }

    /// Writes up to 2 characters on the piece, where a player needs them to name it in a move.
    pub(crate) fn with_label(self, label: impl Display) -> Self {
        Self { label: Some(label.to_string()), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    Plain,
    Dark,
    /// A throne, a corner refuge or a star point.
    Special,
    /// A seat's start or home field.
    Owned(Paint),
}

/// A cell of a board.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub(super) name: String,
    pub(super) file: u8,
    pub(super) rank: u8,
    pub(super) tint: Tint,
    pub(super) token: Option<Token>,
    pub(super) ringed: bool,
    pub(super) shows_name: bool,
    pub(super) corners: Option<[[f32; 2]; 4]>,
}

impl Spot {
    /// `name` is how move text names the cell, which is how the last move gets marked. It may be empty.
    pub(crate) fn new(name: impl Display, file: u8, rank: u8, token: Option<Token>) -> Self {
        let name = name.to_string();
        Self {
            name,
            file,
            rank,
            tint: Tint::Plain,
            token,
            ringed: false,
            shows_name: false,
            corners: None,
        }
    }

    pub(crate) fn with_tint(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Darkens the cell if it has the colour of `a1`.
    pub(crate) fn chequered(self) -> Self {
        let tint = if self.file % 2 == self.rank % 2 { Tint::Dark } else { Tint::Plain };
        self.with_tint(tint)
    }

    /// Draws the eye to the cell if `ringed`: a piece in mid-chain, one that may be huffed, a ko.
    pub(crate) fn ringed_if(self, ringed: bool) -> Self {
        Self { ringed, ..self }
    }

    /// Writes the name in the cell, on a board that has no coordinates.
    pub(crate) fn showing_name(self) -> Self {
        Self { shows_name: true, ..self }
    }

    /// Gives the cell's outline for SVG, in cell widths with y upward. Boards whose cells have
    /// outlines share one plane, and each cell shows its name. Text still goes by file and rank.
    pub(crate) fn with_corners(self, corners: [[f32; 2]; 4]) -> Self {
        Self { corners: Some(corners), ..self }
    }
}

/// A grid in which some places have a [`Spot`]. Files count from the left and ranks from the bottom.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(super) style: Style,
    pub(super) spots: Vec<Spot>,
    pub(super) lines: Vec<[(u8, u8); 2]>,
    pub(super) file_letters: &'static str,
    pub(super) headings: Vec<String>,
}

impl Board {
    pub(crate) fn new(style: Style, spots: impl IntoIterator<Item = Spot>) -> Self {
        let spots = spots.into_iter().collect();
        Self {
            style,
            spots,
            lines: Vec::new(),
            file_letters: "abcdefghijklmnopqrstuvwx",
            headings: Vec::new(),
        }
    }

    /// Adds straight or diagonal lines, each between two `(file, rank)` places any distance apart.
    pub(crate) fn with_lines(mut self, lines: impl IntoIterator<Item = [(u8, u8); 2]>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// Names the files. With no letters the board has no coordinates at all.
    pub(crate) fn with_file_letters(self, file_letters: &'static str) -> Self {
        Self { file_letters, ..self }
    }

    /// Adds a line above the board in text, such as which sector it is and where its files lead.
    pub(crate) fn with_heading(mut self, heading: impl Display) -> Self {
        self.headings.push(heading.to_string());
        self
    }

    pub(super) fn is_chequered(&self) -> bool {
        self.spots.iter().any(|spot| spot.tint == Tint::Dark)
    }

    /// How many files and ranks the grid needs.
    pub(super) fn extent(&self) -> (usize, usize) {
        let count = |of: fn(&Spot) -> u8| {
            self.spots.iter().map(|spot| usize::from(of(spot)) + 1).max().unwrap_or(0)
        };
        (count(|spot| spot.file), count(|spot| spot.rank))
    }
}

/// A labelled row of cards.
#[derive(Clone, Debug)]
pub(crate) struct Cards {
    pub(super) label: String,
    pub(super) faces: Vec<String>,
    pub(super) backs: usize,
}

impl Cards {
    /// Each of `faces` shows as a rank and a suit letter, `Qs`. `backs` more lie face down.
    pub(crate) fn new(
        label: impl Display,
        faces: impl IntoIterator<Item: Display>,
        backs: usize,
    ) -> Self {
        Self {
            label: label.to_string(),
            faces: faces.into_iter().map(|card| card.to_string()).collect(),
            backs,
        }
    }
}

impl Diagram {
    pub(crate) fn new() -> Self {
        use Paint::*;
        let players = [White, Black, Red, Blue, Green, Yellow].map(|paint| Player::new("", paint));
        Scene::new(scene::Equipment::new(players), &[], &|_| {}).into()
    }

    pub(crate) fn with_note_if(self, holds: bool, note: &str) -> Self {
        if holds { self.with_note(note) } else { self }
    }

    pub(crate) fn with_board(mut self, board: Board) -> Self {
        let scene = &mut self.scene;
        let mut zone = Zone::new(&scene.zones.len().to_string(), board.style)
            .with_file_letters(board.file_letters);
        zone.captions = board.headings;
        for spot in board.spots {
            let name = if spot.name.is_empty() {
                alloc::format!("{},{}", spot.file, spot.rank)
            } else {
                spot.name
            };
            let mut place = Place::cell(&name, spot.file, spot.rank);
            place.zone = zone.name.clone();
            match spot.tint {
                Tint::Plain if board.style == Style::Squares && board.file_letters.is_empty() => {
                    continue;
                }
                Tint::Plain => {}
                Tint::Dark => place.tint = scene::Tint::Dark,
                Tint::Special => place.tint = scene::Tint::Special,
                Tint::Owned(paint) => place.seat = Some(Seat::new(paint as u8)),
            }
            scene.places.push(
                spot.corners.into_iter().fold(place, |it, corners| it.with_outline(&corners)),
            );
            if spot.ringed {
                scene.marks.push(Marking { name: "marked".into(), place: name.clone() });
            }
            if let Some(token) = spot.token {
                let (seat, kind) = (Seat::new(token.paint as u8), token.text.clone());
                scene.kinds.push(Kind::new(&kind, token.figure, &kind[..1], Seats::all(1)));
                let (army, number) = (None, kind[1..].parse().ok());
                scene.pieces.push(Piece { place: name, kind, seat: Some(seat), army, number });
            }
        }
        for ends in board.lines {
            let name = |(file, rank)| {
                Some(scene.places.iter().find(|it| it.grid == Some([file, rank]))?.name.clone())
            };
            let line = ends.map(|end| name(end).unwrap_or_default());
            scene.lines.push(line);
        }
        scene.zones.push(zone);
        self
    }

    pub(crate) fn with_cards(mut self, cards: Cards) -> Self {
        let scene = &mut self.scene;
        if scene.zones.is_empty() {
            scene.zones.push(Zone::new("", Style::Table));
        }
        let centre = [0.0, -2.0 * scene.places.len() as f32];
        scene.places.push(Place::area(&cards.label, PlaceRole::Play, centre, [9.0, 1.4]));
        let backs = (0..cards.backs).map(|_| ("back".into(), Figure::CardBack));
        for (kind, figure) in cards.faces.into_iter().map(|face| (face, Figure::Card)).chain(backs)
        {
            scene.kinds.push(Kind::new(&kind, figure, "", Seats::all(0)));
            scene.pieces.push(Piece {
                place: cards.label.clone(),
                kind,
                seat: None,
                army: None,
                number: None,
            });
        }
        self
    }
}
