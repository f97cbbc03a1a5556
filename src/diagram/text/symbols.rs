//! What stands for a piece in text.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{BLACK, Look, RED, WHITE};
use crate::{
    diagram::wording::{self, card_parts},
    engine::Seat,
    scene::{Figure, Kind, Paint, Piece, Scene},
};

/// Follows a coloured piece that was taken over, in the colour of its first army.
pub(super) const BADGE: char = '▪';

/// A piece in a few characters. Plain ones also tell whose it is.
#[inline]
pub(super) fn of_piece(scene: &Scene, piece: &Piece<String>, look: Look) -> String {
    let Some(kind) = scene.kind(&piece.kind) else { return "?".into() };
    let mut text = match (kind.figure, look) {
        (Figure::CardBack, _) => "??".into(),
        (Figure::Card, Look::Colored) => {
            let (rank, suit, _) = card_parts(&kind.name);
            format!("{rank}{suit}")
        }
        (Figure::Card | Figure::Die, _) => kind.name.clone(),
        (_, Look::Plain) => letters(scene, kind, piece.seat),
        (figure, Look::Colored) => symbol(figure).into(),
    };
    text.extend(piece.number.map(|number| number.to_string()));
    match (piece.army, look) {
        (None, _) => text,
        (Some(army), Look::Plain) => format!("{text}{army}"),
        (Some(_), Look::Colored) => format!("{text}{BADGE}"),
    }
}

#[inline]
fn has_letter_for_each_seat(scene: &Scene, kind: &Kind) -> bool {
    kind.letters.chars().count() >= scene.players.len()
}

#[inline]
fn letters(scene: &Scene, kind: &Kind, seat: Option<Seat>) -> String {
    let letter = |index| kind.letters.chars().chain(kind.name.chars()).nth(index).unwrap_or('?');
    match seat {
        Some(seat) if has_letter_for_each_seat(scene, kind) => letter(seat.index()).into(),
        Some(seat) if kind.seats.len() != 1 => format!("{}{seat}", letter(0)),
        _ => letter(0).into(),
    }
}

#[inline]
const fn symbol(figure: Figure) -> char {
    match figure {
        Figure::King | Figure::TaflKing => '♚',
        Figure::Queen => '♛',
        Figure::Rook => '♜',
        Figure::Bishop => '♝',
        Figure::Knight => '♞',
        Figure::Pawn => '♟',
        Figure::CrownedDisc => '★',
        Figure::Egg => '◆',
        Figure::Wyrm => 'W',
        Figure::Snake => '§',
        Figure::Fox => 'F',
        Figure::Hound => 'H',
        Figure::Disc | Figure::Card | Figure::CardBack | Figure::Die => '●',
    }
}

#[inline]
pub(super) const fn color_of(paint: Paint) -> u8 {
    match paint {
        Paint::White => WHITE,
        Paint::Black => BLACK,
        Paint::Red => RED,
        Paint::Blue => 20,
        Paint::Green => 22,
        Paint::Yellow => 226,
    }
}

/// A line that says what each unusual piece on the board is, if there is any.
#[inline]
pub(super) fn legend(scene: &Scene, look: Look) -> Option<String> {
    const USUAL: [&str; 6] = ["king", "queen", "rook", "bishop", "knight", "pawn"];
    let mut entries: Vec<String> = Vec::new();
    for kind in &scene.kinds {
        let noun = kind.label.as_deref().unwrap_or(&kind.name);
        if USUAL.get(kind.figure as usize) == Some(&noun) {
            continue;
        }
        let first = kind.letters.chars().next().unwrap_or('?');
        let tells_owner = !kind.letters.chars().all(|letter| letter.eq_ignore_ascii_case(&first));
        let is_only_kind = scene.pieces.iter().all(|it| it.kind == kind.name);
        for piece in scene.pieces.iter().filter(|it| it.kind == kind.name && it.seat.is_some()) {
            let entry = match look {
                Look::Colored if is_only_kind => continue,
                // Kinds that each belong to one side may differ only in colour.
                Look::Colored if kind.seats.len() == 1 => {
                    let color = format!("{:?}", wording::paint(scene, piece.seat)).to_lowercase();
                    format!("{color} {} {noun}", symbol(kind.figure))
                }
                Look::Colored => format!("{} {noun}", symbol(kind.figure)),
                Look::Plain if tells_owner => {
                    let title = wording::piece_title(scene, piece);
                    format!("{} {title}", letters(scene, kind, piece.seat))
                }
                Look::Plain => format!("{first} {noun}"),
            };
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
    }
    (!entries.is_empty()).then(|| entries.join(", "))
}
