//! The picture of a board.

use core::fmt;

use super::{Cell, Outline, Piece, Setup, Stage, geometry::Shape, rules::Config};
use crate::{
    diagram::{Board, Diagram, Figure, Paint, Spot, Style, Token},
    text::joined,
};

const PAINTS: [Paint; 4] = [Paint::White, Paint::Black, Paint::Red, Paint::Blue];

fn token(config: &Config, piece: Piece) -> Token {
    use Figure::*;
    const FIGURES: [Figure; 11] =
        [King, Queen, Rook, Bishop, Knight, Pawn, Disc, CrownedDisc, Egg, Wyrm, Snake];
    let (letter, army, controller) = (piece.role().letter(), piece.army(), piece.controller());
    let token = |text: fmt::Arguments<'_>| {
        Token::new(FIGURES[piece.role() as usize - 1], PAINTS[controller.index()], text)
    };
    if piece.is_drafted() {
        token(format_args!("{letter}{controller}{army}")).with_badge(PAINTS[army.index()])
    } else if config.is_multi_seat {
        token(format_args!("{letter}{controller}"))
    } else {
        token(format_args!("{}", piece.cased_letter()))
    }
}

#[inline]
pub(super) fn draw(config: &Config, setup: &Setup) -> Diagram {
    let shape = config.shape_with(setup.gap);
    let moving = match &setup.stage {
        Stage::Chain(chain) => Some(chain.cell),
        &(Stage::SnakeNamed(cell) | Stage::SnakeRolled(cell, _)) => Some(cell),
        _ => None,
    };
    let spot = |cell: Cell| {
        let token = setup.piece_at(cell).map(|piece| token(config, piece));
        Spot::new(cell, cell.file(), cell.rank(), token).chequered().ringed_if(moving == Some(cell))
    };

    let mut diagram = Diagram::new();
    if let Shape::ThreeWay { ranks } = shape {
        for sector in 0..3 {
            let cells = (0..8 * ranks).map(|index| shape.seen_by(sector, index % 8, index / 8));
            let spots =
                cells.map(|cell| spot(cell).with_corners(Outline::new(shape, cell).corners()));
            let [own, left, right] = [0, 1, 2].map(|on| char::from(b'A' + (sector + on) % 3));
            diagram = diagram.with_board(
                Board::new(Style::Squares, spots)
                    .with_heading(format_args!("sector {own}, seat {sector}"))
                    .with_heading(format_args!("a-d meet {left}h-{left}e"))
                    .with_heading(format_args!("e-h meet {right}d-{right}a")),
            );
        }
    } else {
        diagram = diagram.with_board(Board::new(Style::Squares, shape.cells().map(spot)));
    }

    if setup.iter().any(|(_, piece)| piece.is_drafted()) {
        diagram = diagram.with_note("A drafted piece shows its controller, and then its army.");
    }
    match &setup.stage {
        Stage::Chain(chain) => {
            diagram.with_note(format_args!("Barred to the chain: {}", joined(chain.barred, " ")))
        }
        Stage::SnakeRolled(_, roll) => diagram.with_note(format_args!("The die shows {roll}.")),
        _ => diagram,
    }
}
