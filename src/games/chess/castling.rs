//! Castling rights, and the cells that castling uses.

use core::fmt::{self, Write};

use super::{Cell, tables::table};
use crate::{
    Color, ParseError,
    text::{Scanner, debug_as_text},
};

/// Which way a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Toward the h-file: `O-O`.
    King,
    /// Toward the a-file: `O-O-O`.
    Queen,
}

impl Wing {
    /// Both wings.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// The wing that a king castles to by going to `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn of(to: Cell) -> Self {
        if to.file() > 4 { Self::King } else { Self::Queen }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn king_to(self, color: Color) -> Cell {
        on_home_rank([Cell::G1, Cell::C1][self as usize], color)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn rook_from(self, color: Color) -> Cell {
        on_home_rank([Cell::H1, Cell::A1][self as usize], color)
    }

    /// Also the cell that the king crosses.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn rook_to(self, color: Color) -> Cell {
        on_home_rank([Cell::F1, Cell::D1][self as usize], color)
    }

    /// The cells between king and rook.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn gap(self, color: Color) -> u64 {
        [0x60, 0x0e][self as usize] << (56 * color as u32)
    }

    /// The cells that must not be attacked: the king's own, and the two that it steps on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn king_path(self, color: Color) -> u64 {
        [0x70, 0x1c][self as usize] << (56 * color as u32)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn king_home(color: Color) -> Cell {
    on_home_rank(Cell::E1, color)
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn on_home_rank(cell: Cell, color: Color) -> Cell {
    cell.plus(56 * color as u32)
}

/// Who may still castle, and which way. It shows as in FEN: `KQkq`, or `-`.
///
/// ```
/// use ludorum::{Color, chess::{CastlingRights, Wing}};
///
/// assert_eq!(CastlingRights::ALL.without(Color::White, Wing::Queen).to_string(), "Kkq");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CastlingRights(u8);

const LETTERS: &str = "KQkq";

impl CastlingRights {
    /// Neither side may castle.
    pub const NONE: Self = Self(0);
    /// Both sides may castle both ways.
    pub const ALL: Self = Self(15);

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn bit(color: Color, wing: Wing) -> u8 {
        1 << (2 * color as u8 + wing as u8)
    }

    /// Whether `color` has the right to castle on `wing`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn has(self, color: Color, wing: Wing) -> bool {
        self.0 & Self::bit(color, wing) != 0
    }

    /// These rights and one more.
    #[must_use]
    pub const fn with(self, color: Color, wing: Wing) -> Self {
        Self(self.0 | Self::bit(color, wing))
    }

    /// These rights less one.
    #[must_use]
    pub const fn without(self, color: Color, wing: Wing) -> Self {
        Self(self.0 & !Self::bit(color, wing))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn bits(self) -> u8 {
        self.0
    }

    /// The rights that outlast a move from or to `cell`.
    pub(super) const fn untouched_by(cell: Cell) -> Self {
        Self(match cell {
            Cell::H1 => 0b1110,
            Cell::A1 => 0b1101,
            Cell::E1 => 0b1100,
            Cell::H8 => 0b1011,
            Cell::A8 => 0b0111,
            Cell::E8 => 0b0011,
            _ => 0b1111,
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn masked(self, bits: u8) -> Self {
        Self(self.0 & bits)
    }

    /// The cells that `color`'s king may castle to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn destinations(self, color: Color, occupied: u64, attacked: u64) -> u64 {
        const fn files(king_wing: bool, queen_wing: bool) -> u8 {
            (king_wing as u8) << Cell::G1.index() | (queen_wing as u8) << Cell::C1.index()
        }
        /// The files allowed by a home rank's occupied cells, by its attacked cells, and by each side's rights.
        static ALLOWED: [[u8; 4]; 256] = table!(256, |bits| {
            let (cells, white) = (bits as u64, Color::White);
            [
                files(cells & Wing::King.gap(white) == 0, cells & Wing::Queen.gap(white) == 0),
                files(
                    cells & Wing::King.king_path(white) == 0,
                    cells & Wing::Queen.king_path(white) == 0,
                ),
                files(bits & 1 != 0, bits & 2 != 0),
                files(bits & 4 != 0, bits & 8 != 0),
            ]
        });
        let home = 56 * color as u32;
        let allowed = |bits: u64, by: usize| ALLOWED[usize::from(bits as u8)][by];
        let files = allowed(occupied >> home, 0)
            & allowed(attacked >> home, 1)
            & allowed(self.0.into(), 2 + color as usize);
        u64::from(files) << home
    }

    pub(crate) fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        if scanner.eat("-") {
            return Ok(Self::NONE);
        }
        let mut rights = 0;
        while rights == 0 || !scanner.at_gap() {
            let new = |letter| Some(1 << LETTERS.find(letter)?).filter(|bit| rights & bit == 0);
            rights |= scanner
                .letter(new)
                .ok_or_else(|| scanner.error("castling rights such as `KQkq`, or `-`"))?;
        }
        Ok(Self(rights))
    }
}

impl fmt::Display for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_char('-');
        }
        let mut held = LETTERS.char_indices().filter(|(index, _)| self.0 >> index & 1 == 1);
        held.try_for_each(|(_, letter)| f.write_char(letter))
    }
}

debug_as_text!(CastlingRights);
