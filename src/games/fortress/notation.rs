//! Position text: four fields, perhaps two numbers, and then words for a state that the fields cannot hold.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self};

use super::{
    Cell, CellSet, Chain, Piece, Role, Setup, Stage, geometry::Shape, rules::Config, validate,
};
use crate::{
    Color, ParseError, Seat,
    board::{
        TwoSided,
        text::{read_board, write_board},
    },
    chess::{CastlingRights, Wing},
    games::wrappers::Series,
    text::{Scanner, joined, list_or_dash},
};

/// Each castling right of two-seat text, with the cell of its rook.
fn rooks(shape: Shape) -> impl Iterator<Item = (Color, Wing, Cell)> {
    Color::ALL.into_iter().flat_map(move |color| {
        Wing::ALL
            .map(|wing| (color, wing, shape.lettered(color as u8, wing.rook_from(color).file(), 0)))
    })
}

fn size(shape: Shape) -> (u8, u8) {
    (8, (shape.cell_count() / 8) as u8)
}

fn sorted_list(items: impl Iterator<Item = String>) -> impl fmt::Display {
    let mut items: Vec<String> = items.collect();
    items.sort_unstable();
    list_or_dash(items)
}

#[inline]
fn cell_list(cells: CellSet) -> impl fmt::Display {
    sorted_list(cells.iter().map(|cell| format!("{cell}")))
}

fn listed((cell, piece): (Cell, Piece)) -> String {
    let letter = piece.role().letter();
    if piece.is_drafted() {
        format!("{letter}@{cell}~{}", piece.army())
    } else {
        format!("{letter}@{cell}")
    }
}

#[inline]
pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    config: &Config,
    setup: &Setup,
    series: Option<&Series>,
) -> fmt::Result {
    let shape = config.shape_with(setup.gap);
    if config.is_multi_seat {
        let list = |seat| sorted_list(setup.controlled_by(Seat::new(seat)).map(listed));
        let lists = joined((0..config.seats()).map(list), "/");
        write!(f, "{lists} {} {}", setup.seat, cell_list(setup.castling))?;
    } else {
        write_board(f, size(shape), Cell::new, |cell| {
            setup.piece_at(cell).map(Piece::cased_letter)
        })?;
        let rights = rooks(shape)
            .filter(|&(.., rook)| setup.castling.contains(rook))
            .fold(CastlingRights::NONE, |rights, (color, wing, _)| rights.with(color, wing));
        write!(f, " {} {rights}", Color::ALL[setup.seat.index()].letter())?;
    }
    write!(f, " {}", cell_list(setup.en_passant))?;
    if let Some(series) = series {
        write!(f, " {} {}", series.length, series.left)?;
        if series.double_steps != 0 {
            write!(f, " passed={}", cell_list(validate::passed_cells(shape, series.double_steps)))?;
        }
    }
    match &setup.stage {
        Stage::SettingUp => f.write_str(" setup"),
        Stage::Toss => f.write_str(" toss"),
        Stage::Turn => Ok(()),
        Stage::SnakeNamed(cell) => write!(f, " snake={cell}"),
        Stage::SnakeRolled(cell, roll) => write!(f, " snake={cell} roll={roll}"),
        Stage::Chain(chain) => {
            write!(f, " chain={} barred={}", chain.cell, cell_list(chain.barred))?;
            let entry =
                |&taken: &(Cell, Piece)| format!("{}:{}", taken.1.controller(), listed(taken));
            if chain.taken.is_empty() {
                return Ok(());
            }
            write!(f, " taken={}", sorted_list(chain.taken.iter().map(entry)))
        }
    }
}

#[inline]
pub(super) fn read_whole(
    text: &str,
    config: &Config,
    series: Option<&mut Series>,
) -> Result<Setup, ParseError> {
    Scanner::whole(text, |scanner| read(scanner, config, series))
}

/// Reads a position, and into `series` the two numbers that are otherwise passed over.
#[inline]
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    config: &Config,
    series: Option<&mut Series>,
) -> Result<Setup, ParseError> {
    let mut setup = Setup::empty();
    if config.is_multi_seat {
        read_lists(scanner, config, &mut setup)?;
    } else {
        read_ranks(scanner, config, &mut setup)?;
    }
    setup.en_passant = read_cells(scanner)?;
    if let Some(series) = series {
        *series = Series::read(scanner, !setup.en_passant.is_empty())?;
        let before = *scanner;
        if scanner.eat("passed=") {
            let passed = read_cells(scanner)?;
            let is_own = |cell| {
                validate::passer(config, &setup, cell)
                    .is_some_and(|pawn| pawn.controller() == setup.seat)
            };
            if !series.has_begun() || !passed.iter().all(is_own) {
                return Err(before.error(Series::PASSED));
            }
            series.double_steps = validate::double_step_bits(config.shape, passed);
        }
    } else if scanner.peek().is_some_and(|next| next.is_ascii_digit()) {
        scanner.number(0..=u32::MAX, "a halfmove clock")?;
        scanner.number(0..=u32::MAX, "a move number")?;
    }
    setup.stage = read_stage(scanner)?;
    Ok(setup)
}

