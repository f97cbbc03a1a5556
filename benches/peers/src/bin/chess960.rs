//! Perft of Chess960 beside cozy-chess, over ten starts. Both count the leaves in bulk, and must agree.

use std::hint::black_box;

use ludorum::{chess960, prelude::*};
use ludorum_peers::{Runner, compare};

const STARTS: [u16; 10] = [0, 3, 111, 222, 333, 444, 555, 666, 777, 959];
const DEPTH: u8 = 5;

fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|piece| {
        if depth == 1 {
            nodes += piece.len() as u64;
            return false;
        }
        for m in piece {
            let mut child = board.clone();
            child.play_unchecked(m);
            nodes += cozy_perft(&child, depth - 1);
        }
        false
    });
    nodes
}

fn main() {
    let ours = STARTS
        .map(|start| chess960::Position::new(format!("start={start}").parse().unwrap()).unwrap());
    let theirs = STARTS.map(|start| cozy_chess::Board::chess960_startpos(start.into()));
    for (ours, theirs) in ours.iter().zip(&theirs) {
        assert_eq!(ours.perft(DEPTH), cozy_perft(theirs, DEPTH), "{ours}");
    }
    compare(
        &format!("perft {DEPTH}, ten starts of Chess960"),
        3.0,
        Runner::new("ludorum", || black_box(&ours).iter().map(|it| it.perft(DEPTH)).sum()),
        vec![Runner::new("cozy-chess", || {
            black_box(&theirs).iter().map(|it| cozy_perft(it, DEPTH)).sum()
        })],
    );
}
