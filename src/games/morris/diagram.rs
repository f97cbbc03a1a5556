//! The picture of a morris position.

use super::{cell::Cell, position::Position};
use crate::{
    Color,
    board::TwoSided,
    diagram::{Board, Diagram, Draw, Figure, Spot, Style, Token},
};

impl Draw for Position {
    #[inline]
    fn diagram(&self) -> Diagram {
        let token = |color: Color| Token::new(Figure::Disc, color, color.letter());
        let spots = Cell::all()
            .map(|cell| Spot::new(cell, cell.file(), cell.rank(), self.piece_at(cell).map(token)));
        let lines = Cell::all().flat_map(|from| {
            let onward = from.neighbours().iter().filter(move |&to| from < to);
            onward.map(move |to| [from, to].map(|cell| (cell.file(), cell.rank())))
        });
        let diagram = Diagram::new().with_board(Board::new(Style::Lines, spots).with_lines(lines));
        match Color::ALL.map(|color| self.in_hand(color)) {
            [0, 0] => diagram,
            [white, black] => {
                diagram.with_note(format_args!("In hand: White {white}, Black {black}"))
            }
        }
    }
}
