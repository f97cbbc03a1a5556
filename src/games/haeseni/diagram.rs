//! The cross-shaped board of Haeseni chess.

use alloc::{format, vec::Vec};

use super::{CIRCLE, LAST, QUARTER, position::Position};
use crate::{
    Seat,
    diagram::{Board, Diagram, Draw, Figure, Paint, Spot, Style, Tint, Token},
    text::joined,
};

type Place = (u8, u8);

/// The quarter of the board that begins at seat 0's start field. The others are it, turned.
const TRACK: [Place; 10] =
    [(0, 6), (1, 6), (2, 6), (3, 6), (4, 6), (4, 7), (4, 8), (4, 9), (4, 10), (5, 10)];
const HOME_ROW: [Place; 4] = [(1, 5), (2, 5), (3, 5), (4, 5)];
const YARD: [Place; 4] = [(0, 10), (1, 10), (0, 9), (1, 9)];

const COLORS: [(Paint, char, &str); 4] = [
    (Paint::Red, 'R', "red"),
    (Paint::Blue, 'B', "blue"),
    (Paint::Green, 'G', "green"),
    (Paint::Yellow, 'Y', "yellow"),
];

/// Where `place` goes when seat 0's quarter is turned clockwise onto the one that has `field`.
fn turned(place: Place, field: u8) -> Place {
    (0..field / QUARTER).fold(place, |(file, rank), _| (rank, 10 - file))
}

fn place_of(field: u8) -> Place {
    turned(TRACK[usize::from(field % QUARTER)], field % CIRCLE)
}

fn spot((file, rank): Place, token: Option<Token>, tint: Tint) -> Spot {
    Spot::new("", file, rank, token).with_tint(tint)
}

/// A piece that is in play shows its progress, which is how a move names it.
fn token(seat: Seat, progress: Option<u8>) -> Token {
    let (paint, letter, _) = COLORS[seat.index()];
    match progress {
        Some(progress) => {
            Token::new(Figure::Disc, paint, format!("{letter}{progress}")).with_label(progress)
        }
        None => Token::new(Figure::Disc, paint, letter),
    }
}

impl Draw for Position {
    #[inline]
    fn diagram(&self) -> Diagram {
        let mut circle = [const { (None, Tint::Plain) }; CIRCLE as usize];
        let mut spots = Vec::new();
        let mut lines: Vec<_> =
            (0..CIRCLE).map(|field| [place_of(field), place_of(field + 1)]).collect();

        for seat in self.seats() {
            let start = self.rules.start_field(seat);
            let tint = Tint::Owned(COLORS[seat.index()].0);
            let pieces = self.pieces(seat);
            circle[usize::from(start)].1 = tint;
            for (place, piece) in YARD.into_iter().zip(pieces) {
                spots.push(spot(
                    turned(place, start),
                    piece.is_none().then(|| token(seat, None)),
                    tint,
                ));
                if let Some(field) = piece.and_then(|progress| self.field(seat, progress)) {
                    circle[usize::from(field)].0 = Some(token(seat, piece));
                }
            }
            for (place, piece) in HOME_ROW.into_iter().zip((CIRCLE..=LAST).map(Some)) {
                let token = pieces.contains(&piece).then(|| token(seat, piece));
                spots.push(spot(turned(place, start), token, tint));
            }
            lines.push([place_of(start + CIRCLE - 1), turned(HOME_ROW[3], start)]);
        }
        spots.extend(
            (0..).zip(circle).map(|(field, (token, tint))| spot(place_of(field), token, tint)),
        );

        let board = Board::new(Style::Track, spots).with_lines(lines).with_file_letters("");
        let key = self.seats().map(|seat| format!("seat {seat} {}", COLORS[seat.index()].2));
        let diagram = Diagram::new().with_board(board).with_note(joined(key, ", "));
        match (self.rolled(), self.passes) {
            (None, 0) => diagram,
            (Some(throw), 0) => diagram.with_note(format_args!("throw: {throw}")),
            (None, passes) => diagram.with_note(format_args!("tries used: {passes}")),
            (Some(throw), passes) => {
                diagram.with_note(format_args!("throw: {throw}, tries used: {passes}"))
            }
        }
    }
}