#[inline]
fn read_ranks(
    scanner: &mut Scanner<'_>,
    config: &Config,
    setup: &mut Setup,
) -> Result<(), ParseError> {
    setup.gap = config.gap.is_some() && scanner.rest().matches('/').count() > 15;
    let shape = config.shape_with(setup.gap);
    read_board(scanner, size(shape), Cell::new, |cell, letter| {
        let seat = Seat::new(letter.is_ascii_lowercase().into());
        Role::from_letter(letter).map(|role| setup.put(cell, Piece::new(role, seat))).is_some()
    })?;
    setup.seat = Seat::new(Color::read(scanner)? as u8);
    let rights = CastlingRights::read(scanner)?;
    setup.castling = rooks(shape)
        .filter(|&(color, wing, _)| rights.has(color, wing))
        .map(|(.., rook)| rook)
        .collect();
    Ok(())
}

#[inline]
fn read_lists(
    scanner: &mut Scanner<'_>,
    config: &Config,
    setup: &mut Setup,
) -> Result<(), ParseError> {
    for seat in Seat::each(config.seats()) {
        if seat != Seat::FIRST {
            scanner.expect("/", "`/` and the next seat's pieces")?;
        }
        scanner.list_or_dash(|scanner| {
            let before = *scanner;
            let (cell, piece) = read_listed(scanner, seat)?;
            setup
                .put(cell, piece)
                .map_or(Ok(()), |_| Err(before.error("a piece on a cell of its own")))
        })?;
    }
    setup.seat = read_seat(scanner, "the seat to move")?;
    setup.castling = read_cells(scanner)?;
    Ok(())
}

fn read_seat(scanner: &mut Scanner<'_>, expected: &'static str) -> Result<Seat, ParseError> {
    scanner.number(0..=u8::MAX, expected).map(Seat::new)
}

fn read_listed(scanner: &mut Scanner<'_>, controller: Seat) -> Result<(Cell, Piece), ParseError> {
    let role =
        scanner.letter(Role::from_letter).ok_or_else(|| scanner.error("a piece's letter"))?;
    scanner.expect("@", "`@` and the piece's cell")?;
    let cell = Cell::read(scanner)?;
    if !scanner.eat("~") {
        return Ok((cell, Piece::new(role, controller)));
    }
    const ARMY: &str = "the number of an army that is out";
    let before = *scanner;
    match read_seat(scanner, ARMY)? {
        army if army == controller => Err(before.error(ARMY)),
        army => Ok((cell, Piece::new(role, army).drafted_by(controller))),
    }
}

fn read_cells(scanner: &mut Scanner<'_>) -> Result<CellSet, ParseError> {
    scanner.set_or_dash(Cell::read)
}

fn read_stage(scanner: &mut Scanner<'_>) -> Result<Stage, ParseError> {
    Ok(if scanner.eat("setup") {
        Stage::SettingUp
    } else if scanner.eat("toss") {
        Stage::Toss
    } else if scanner.eat("snake=") {
        let cell = Cell::read(scanner)?;
        if !scanner.eat("roll=") {
            return Ok(Stage::SnakeNamed(cell));
        }
        Stage::SnakeRolled(cell, scanner.number(1..=6, "a roll of 1 to 6")?)
    } else if scanner.eat("chain=") {
        let cell = Cell::read(scanner)?;
        scanner.expect("barred=", "`barred=` and the cells where the chain has stood")?;
        let mut chain = Chain { cell, barred: read_cells(scanner)?, taken: Vec::new() };
        if scanner.eat("taken=") {
            scanner.list_or_dash(|scanner| {
                let controller = read_seat(scanner, "the seat that lost a piece")?;
                scanner.expect(":", "`:` and the piece")?;
                read_listed(scanner, controller).map(|taken| chain.taken.push(taken))
            })?;
        }
        Stage::Chain(chain)
    } else {
        Stage::Turn
    })
}
