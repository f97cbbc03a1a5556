//! Castling rights, and the squares that castling uses.

use core::{
    fmt::{self, Write},
    hash::Hash,
};

use super::{
    Cell, Move, Role, Setup, SetupError,
    board::Board,
    movegen::Masks,
    tables::{self, table},
    variants::Variant,
};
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

/// The squares from `from` to `to`, both included.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn path(from: Cell, to: Cell) -> u64 {
    tables::between(from, to) | from.bit() | to.bit()
}

/// How a variant keeps its castling rights, and so how it castles.
pub(crate) trait Castling: Copy + Eq + Hash + Send + Sync {
    const NONE: Self;
    /// Whether the move names the rook's square, as in Chess960, and not the king's landing square.
    const KING_TAKES_ROOK: bool;

    /// The rights that `setup` gives to the pieces on `board`.
    fn from_setup<R: Variant>(setup: &Setup, board: &Board<R>) -> Result<Self, SetupError>;
    fn add_to_setup<R: Variant>(self, setup: &mut Setup, board: &Board<R>);
    /// The rooks of both sides that have a right.
    fn rooks(self) -> u64;
    /// The rights that outlast `m`, which is a move of the side to move on `board`.
    fn after<R: Variant>(self, m: Move, board: &Board<R>) -> Self;
    /// The squares that the legal castling moves name as their end.
    fn targets<R: Variant>(self, board: &Board<R>, masks: &Masks) -> u64;
    #[allow(dead_code)]
    fn with_colors_swapped(self) -> Self;
    /// A number that differs wherever the rights do.
    fn bits(self) -> u16;
}

impl<R: Variant> Board<R> {
    /// Whether `m` has the form of castling.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_castling(&self, m: Move) -> bool {
        (m.from() == self.our_king)
            & if R::Castling::KING_TAKES_ROOK {
                m.to().is_in(self.castling.rooks() & self.us)
            } else {
                m.from().index().abs_diff(m.to().index()) == 2
            }
    }

    /// The rook with which `color` has the right to castle on `wing`.
    #[inline]
    pub(super) fn castling_rook(&self, color: Color, wing: Wing) -> Option<Cell> {
        let below_king = self.king(color).bit() - 1;
        let side = if wing == Wing::Queen { below_king } else { !below_king };
        let rooks = self.castling.rooks() & self.side(color) & side;
        (rooks != 0).then(|| Cell::lowest(rooks))
    }

    /// The move by which we castle on `wing`, if we have the right. It may still be illegal.
    #[inline]
    pub(super) fn castling_move(&self, wing: Wing) -> Option<Move> {
        let rook = self.castling_rook(self.turn, wing)?;
        let to = if R::Castling::KING_TAKES_ROOK { rook } else { wing.king_to(self.turn) };
        Some(Move::new(self.our_king, to))
    }

    /// The wing, if `m` takes our king along his first rank, two or more files, to where he castles.
    #[inline]
    pub(super) fn wing_by_landing_square(&self, m: Move) -> Option<Wing> {
        let (from, to) = (m.from(), m.to());
        let leaps = from.rank() == to.rank() && from.file().abs_diff(to.file()) >= 2;
        let wing = Wing::ALL.into_iter().find(|wing| wing.king_to(self.turn) == to);
        wing.filter(|_| from == self.our_king && leaps && !self.is_castling(m))
    }

    /// `m`, or the castling move that it spells in the standard way where the variant has another.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn with_castling_respelled(&self, m: Move) -> Move {
        if !R::Castling::KING_TAKES_ROOK || m.promotes() {
            return m;
        }
        self.wing_by_landing_square(m).and_then(|wing| self.castling_move(wing)).unwrap_or(m)
    }

    /// The pieces that stand in the way of our king and `rook`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn castling_blockers(&self, wing: Wing, rook: Cell) -> u64 {
        let paths =
            path(self.our_king, wing.king_to(self.turn)) | path(rook, wing.rook_to(self.turn));
        paths & self.occupied() & !(self.our_king.bit() | rook.bit())
    }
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

/// Castling as in standard chess, where king and rook start on fixed squares.
impl Castling for CastlingRights {
    const NONE: Self = Self::NONE;
    const KING_TAKES_ROOK: bool = false;

    fn from_setup<R: Variant>(setup: &Setup, board: &Board<R>) -> Result<Self, SetupError> {
        if let Some(rook) = setup.castling_rooks().iter().next() {
            return Err(SetupError::CastlingByFile(rook));
        }
        let rights = setup.castling_rights();
        for color in Color::ALL {
            let rooks = board.role(Role::Rook) & board.side(color);
            for wing in Wing::ALL {
                let at_home =
                    board.king(color) == king_home(color) && wing.rook_from(color).is_in(rooks);
                if rights.has(color, wing) && !at_home {
                    return Err(SetupError::CastlingRight(color, wing));
                }
            }
        }
        Ok(rights)
    }

    fn add_to_setup<R: Variant>(self, setup: &mut Setup, _: &Board<R>) {
        setup.set_castling_rights(self);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rooks(self) -> u64 {
        static ROOKS: [u64; 16] = table!(16, |rights| {
            let rights = rights as u64;
            (rights & 1) << 7 | (rights >> 1 & 1) | (rights >> 2 & 1) << 63 | (rights >> 3) << 56
        });
        ROOKS[usize::from(self.0 % 16)]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after<R: Variant>(self, m: Move, _: &Board<R>) -> Self {
        Self(self.0 & m.rights_that_outlast())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets<R: Variant>(self, board: &Board<R>, masks: &Masks) -> u64 {
        const fn files(king_wing: bool, queen_wing: bool) -> u8 {
            (king_wing as u8) << Cell::G1.index() | (queen_wing as u8) << Cell::C1.index()
        }
        /// The files allowed by a home rank's occupied squares (none of f, g or of b, c, d), by its
        /// attacked squares (none of e, f, g or of c, d, e), and by each side's rights.
        static ALLOWED: [[u8; 4]; 256] = table!(256, |bits| [
            files(bits & 0x60 == 0, bits & 0x0e == 0),
            files(bits & 0x70 == 0, bits & 0x1c == 0),
            files(bits & 1 != 0, bits & 2 != 0),
            files(bits & 4 != 0, bits & 8 != 0),
        ]);
        let home = 56 * board.turn as u32;
        let allowed = |bits: u64, by: usize| ALLOWED[usize::from(bits as u8)][by];
        let files = allowed(board.occupied() >> home, 0)
            & allowed(masks.attacked >> home, 1)
            & allowed(self.0.into(), 2 + board.turn as usize);
        u64::from(files) << home
    }

    #[inline]
    fn with_colors_swapped(self) -> Self {
        Self(self.0 >> 2 | (self.0 & 3) << 2)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(self) -> u16 {
        self.0.into()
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
