//! Go playouts beside go_game_board, a port of libego.
//!
//! Both play from the empty board with simple ko, no suicide and the same rule for eyes, to two passes
//! or 1,000 moves, and then find the winner. The differences favour the peer:
//!
//! - It draws as libego does, scanning on from a random empty point, which is not uniform.
//! - It tests a move by its cached 3×3 pattern, which is quicker than its `Board::is_legal`.
//! - It counts only stones and one-point eyes at the end, where ludorum floods every region.
//!
//! It also keeps those patterns and a Zobrist hash up to date, which ludorum has no need of.

use std::hint::black_box;

use go_game_board::{Board, Vertex};
use ludorum::{go, prelude::*};
use ludorum_peers::{MAX_MOVES, Runner, compare};

fn main() {
    for (size, games) in [(9, 1000), (19, 250)] {
        let start = go::Position::new(format!("size={size}").parse().unwrap()).unwrap();
        compare(
            &format!("go {size}x{size} playouts"),
            2.3,
            Runner::playouts("ludorum", start.clone(), games),
            vec![peer(size, games, scan)],
        );
        let mut moves = Vec::with_capacity(size * size);
        compare(
            &format!("go {size}x{size} playouts, every move listed"),
            3.0,
            listing(start, games / 4),
            vec![peer(size, games / 4, move |board, rng| list(board, rng, &mut moves))],
        );
    }
}

/// Lists the legal moves, and then draws from the list until a stone comes that fills no eye.
fn listing(start: go::Position, games: u32) -> Runner<'static> {
    let mut rng = SeededRng::new(1);
    let mut playout = move || {
        let (mut position, mut played) = (black_box(&start).clone(), 0);
        while !position.is_over() && played < MAX_MOVES {
            let side = position.side_to_move();
            let suits = |m: go::Move| m.to().is_some_and(|cell| !position.is_eye(cell, side));
            let m = draw(&mut position.legal_moves(), &mut rng, suits);
            position.apply_unchecked(m.unwrap_or(go::Move::PASS));
            played += 1;
        }
        black_box(position.outcome());
        u64::from(played)
    };
    Runner::new("ludorum", move || (0..games).map(|_| playout()).sum())
}

fn draw<M: Copy>(moves: &mut [M], rng: &mut SeededRng, suits: impl Fn(M) -> bool) -> Option<M> {
    let moves = black_box(moves);
    for left in (1..=moves.len()).rev() {
        let drawn = rng.below(left as u32) as usize;
        if suits(moves[drawn]) {
            return Some(moves[drawn]);
        }
        moves[drawn] = moves[left - 1];
    }
    None
}

fn peer(
    size: usize,
    games: u32,
    mut choose: impl FnMut(&Board, &mut SeededRng) -> Option<Vertex> + 'static,
) -> Runner<'static> {
    let (start, mut rng) = (Board::with_size(size, size), SeededRng::new(1));
    let mut board = start.clone();
    let mut playout = move || {
        board.load(black_box(&start));
        while !board.both_player_pass() && board.move_count() < MAX_MOVES as usize {
            let vertex = choose(&board, &mut rng).unwrap_or(Vertex::pass());
            board.play_legal(board.act_player(), vertex);
        }
        black_box(board.playout_winner());
        board.move_count() as u64
    };
    Runner::new("go_game_board", move || (0..games).map(|_| playout()).sum())
}

fn is_legal(board: &Board, vertex: Vertex) -> bool {
    vertex != board.ko_vertex() && board.hash3x3_at(vertex).is_legal(board.act_player())
}

fn is_eye(board: &Board, vertex: Vertex) -> bool {
    board.hash3x3_at(vertex).is_eyelike(board.act_player())
}

fn scan(board: &Board, rng: &mut SeededRng) -> Option<Vertex> {
    let count = board.empty_vertex_count();
    let first = rng.below(count as u32) as usize;
    let mut empties = (first..count).chain(0..first).map(|index| board.empty_vertex(index));
    empties.find(|&vertex| !is_eye(board, vertex) && is_legal(board, vertex))
}

fn list(board: &Board, rng: &mut SeededRng, moves: &mut Vec<Vertex>) -> Option<Vertex> {
    let empties = (0..board.empty_vertex_count()).map(|index| board.empty_vertex(index));
    moves.clear();
    moves.extend(empties.filter(|&vertex| is_legal(board, vertex)));
    draw(moves, rng, |vertex| !is_eye(board, vertex))
}
