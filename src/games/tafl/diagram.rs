//! The picture of a tafl position.

use super::{
    Piece, Position, Variant,
    geometry::{file_and_rank, mask},
};
use crate::{
    CellSet,
    diagram::{Board, Diagram, Draw, Figure, Paint, Spot, Style, Tint, Token},
};

fn token(piece: Piece) -> Token {
    let (figure, paint) = match piece {
        Piece::Attacker => (Figure::Disc, Paint::Black),
        Piece::Guard => (Figure::Disc, Paint::White),
        Piece::King => (Figure::CrownedDisc, Paint::White),
    };
    Token::new(figure, paint, piece.letter())
}

impl<V: Variant> Draw for Position<V> {
    #[inline]
    fn diagram(&self) -> Diagram {
        let royal = CellSet::from_bits(mask::<V>(V::ROYAL));
        let spots = CellSet::ALL.iter().map(|cell| {
            let (file, rank) = file_and_rank::<V>(cell);
            let tint = if royal.contains(cell) { Tint::Special } else { Tint::Plain };
            Spot::new(cell, file, rank, self.piece_at(cell).map(token)).with_tint(tint)
        });
        Diagram::new().with_board(Board::new(Style::Squares, spots))
    }
}
