//! What each piece attacks, as raw bitboards. The tables are built at compile time.
//!
//! Sliders use kindergarten tables: a multiplication gathers the six inner squares of a line into an index.

use super::{Cell, cell::FILE_A};
use crate::Color;

type Step = (i8, i8);

const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const STRAIGHT_STEPS: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL_STEPS: [Step; 4] = [(1, 1), (-1, -1), (-1, 1), (1, -1)];
const ELEPHANT_STEPS: [Step; 4] = [(2, 2), (-2, -2), (-2, 2), (2, -2)];

/// The squares reached from `index` by repeating each of `steps`, up to and with the first of `stops`.
pub(super) const fn walk(index: usize, steps: &[Step], stops: u64) -> u64 {
    let mut reached = 0;
    let mut step = 0;
    while step < steps.len() {
        let (mut file, mut rank) = ((index % 8) as i8, (index / 8) as i8);
        loop {
            file += steps[step].0;
            rank += steps[step].1;
            if (file | rank) & !7 != 0 {
                break;
            }
            let bit = 1 << (8 * rank + file);
            reached |= bit;
            if stops & bit != 0 {
                break;
            }
        }
        step += 1;
    }
    reached
}

/// An array whose element at each `index` is `value`, for a constant.
macro_rules! table {
    ($len:expr, |$index:ident| $value:expr) => {{
        let mut $index: usize = 0;
        let mut table = [$value; $len];
        while $index + 1 < $len {
            $index += 1;
            table[$index] = $value;
        }
        table
    }};
}
pub(super) use table;

/// For a leaper, which stops after one step.
const EVERYWHERE: u64 = u64::MAX;

/// What is asked about one square at one time, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct SquareAttacks {
    /// The rank, file, diagonal and antidiagonal through the square, without the square.
    lines: [u64; 4],
    pawn: [u64; 2],
    knight: u64,
    king: u64,
}

static ATTACKS: [SquareAttacks; 64] = table!(64, |cell| SquareAttacks {
    lines: [
        walk(cell, STRAIGHT_STEPS.split_at(2).0, 0),
        walk(cell, STRAIGHT_STEPS.split_at(2).1, 0),
        walk(cell, DIAGONAL_STEPS.split_at(2).0, 0),
        walk(cell, DIAGONAL_STEPS.split_at(2).1, 0),
    ],
    pawn: [
        walk(cell, &[(-1, 1), (1, 1)], EVERYWHERE),
        walk(cell, &[(-1, -1), (1, -1)], EVERYWHERE)
    ],
    knight: walk(cell, &KNIGHT_STEPS, EVERYWHERE),
    king: walk(cell, &STRAIGHT_STEPS, EVERYWHERE) | walk(cell, &DIAGONAL_STEPS, EVERYWHERE),
});
static ELEPHANT: [u64; 64] = table!(64, |cell| walk(cell, &ELEPHANT_STEPS, EVERYWHERE));
static FERZ: [u64; 64] = table!(64, |cell| walk(cell, &DIAGONAL_STEPS, EVERYWHERE));

/// By the slider's file and the inner files that are occupied: the files that it reaches.
static ACROSS: [[u64; 64]; 8] = table!(8, |file| table!(64, |inner| {
    walk(file, STRAIGHT_STEPS.split_at(2).0, (inner as u64) << 1) * FILE_A
}));

/// Gathers the inner squares of the a-file into the top six bits, `a2` highest.
const GATHER_FILE: u64 = 0x0080_4020_1008_0400;

/// By the slider's rank and the gathered a-file: the squares of the a-file that it reaches.
static ALONG: [[u64; 64]; 8] = table!(8, |rank| table!(64, |inner| {
    let stops = (inner as u64).wrapping_mul(0x8040_2010_0804_0201) >> 6 & FILE_A;
    walk(8 * rank, STRAIGHT_STEPS.split_at(2).1, stops)
}));

static BETWEEN: [[u64; 64]; 64] = table!(64, |from| {
    let mut row = [0; 64];
    let mut line = 0;
    while line < 4 {
        let mut ends = ATTACKS[from].lines[line];
        while ends != 0 {
            let to = ends.trailing_zeros();
            row[to as usize] =
                ATTACKS[from].lines[line] & (u64::MAX << from ^ u64::MAX << to) & !(1 << to);
            ends &= ends - 1;
        }
        line += 1;
    }
    row
});

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn pawn(color: Color, cell: Cell) -> u64 {
    ATTACKS[cell.index()].pawn[color as usize]
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn knight(cell: Cell) -> u64 {
    ATTACKS[cell.index()].knight
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn king(cell: Cell) -> u64 {
    ATTACKS[cell.index()].king
}

/// The medieval bishop.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn elephant(cell: Cell) -> u64 {
    ELEPHANT[cell.index()]
}

/// The medieval queen.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn ferz(cell: Cell) -> u64 {
    FERZ[cell.index()]
}

/// The attacks along a line that has one square on each file.
#[cfg_attr(not(debug_assertions), inline(always))]
fn across(cell: Cell, line: usize, occupied: u64) -> u64 {
    let line = ATTACKS[cell.index()].lines[line];
    let inner = (occupied & line).wrapping_mul(FILE_A << 1) >> 58;
    ACROSS[cell.index() % 8][inner as usize] & line
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bishop(cell: Cell, occupied: u64) -> u64 {
    across(cell, 2, occupied) | across(cell, 3, occupied)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn rook(cell: Cell, occupied: u64) -> u64 {
    let inner = (occupied >> cell.file() & FILE_A).wrapping_mul(GATHER_FILE) >> 58;
    across(cell, 0, occupied) | ALONG[cell.index() / 8][inner as usize] << cell.file()
}

/// What a rook attacks on an empty board.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn straight_lines(cell: Cell) -> u64 {
    ATTACKS[cell.index()].lines[0] | ATTACKS[cell.index()].lines[1]
}

/// What a bishop attacks on an empty board.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn diagonal_lines(cell: Cell) -> u64 {
    ATTACKS[cell.index()].lines[2] | ATTACKS[cell.index()].lines[3]
}

/// The squares strictly between two that share a line, and otherwise none.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn between(a: Cell, b: Cell) -> u64 {
    BETWEEN[a.index()][b.index()]
}

/// The whole line through two squares, if they are different and share one.
pub(super) fn line(a: Cell, b: Cell) -> u64 {
    ATTACKS[a.index()].lines.iter().find(|&&line| b.is_in(line)).map_or(0, |line| line | a.bit())
}
