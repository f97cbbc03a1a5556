//! `FEN` tags as real files have them.

use alloc::{string::String, vec::Vec};

use crate::{
    Rulebook,
    chess::{Cell, Piece, Setup},
    records::{ErrorKind, movetext::read_position},
};

/// Reads a FEN that may lack its move number. A castling right is dropped if its letter is one of
/// `rights`, and its king or rook has gone.
pub(super) fn read<P: Rulebook>(fen: &str, rights: &str) -> Result<P, ErrorKind> {
    read_position(fen).or_else(|refusal| {
        let mut fields: Vec<_> = fen.split_whitespace().collect();
        fields.extend((fields.len() == 5).then_some("1"));
        let setup: Option<Setup> = fields.join(" ").parse().ok();
        let (Some(setup), [board, side, castling, rest @ ..]) = (setup, &fields[..]) else {
            return Err(refusal);
        };
        let with = |castling: &str| {
            read_position::<P>(&[&[*board, side, castling], rest].concat().join(" "))
        };
        let is_dead = |letter: char| {
            rights.contains(letter)
                && !is_start(&setup)
                && with(letter.encode_utf8(&mut [0; 4])).is_err()
        };
        let alive: String = castling.chars().filter(|&letter| !is_dead(letter)).collect();
        with(if alive.is_empty() { "-" } else { &alive })
    })
}

/// Whether the back ranks are full and alike. No piece has gone then, and a right that does not fit
/// is a sign of Chess960 that lacks its tag.
fn is_start(setup: &Setup) -> bool {
    (0..8).all(|file| {
        let role = |rank| setup.piece_at(Cell::new(file, rank)?).map(Piece::role);
        role(0).is_some() && role(0) == role(7)
    })
}
