//! The limits that a [`Setup`] is held to, whether it comes from text, from serde or from a builder.

use alloc::vec::Vec;

use super::{
    Cell, CellSet, First, Piece, Role, Setup, SetupError, Stage,
    error::require,
    geometry::{Shape, bits},
    layout::Reserve,
    rules::Config,
};
use crate::{Seat, games::wrappers::Series};

type Verdict = Result<(), SetupError>;

/// The seat that has `cell` on this rank of its own.
fn owner_at_depth(shape: Shape, cell: Cell, depth: u8) -> Option<u8> {
    shape.home_of(cell).filter(|home| home.1 == depth).map(|(seat, _)| seat)
}

/// The engine's form of the rooks that may castle.
pub(super) fn castling_bits(shape: Shape, rooks: CellSet) -> u8 {
    let bit = |rook: Cell| Some(1 << (2 * owner_at_depth(shape, rook, 0)? + rook.file() / 4 % 2));
    rooks.iter().filter_map(bit).fold(0, |all, bit| all | bit)
}

/// The inverse of [`castling_bits`].
pub(super) fn castling_rooks(shape: Shape, rights: u8) -> CellSet {
    bits(rights.into())
        .map(|right| shape.lettered(right as u8 / 2, right as u8 % 2 * 7, 0))
        .collect()
}

/// The engine's form of the cells that double steps have passed.
pub(super) fn double_step_bits(shape: Shape, passed: CellSet) -> u32 {
    let bit = |cell: Cell| Some(1 << (8 * owner_at_depth(shape, cell, 2)? + cell.file() % 8));
    passed.iter().filter_map(bit).fold(0, |all, bit| all | bit)
}

pub(super) fn passed_cells(shape: Shape, double_steps: u32) -> CellSet {
    bits(double_steps).map(|bit| shape.lettered(bit as u8 / 8, bit as u8 % 8, 2)).collect()
}

/// The pawn whose double step could have passed `cell`.
pub(super) fn passer(config: &Config, setup: &Setup, cell: Cell) -> Option<Piece> {
    let shape = config.shape;
    let army = owner_at_depth(shape, cell, 2).filter(|_| config.has_chess_array())?;
    let pawn = setup.piece_at(shape.lettered(army, cell.file(), 3))?;
    (pawn.role() == Role::Pawn && pawn.army().number() == army).then_some(pawn)
}

/// Tests all that needs no move generator.
#[inline]
pub(super) fn position(config: &Config, setup: &Setup, series: Option<&Series>) -> Verdict {
    parts(config, setup)?;
    let is_before_play = matches!(setup.stage, Stage::SettingUp | Stage::Toss);
    let series_begun = series.is_some_and(|series| *series != Series::SINGLE);
    require(!(is_before_play && series_begun), SetupError::Stage)?;
    if is_before_play && !config.has_chess_array() {
        return Seat::each(config.seats()).try_for_each(|seat| layout(config, setup, seat));
    }

    let is_in = |seat| !config.is_multi_seat || setup.controlled_by(seat).next().is_some();
    for seat in Seat::each(config.seats()).filter(|&seat| is_in(seat)) {
        let kings = setup.controlled_by(seat).filter(|(_, piece)| piece.role() == Role::King);
        let is_right = kings.map(|(_, king)| king.army()).eq([seat]);
        require(is_right, SetupError::KingCount(seat))?;
    }
    require(
        Seat::each(config.seats()).filter(|&seat| is_in(seat)).count() >= 2,
        SetupError::TooFewSeats,
    )?;
    require(is_in(setup.seat), SetupError::OutOnTurn(setup.seat))?;
    for (cell, piece) in setup.iter().filter(|(_, piece)| piece.is_drafted()) {
        require(!is_in(piece.army()), SetupError::DraftedFromLivingArmy(cell))?;
    }
    for (count, cell) in setup.en_passant.iter().enumerate() {
        let is_enemy =
            passer(config, setup, cell).is_some_and(|pawn| pawn.controller() != setup.seat);
        let is_open = setup.stage == Stage::Turn && (count == 0 || series.is_some());
        require(
            is_enemy && is_open && setup.piece_at(cell).is_none(),
            SetupError::EnPassant(cell),
        )?;
    }
    Ok(())
}

