//! Castling rights, and the squares that castling uses.

use core::fmt::{self, Write};

use super::Cell;
use crate::{
    Color, ParseError,
    text::{Scanner, debug_as_text},
};

/// The castling side: kingside or queenside.
#[doc(alias("CastlingSide", "kingside", "queenside"))]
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

    /// The side of the king on which a square of his rank lies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn toward(king: Cell, cell: Cell) -> Self {
        if cell.index() > king.index() { Self::King } else { Self::Queen }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn king_to(self, color: Color) -> Cell {
        on_home_rank([Cell::G1, Cell::C1][self as usize], color)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn rook_from(self, color: Color) -> Cell {
        on_home_rank([Cell::H1, Cell::A1][self as usize], color)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn rook_to(self, color: Color) -> Cell {
        on_home_rank([Cell::F1, Cell::D1][self as usize], color)
    }

    /// The squares between king and rook in standard chess.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn gap(self, color: Color) -> u64 {
        [0x60, 0x0e][self as usize] << (56 * color as u32)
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
pub struct CastlingRights(pub(super) u8);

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

    /// The rights that outlast a move from or to `cell`, as bits.
    pub(super) const fn untouched_by(cell: Cell) -> u8 {
        match cell {
            Cell::H1 => 0b1110,
            Cell::A1 => 0b1101,
            Cell::E1 => 0b1100,
            Cell::H8 => 0b1011,
            Cell::A8 => 0b0111,
            Cell::E8 => 0b0011,
            _ => 0b1111,
        }
    }

    /// The colour and wing of one of the letters `KQkq`.
    pub(super) fn named(letter: char) -> Option<(Color, Wing)> {
        LETTERS.find(letter).map(|index| (Color::ALL[index / 2], Wing::ALL[index % 2]))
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
