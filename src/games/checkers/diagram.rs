//! The picture of a position, with Black at the top as in PDN.

use super::{Cell, Piece, Position};
use crate::{
    board::TwoSided,
    diagram::{Board, Diagram, Draw, Figure, Spot, Style, Token},
};

fn token(piece: Piece) -> Token {
    let (color, letter) = (piece.color(), piece.color().letter());
    if piece.is_king() {
        Token::new(Figure::CrownedDisc, color, letter.to_ascii_uppercase())
    } else {
        Token::new(Figure::Disc, color, letter)
    }
}

impl Draw for Position {
    #[inline]
    fn diagram(&self) -> Diagram {
        let spot = |file, rank| match Cell::new(file, rank) {
            Some(cell) => {
                Spot::new(cell, file, rank, self.piece_at(cell).map(token)).showing_name()
            }
            None => Spot::new("", file, rank, None),
        };
        let spots = (0..64).map(|index| spot(index % 8, index / 8).chequered());
        Diagram::new().with_board(Board::new(Style::Squares, spots).with_file_letters(""))
    }
}