/// Tests a set-up that holds only what `observer` can see of its own.
pub(super) fn own_part(config: &Config, setup: &Setup, observer: Option<Seat>) -> Verdict {
    parts(config, setup)?;
    let foreign = setup.iter().find(|(_, piece)| Some(piece.controller()) != observer);
    if let Some(cell) = foreign.map(|(cell, _)| cell).or(setup.en_passant.iter().next()) {
        return Err(SetupError::Hidden(cell));
    }
    match observer.filter(|seat| seat.number() < config.seats()) {
        Some(seat) if setup.stage == Stage::SettingUp => layout(config, setup, seat),
        _ => Ok(()),
    }
}

/// Tests each piece, each right and the stage by itself.
#[inline]
fn parts(config: &Config, setup: &Setup) -> Verdict {
    let is_before_play = matches!(setup.stage, Stage::SettingUp | Stage::Toss);
    require(!setup.gap || config.gap.is_some() && !is_before_play, SetupError::Gap)?;
    let shape = config.shape_with(setup.gap);
    let exists = |cell| require(shape.contains(cell), SetupError::NoSuchCell(cell));
    let is_seated =
        |seat: Seat| require(seat.number() < config.seats(), SetupError::NoSuchSeat(seat));
    let fits = |(cell, piece): (Cell, Piece)| {
        exists(cell).and(is_seated(piece.army())).and(is_seated(piece.controller()))
    };
    is_seated(setup.seat)?;
    for (cell, piece) in setup.iter() {
        fits((cell, piece))?;
        let is_due =
            Role::PROMOTERS.contains(&piece.role()) && shape.promotes(piece.army().number(), cell);
        require(!is_due, SetupError::Unpromoted(cell))?;
        require(config.allows(piece.role()), SetupError::NotAChessPiece(cell))?;
    }
    for rook in setup.castling {
        let is_home = |seat: Seat| {
            let holds = |cell, role| setup.piece_at(cell) == Some(Piece::new(role, seat));
            let on_file = |file| shape.lettered(seat.number(), file, 0);
            [0, 7].map(on_file).contains(&rook)
                && holds(rook, Role::Rook)
                && holds(on_file(4), Role::King)
        };
        require(
            config.has_chess_array() && Seat::each(config.seats()).any(is_home),
            SetupError::Castling(rook),
        )?;
    }

    let mover_has = |cell, roles: &[Role]| {
        let piece = setup.piece_at(cell);
        piece.is_some_and(|piece| piece.controller() == setup.seat && roles.contains(&piece.role()))
    };
    if let Some(cell) = setup.en_passant.iter().next().filter(|_| is_before_play) {
        return Err(SetupError::EnPassant(cell));
    }
    match &setup.stage {
        Stage::SettingUp => require(!config.has_chess_array(), SetupError::Stage),
        Stage::Toss => {
            require(config.first == First::Toss && setup.seat == Seat::FIRST, SetupError::Stage)
        }
        Stage::Turn => Ok(()),
        Stage::Chain(chain) => {
            chain.barred.iter().try_for_each(exists)?;
            chain.taken.iter().copied().try_for_each(fits)?;
            let holds = mover_has(chain.cell, &Role::HOPPERS) && chain.barred.contains(chain.cell);
            let is_vacated = |cell| cell == chain.cell || setup.piece_at(cell).is_none();
            require(holds && chain.barred.iter().all(is_vacated), SetupError::Chain)
        }
        &(Stage::SnakeNamed(cell) | Stage::SnakeRolled(cell, 1..=6)) => {
            require(mover_has(cell, &[Role::Snake]), SetupError::Snake)
        }
        Stage::SnakeRolled(..) => Err(SetupError::Snake),
    }
}

/// Tests one seat's pieces before play begins.
fn layout(config: &Config, setup: &Setup, seat: Seat) -> Verdict {
    if let Some((cell, _)) = setup.controlled_by(seat).find(|(_, piece)| piece.is_drafted()) {
        return Err(SetupError::DraftedFromLivingArmy(cell));
    }
    let pieces: Vec<_> =
        setup.controlled_by(seat).map(|(cell, piece)| (cell, piece.role())).collect();
    let is_ready = setup.stage == Stage::Toss || seat < setup.seat;
    require(is_ready || seat == setup.seat || pieces.is_empty(), SetupError::Stage)?;
    let reserve = Reserve::after(config, seat.number(), &pieces);
    let verdict = reserve.and_then(|reserve| if is_ready { reserve.check_ready() } else { Ok(()) });
    verdict.map_err(|why| SetupError::Layout(seat, why))
}
