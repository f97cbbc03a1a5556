//! What Chess960 changes: the start, and castling with rooks on any files.

use super::{ChessRules, FAMILY};
use crate::{
    Color,
    chess::{
        CastlingRights, Cell, CellSet, Move, Role, SetupError, VariantPosition, Wing,
        board::{Board, Castling, ChessVariant, path},
        cell::{RANK_1, cells},
        setup::BackRank,
    },
    engine::options::rules,
    rulebook::About,
};

/// A position of Chess960. It shows as X-FEN, and `parse` also reads Shredder-FEN.
///
/// To list and play moves, see [`GameState`](crate::GameState). Its own queries are those of [`VariantPosition`].
///
/// ```
/// use ludorum::{chess960::Position, prelude::*};
///
/// let mut position: Position = "4k3/8/8/8/8/8/8/1K1R3R w D - 0 1".parse()?;
/// let castling = position.parse_san("O-O")?;
/// assert_eq!(castling.to_string(), "b1d1");
/// position.apply(castling)?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/5RKR b - - 1 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("X-FEN", "Shredder-FEN"))]
pub type Position = VariantPosition<Rules>;

impl Position {
    /// Who may still castle. [`castling_rook`](Self::castling_rook) says with which rook.
    #[inline]
    pub fn castling_rights(&self) -> CastlingRights {
        let mut rights = CastlingRights::NONE;
        for color in Color::ALL {
            for wing in Wing::ALL.into_iter().filter(|&it| self.castling_rook(color, it).is_some())
            {
                rights = rights.with(color, wing);
            }
        }
        rights
    }
}

rules! {
    /// The options of Chess960.
    pub struct Rules {
        /// That is the array of standard chess. The number has no effect on a position that is given.
        start: u16 = 518, in 0..=959 => "the start's number by Scharnagl's scheme",
    }
}

impl ChessRules for Rules {}

impl ChessVariant for Rules {
    const ABOUT: &'static About = &About {
        name: "chess960",
        aliases: &[("fischer-random", "")],
        summary: "Fischer's random chess, with one of 960 first ranks",
        ..FAMILY
    };

    type Castling = CastlingRooks;

    #[inline]
    fn start(self) -> Board<Self> {
        let files = scharnagl(self.start);
        Board::start(files, CastlingRooks(u16::from_le_bytes([files.rooks; 2])), self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plays_like(self, _: Self) -> bool {
        true
    }
}

/// The first rank that has this number. Each digit of the number picks among the files that are left.
#[inline]
fn scharnagl(number: u16) -> BackRank {
    /// The `n`th file, from the a-file, that is not `taken`.
    fn free_file(taken: u8, n: u16) -> u8 {
        let free = (0..n).fold(!taken, |free, _| free & free.wrapping_sub(1));
        free & free.wrapping_neg()
    }
    const KNIGHTS: [[u16; 2]; 10] =
        [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];
    let bishops = 2 << (2 * (number % 4)) | 1 << (2 * (number / 4 % 4));
    let queen = free_file(bishops, number / 16 % 6);
    let [first, second] = KNIGHTS[usize::from(number / 96)];
    let knights = free_file(bishops | queen, first) | free_file(bishops | queen, second);
    let taken = bishops | queen | knights;
    BackRank { knights, bishops, queen, rooks: free_file(taken, 0) | free_file(taken, 2) }
}

/// The files of the rooks that may castle: Black's in the low byte, and White's in the high one.
///
/// That is the bitboard of those rooks, rotated by one rank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CastlingRooks(u16);

impl CastlingRooks {
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn among(cells: u64) -> Self {
        Self(cells.rotate_left(8) as u16)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn first_rank(color: Color) -> u64 {
    RANK_1 << (56 * color as u32)
}

impl<R: ChessVariant> Board<R> {
    /// The rook that X-FEN's `K` or `Q` stands for.
    fn outermost_rook(&self, color: Color, wing: Wing) -> Option<Cell> {
        let rooks = cells(self.role(Role::Rook) & self.side(color) & first_rank(color));
        let mut rooks = rooks.filter(|&rook| Wing::toward(self.king(color), rook) == wing);
        if wing == Wing::King { rooks.last() } else { rooks.next() }
    }
}

impl Castling for CastlingRooks {
    const NONE: Self = Self(0);
    const KING_TAKES_ROOK: bool = true;

    fn from_setup<R: ChessVariant>(
        rights: CastlingRights,
        by_file: CellSet,
        board: &Board<R>,
    ) -> Result<Self, SetupError> {
        let mut rooks = 0;
        for color in Color::ALL {
            let (king, by_file) = (board.king(color), by_file.bits() & first_rank(color));
            let mut held = Wing::ALL.map(|wing| rights.has(color, wing));
            if (by_file != 0 || held != [false; 2]) && !king.is_in(first_rank(color)) {
                return Err(SetupError::CastlingKingAway(color));
            }
            for wing in Wing::ALL.into_iter().filter(|&wing| held[wing as usize]) {
                let rook = board.outermost_rook(color, wing);
                rooks |= rook.ok_or(SetupError::NoRookOnWing(color, wing))?.bit();
            }
            for rook in cells(by_file) {
                let wing = Wing::toward(king, rook);
                if !rook.is_in(board.role(Role::Rook) & board.side(color)) {
                    return Err(SetupError::NoCastlingRook(rook));
                } else if core::mem::replace(&mut held[wing as usize], true) {
                    return Err(SetupError::TwoCastlingRights(color, wing));
                }
            }
            rooks |= by_file;
        }
        Ok(Self::among(rooks))
    }

    fn to_setup<R: ChessVariant>(self, board: &Board<R>) -> (CastlingRights, CellSet) {
        let (mut rights, mut by_file) = (CastlingRights::NONE, CellSet::from_bits(self.rooks()));
        for color in Color::ALL {
            for wing in Wing::ALL {
                if let Some(rook) =
                    board.outermost_rook(color, wing).filter(|&it| by_file.contains(it))
                {
                    (rights, by_file) = (rights.with(color, wing), by_file.without(rook));
                }
            }
        }
        (rights, by_file)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rooks(self) -> u64 {
        u64::from(self.0).rotate_right(8)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after<R: ChessVariant>(self, m: Move, board: &Board<R>) -> Self {
        let left = if m.from() == board.our_king { first_rank(board.turn) } else { m.from().bit() };
        Self(self.0 & !Self::among(left | m.to().bit()).0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets<R: ChessVariant>(self, board: &Board<R>, attacked: u64, pinned: u64) -> u64 {
        let mut targets = 0;
        // A rook that is pinned along the rank would leave its king in check.
        for rook in cells(self.rooks() & board.us & !pinned) {
            let wing = Wing::toward(board.our_king, rook);
            let attacked = path(board.our_king, wing.king_to(board.turn)) & attacked;
            targets |=
                u64::from(board.castling_blockers(wing, rook) | attacked == 0) << rook.index();
        }
        targets
    }

    #[inline]
    fn with_colors_swapped(self) -> Self {
        Self(self.0.swap_bytes())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(self) -> u16 {
        self.0
    }
}
