//! The picture of a lined board.

use alloc::format;

use super::{
    board::Point,
    setup::{Setup, Team},
};
use crate::{
    CellSet,
    diagram::{Board, Diagram, Figure, Paint, Spot, Style, Token},
    text::joined,
};

pub(super) fn draw<P: Point, T: Team>(
    setup: &Setup<P, T>,
    look: fn(T) -> (Figure, Paint),
) -> Diagram {
    let token = |side: T| {
        let (figure, paint) = look(side);
        Token::new(figure, paint, side.letter())
    };
    let spot = |point: P| {
        let (file, rank) = point.file_and_rank();
        Spot::new(point, file, rank, setup.piece_at(point).map(token))
            .ringed_if(setup.chain == Some(point) || setup.marks & point.bit() != 0)
    };
    let lines_up_from = |point: P| {
        let above =
            CellSet::<P>::from_bits(P::LINES.neighbours(point.bit_index()) & !(point.bit() - 1));
        above.iter().map(move |other| [point.file_and_rank(), other.file_and_rank()])
    };
    let points = || CellSet::<P>::ALL.iter();
    let board =
        Board::new(Style::Lines, points().map(spot)).with_lines(points().flat_map(lines_up_from));
    let diagram = Diagram::new().with_board(board);
    if let Some(point) = setup.chain {
        diagram.with_note(format!("In mid-chain: {point}"))
    } else if setup.marks != 0 {
        diagram.with_note(format!("May be huffed: {}", joined(setup.sorted_marks(), ", ")))
    } else {
        diagram
    }
}
