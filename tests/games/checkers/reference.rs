//! The rules, one cell at a time.

use std::collections::HashMap;

use ludorum::checkers::{Cell, Color, Piece, Setup};

fn toward(cell: Cell, (right, up): (i8, i8)) -> Option<Cell> {
    Cell::new(cell.file().checked_add_signed(right)?, cell.rank().checked_add_signed(up)?)
}

fn ways(piece: Piece) -> impl Iterator<Item = (i8, i8)> {
    let forward = if piece.color() == Color::White { 1 } else { -1 };
    let all = [(1, 1), (-1, 1), (1, -1), (-1, -1)];
    all.into_iter().filter(move |way| piece.is_king() || way.1 == forward)
}

fn landed(mut board: Setup, piece: Piece, on: Cell) -> Setup {
    let far_rank = if piece.color() == Color::White { 7 } else { 0 };
    board.put(on, if on.rank() == far_rank { Piece::king(piece.color()) } else { piece });
    board.set_side_to_move(!piece.color());
    board
}

fn hop(board: &Setup, piece: Piece, route: &[Cell], found: &mut HashMap<Vec<Cell>, Setup>) {
    let (at, mut finished) = (route[route.len() - 1], route.len() > 1);
    for way in ways(piece) {
        if let Some(over) = toward(at, way)
            && let Some(to) = toward(over, way)
            && board.piece_at(over).is_some_and(|other| other.color() != piece.color())
            && board.piece_at(to).is_none()
        {
            let mut board = board.clone();
            board.remove(over);
            hop(&board, piece, &[route, &[to]].concat(), found);
            finished = false;
        }
    }
    if finished {
        found.insert(route.to_vec(), landed(board.clone(), piece, at));
    }
}

/// Each legal move's route, with the board after it.
pub fn children(setup: &Setup) -> HashMap<Vec<Cell>, Setup> {
    let (mut steps, mut chains) = (HashMap::new(), HashMap::new());
    for from in Cell::all() {
        let mut board = setup.clone();
        let Some(piece) = board.remove(from).filter(|p| p.color() == setup.side_to_move()) else {
            continue;
        };
        hop(&board, piece, &[from], &mut chains);
        for to in ways(piece).filter_map(|way| toward(from, way)) {
            if board.piece_at(to).is_none() {
                steps.insert(vec![from, to], landed(board.clone(), piece, to));
            }
        }
    }
    if chains.is_empty() { steps } else { chains }
}
