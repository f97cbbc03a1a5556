//! Board text: the ranks from the top, separated by `/`, with a number for each run of empty cells.
//!
//! A board's reader and writer learn the board's shape from `cell_at(file, rank)`, which is `None` where there is no cell.

use core::fmt::{self, Write};

use crate::text::{ParseError, Scanner};

/// Reads a board, and calls `put` for each letter. `put` returns `false` for one that is no piece.
pub(crate) fn read_board<C>(
    scanner: &mut Scanner<'_>,
    (files, ranks): (u8, u8),
    cell_at: impl Fn(u8, u8) -> Option<C>,
    mut put: impl FnMut(C, char) -> bool,
) -> Result<(), ParseError> {
    for rank in (0..ranks).rev() {
        let mut cells = (0..files).filter_map(|file| cell_at(file, rank));
        while let Some(cell) = cells.next() {
            let before = *scanner;
            if scanner.peek().is_some_and(|next| next.is_ascii_digit()) {
                const FITS: &str = "a run of empty cells that fits its rank";
                let run = scanner.number(1..=files, FITS)?;
                if run > 1 && cells.nth(usize::from(run) - 2).is_none() {
                    return Err(before.error(FITS));
                }
            } else if scanner.letter(|letter| put(cell, letter).then_some(())).is_none() {
                return Err(scanner.error("a piece letter or a number, to fill the rank"));
            }
        }
        if rank > 0 {
            scanner.expect("/", "`/` and the next rank")?;
        }
    }
    if scanner.at_gap() { Ok(()) } else { Err(scanner.error("the end of the board")) }
}

pub(crate) fn write_board<C>(
    f: &mut fmt::Formatter<'_>,
    (files, ranks): (u8, u8),
    cell_at: impl Fn(u8, u8) -> Option<C>,
    letter_at: impl Fn(C) -> Option<char>,
) -> fmt::Result {
    let end_run = |f: &mut fmt::Formatter<'_>, run: &mut u8| match core::mem::take(run) {
        0 => Ok(()),
        run => write!(f, "{run}"),
    };
    for rank in (0..ranks).rev() {
        let mut run = 0;
        for letter in (0..files).filter_map(|file| cell_at(file, rank)).map(&letter_at) {
            match letter {
                Some(letter) => end_run(f, &mut run).and_then(|()| f.write_char(letter))?,
                None => run += 1,
            }
        }
        end_run(f, &mut run)?;
        if rank > 0 {
            f.write_char('/')?;
        }
    }
    Ok(())
}

/// Writes a cell as [`Scanner::cell`] reads it: `e4` for file 4 and rank 3.
pub(crate) fn write_cell(f: &mut fmt::Formatter<'_>, file: u8, rank: u8) -> fmt::Result {
    write!(f, "{}{}", char::from(b'a' + file), rank + 1)
}
