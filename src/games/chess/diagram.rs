//! The picture of a board.

use super::{Cell, Piece, Setup};
use crate::diagram::{Board, Diagram, Draw, Figure, Spot, Style, Token};

impl Draw for Setup {
    #[inline]
    fn diagram(&self) -> Diagram {
        let spot = |cell: Cell| {
            Spot::new(cell, cell.file(), cell.rank(), self.piece_at(cell).map(token)).chequered()
        };
        Diagram::new().with_board(Board::new(Style::Squares, Cell::all().map(spot)))
    }
}

fn token(piece: Piece) -> Token {
    use Figure::{Bishop, King, Knight, Pawn, Queen, Rook};
    Token::new(
        [Pawn, Knight, Bishop, Rook, Queen, King][piece.role() as usize],
        piece.color(),
        piece,
    )
}
