//! The picture of a position.

use super::{Position, cell::FILE_LETTERS, handicap::star_points};
use crate::{
    Color,
    diagram::{Board, Diagram, Draw, Figure, Spot, Style, Tint, Token},
};

impl Draw for Position {
    #[inline]
    fn diagram(&self) -> Diagram {
        let stars = star_points(self.size());
        let stone = |side| Token::new(Figure::Disc, side, ['O', 'X'][side as usize]);
        let spots = self.cells().iter().map(|cell| {
            Spot::new(cell, cell.file(), cell.rank(), self.piece_at(cell).map(stone))
                .with_tint(if stars.contains(cell) { Tint::Special } else { Tint::Plain })
                .ringed_if(self.ko() == Some(cell))
        });
        let mut diagram = Diagram::new()
            .with_board(Board::new(Style::Goban, spots).with_file_letters(FILE_LETTERS))
            .with_note(format_args!(
                "Prisoners: Black (X) {}, White (O) {}. Komi {}",
                self.prisoners(Color::Black),
                self.prisoners(Color::White),
                self.rules.komi()
            ));
        if let Some(ko) = self.ko() {
            diagram = diagram.with_note(format_args!("Ko at {ko}"));
        }
        if self.stones_to_place > 0 {
            diagram = diagram.with_note(format_args!("Stones to place: {}", self.stones_to_place));
        }
        if self.passes > 0 {
            diagram = diagram.with_note(format_args!("Passes in a row: {}", self.passes));
        }
        diagram
    }
}
