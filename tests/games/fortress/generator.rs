//! The engine against the reference, on positions that crowd every kind of piece round the kings.

use std::collections::HashSet;

use ludorum::{
    Blind, chessers, double_fortress_chess,
    fortress::{Cell, Move, Piece, Position, Role, Setup, Variant},
    fortress_chess, fortress_chessers, grand_fortress_chessers,
    prelude::*,
    yalta,
};

use super::reference::{Board, Model, Options};
use crate::common::{assert_generates, pick, read};

/// The variable `ROUNDS` makes a longer run.
fn rounds() -> usize {
    std::env::var("ROUNDS").map_or(20, |rounds| read(&rounds))
}

/// Some pieces on the cells nearest one point, which is often the middle of the board.
fn crowd<V: Variant>(
    start: &Position<V>,
    board: &Board,
    roles: &[Role],
    rng: &mut SeededRng,
) -> Setup {
    let mut outlines = Vec::from_iter(start.outlines());
    let [x, y] = match (pick(&outlines, rng), rng.below(2)) {
        (outline, 0) if outline.cell().sector().is_some() => [0.0, 0.0],
        (outline, _) => outline.centre(),
    };
    outlines.sort_by_key(|outline| {
        (100.0 * (outline.centre()[0] - x).hypot(outline.centre()[1] - y)) as u32
    });
    let mut free = Vec::from_iter(
        outlines.iter().take(pick(&[30, 48, 64], rng)).map(|outline| outline.cell()),
    );
    let mut take = |rng: &mut SeededRng| free.swap_remove(rng.below(free.len() as u32) as usize);

    let armies = Vec::from_iter((0..start.seat_count()).map(Seat::new));
    let mut seats = armies.clone();
    if seats.len() > 2 && rng.below(2) == 0 {
        seats.remove(rng.below(seats.len() as u32) as usize);
    }
    let mut setup = Setup::empty();
    setup.set_gap(start.to_setup().has_gap());
    setup.set_side_to_move(pick(&seats, rng));
    for &seat in &seats {
        setup.put(take(rng), Piece::new(Role::King, seat));
    }
    let roles = Vec::from_iter((0..5).map(|_| pick(roles, rng)));
    for _ in 0..pick(&[8, 14, 22], rng) {
        let (cell, role, army) = (take(rng), pick(&roles, rng), pick(&armies, rng));
        let controller = if seats.contains(&army) { army } else { pick(&seats, rng) };
        if !board.promotes(army, cell) {
            setup.put(cell, Piece::new(role, army).drafted_by(controller));
        }
    }
    setup
}

fn agree<V: Variant>(position: &Position<V>, board: &Board, options: Options, rng: &mut SeededRng) {
    let setup = position.to_setup();
    let model = Model::new(board, options, &setup);
    let (listed, wanted) = (position.legal_moves(), model.legal_moves());
    assert_eq!(position.is_check(), model.is_checked(), "{position:?}");

    let mut tried = vec![Move::STOP];
    for from in position.pieces(position.side_to_move()) {
        tried.push(Move::snake(from));
        tried.extend(position.cells().iter().map(|to: Cell| Move::new(from, to)));
    }
    let promoted = listed.iter().filter(|m| m.promotion().is_some());
    tried.extend(promoted.flat_map(|m| {
        Role::ALL
            .iter()
            .map(move |&role| Move::new(m.from().unwrap(), m.to().unwrap()).with_promotion(role))
    }));
    // The reference finds moves, and not the positions after them.
    assert_generates(position, &wanted.iter().map(|&m| (m, ())).collect(), |m, _| (m, ()), tried);
    for m in (0..20).filter_map(|_| position.random_move(rng)) {
        assert!(wanted.contains(&m), "{m} is drawn in {position:?}");
    }

    let blind = Blind::with_umpire(position.clone(), Default::default());
    let attempts = blind.legal_moves();
    assert!(wanted.is_subset(&HashSet::from_iter(attempts.iter().copied())), "{blind:?}");
    assert_eq!(blind.view(position.side_to_move()).legal_moves(), attempts, "{blind:?}");
}

