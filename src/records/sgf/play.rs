//! Where an SGF record starts, and its nodes as a game that keeps to the rules.

use alloc::vec::Vec;

use super::{
    Node, Record,
    board::Board,
    options::{Info, has_no_stone, read},
    points::{Setup, moves, read_move},
    result,
};
use crate::{
    Color, Game, Rulebook,
    go::{self, Move},
    records::{Error, ErrorKind},
};

/// The board after the root, and the root's move.
pub(super) fn at_root(record: &Record) -> Result<(Board, Option<Move>), Error> {
    let root = record.root();
    let info = Info::of(&record.main_line().collect::<Vec<_>>())?;
    let mut board = info.board().map_err(|kind| root.error(kind))?;
    let last_move = board.play(root).map_err(|kind| root.error(kind))?;
    if let Some(start) = board.position().ok().and_then(|shown| exact_start(root, &shown)) {
        board.restart(start);
    }
    Ok((board, last_move))
}

pub(super) fn game_start(line: &[Node<'_>]) -> Result<go::Position, Error> {
    let mut info = Info::of(line)?;
    info.fault.take().map_or(Ok(()), Err)?;
    let opening = info.opening(line)?;
    if let Some(exact) = exact_start(line[0], &opening) {
        return Ok(exact);
    }
    if !(has_no_stone(&opening) && info.has_handicap) {
        return Ok(opening);
    }
    // With no stone set up, the handicap is Black's first moves.
    if opening.side_to_move() == Color::White {
        read(line, "HA", |_| {
            Err::<(), _>("White moves first, but no stone is set up and there is no fixed pattern")
        })?;
    }
    go::Position::new(info.rules).map_err(|why| line[0].error(ErrorKind::Setup(why.into())))
}

/// The position in the root's `LP`, which also has the prisoners, ko and passes that SGF cannot
/// set up. It counts only while its stones and turn are those that the other properties give.
fn exact_start(root: Node<'_>, shown: &go::Position) -> Option<go::Position> {
    let exact = go::Position::parse(&root.property("LP")?.decode(), shown.rules()).ok()?;
    let same_stones = Color::ALL.into_iter().all(|side| exact.pieces(side) == shown.pieces(side));
    (same_stones && exact.side_to_move() == shown.side_to_move()).then_some(exact)
}

/// A set-up before the first move is part of the game's start already.
pub(super) fn play_in_game(game: &mut Game<go::Position>, node: Node<'_>) -> Result<(), ErrorKind> {
    let size = game.position().size();
    if !game.events().is_empty() {
        let setup = Setup::of(node, size)?;
        // Beside a move, `PL` says nothing that the move does not.
        let side = setup.side.filter(|_| moves(node).next().is_none());
        let changes_turn = side.is_some_and(|side| side != game.position().side_to_move());
        if setup.has_points() || changes_turn {
            return Err(ErrorKind::LateSetup);
        }
    }
    moves(node).try_for_each(|(side, name, value)| {
        let m = read_move(name, value, size)?;
        // Some programs record a third pass, which adds nothing to a game that two have ended.
        if m == Move::PASS && game.can_settle() {
            return Ok(());
        }
        if side != game.position().side_to_move() && !game.is_over() {
            return Err(ErrorKind::OutOfTurn);
        }
        game.apply(m).map_err(ErrorKind::refused)
    })?;
    if node.first_child().is_none() { result::settle(game, node) } else { Ok(()) }
}
