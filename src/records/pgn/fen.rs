//! `FEN` tags as real files have them.

use alloc::{borrow::Cow, format, string::ToString};

use crate::{
    Color,
    chess::{Cell, Piece, Position, Role, Setup, Wing},
    records::{ErrorKind, movetext::read_position},
};

/// The text with a move number, if only that is missing.
pub(super) fn completed(fen: &str) -> Cow<'_, str> {
    if fen.split_whitespace().count() == 5 { format!("{fen} 1").into() } else { fen.into() }
}

/// Reads a FEN of standard chess, without any castling right whose king or rook has gone.
pub(super) fn read(fen: &str) -> Result<Position, ErrorKind> {
    let fen = completed(fen);
    read_position(&fen).or_else(|refusal| {
        let setup = fen.parse().ok().filter(|setup| !is_shuffled_start(setup)).ok_or(refusal)?;
        read_position(&without_dead_rights(setup).to_string())
    })
}

fn piece_at(setup: &Setup, file: u8, side: Color) -> Option<Piece> {
    setup.piece_at(Cell::new(file, if side == Color::White { 0 } else { 7 })?)
}

/// Whether the back ranks are full and alike. Nothing has gone then: it is Chess960 that lacks its tag.
fn is_shuffled_start(setup: &Setup) -> bool {
    (0..8).all(|file| {
        let [one, other] = Color::ALL.map(|side| piece_at(setup, file, side).map(Piece::role));
        one.is_some() && one == other
    })
}

fn without_dead_rights(mut setup: Setup) -> Setup {
    for side in Color::ALL {
        for (wing, rook_file) in [(Wing::King, 7), (Wing::Queen, 0)] {
            let stands = |file, role| piece_at(&setup, file, side) == Some(Piece::new(side, role));
            if !stands(4, Role::King) || !stands(rook_file, Role::Rook) {
                setup.set_castling_rights(setup.castling_rights().without(side, wing));
            }
        }
    }
    setup
}