fn walk<V: Variant>(
    mut position: Position<V>,
    board: &Board,
    options: Options,
    moves: u32,
    rng: &mut SeededRng,
) {
    for _ in 0..moves {
        if position.turn() != Turn::Chance {
            agree(&position, board, options, rng);
        }
        let Some(m) = position.random_move(rng) else { return };
        position.apply(m).unwrap();
    }
}

fn matches_reference<V: Variant>(rules: V, options: Options) {
    let rng = &mut SeededRng::new(6);
    let mut start = Game::new(Position::with_random_layouts(rules, rng).unwrap());
    start.play_chance(rng);
    let start = start.position();
    let board = Board::new(start.outlines(), start.seat_count());
    // Yalta is the one game with a double step and no dukes, and it has only chess pieces.
    let roles = &Role::ALL[1..if options.double_step && !options.dukes { 6 } else { 11 }];
    for _ in 0..rounds() {
        let setup = crowd(start, &board, roles, rng);
        walk(Position::from_setup(&setup, rules).unwrap(), &board, options, 8, rng);
    }
    if options.double_step {
        for _ in 0..rounds().div_ceil(10) {
            walk(start.clone(), &board, options, 40, rng);
        }
    }
}

const PLAIN: Options = Options {
    double_step: false,
    dukes: false,
    duke_checks: false,
    drafted_checks: false,
    sacrifice: false,
};
const CHECKERS: Options = Options { dukes: true, ..PLAIN };

#[test]
fn the_two_seat_games_match_the_reference() {
    matches_reference(fortress_chess::Rules::default(), PLAIN);
    matches_reference(double_fortress_chess::Rules::default(), PLAIN);
    let chessers = Options { double_step: true, ..CHECKERS };
    matches_reference(chessers::Rules::default(), chessers);
    matches_reference::<chessers::Rules>(
        read("duke-checks=on"),
        Options { duke_checks: true, ..chessers },
    );
    matches_reference::<fortress_chessers::Rules>(read("gap=never"), CHECKERS);
    matches_reference::<fortress_chessers::Rules>(read("gap=always"), CHECKERS);
}

#[test]
fn yalta_matches_the_reference() {
    let yalta = Options { double_step: true, sacrifice: true, ..PLAIN };
    matches_reference(yalta::Rules::default(), yalta);
    matches_reference::<yalta::Rules>(read("sacrifice=off"), Options { sacrifice: false, ..yalta });
    matches_reference::<yalta::Rules>(
        read("drafted-checks=on"),
        Options { drafted_checks: true, ..yalta },
    );
}

#[test]
fn the_grand_boards_match_the_reference() {
    for players in 2..=4 {
        for checks in [false, true] {
            let mut rules = grand_fortress_chessers::Rules::default();
            (rules.players, rules.duke_checks, rules.drafted_checks) = (players, checks, checks);
            matches_reference(
                rules,
                Options { duke_checks: checks, drafted_checks: checks, ..CHECKERS },
            );
        }
    }
}

#[test]
fn a_position_may_have_more_than_a_thousand_moves() {
    let mut setup = Setup::empty();
    let start = grand_fortress_chessers::Position::default();
    for cell in start.cells().iter().filter(|cell| (cell.file() + 3 * cell.rank()) % 7 == 0) {
        setup.put(cell, Piece::new(Role::Wyrm, Seat::FIRST));
    }
    setup.put(read("i1"), Piece::new(Role::King, Seat::FIRST));
    setup.put(read("p24"), Piece::new(Role::King, Seat::SECOND));
    let position =
        grand_fortress_chessers::Position::from_setup(&setup, Default::default()).unwrap();
    assert!(position.count_moves() > 1042);
    agree(&position, &Board::new(start.outlines(), 4), CHECKERS, &mut SeededRng::new(1));
}
