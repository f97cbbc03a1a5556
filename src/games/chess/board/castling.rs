//! Castling on a board: what all the variants share, and the standard kind.

use super::{Board, Castling, ChessVariant};
use crate::{
    Color,
    chess::{
        CastlingRights, Cell, CellSet, Move, Role, SetupError, Wing,
        castling::king_home,
        tables::{self, table},
    },
};

/// The squares from `from` to `to`, both included.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn path(from: Cell, to: Cell) -> u64 {
    tables::between(from, to) | from.bit() | to.bit()
}

impl<R: ChessVariant> Board<R> {
    /// Whether `m` has the form of castling.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_castling(&self, m: Move) -> bool {
        (m.from() == self.our_king)
            & if R::Castling::KING_TAKES_ROOK {
                m.to().is_in(self.castling.rooks() & self.us)
            } else {
                m.from().index().abs_diff(m.to().index()) == 2
            }
    }

    /// The rook with which `color` has the right to castle on `wing`.
    #[inline]
    pub(crate) fn castling_rook(&self, color: Color, wing: Wing) -> Option<Cell> {
        let below_king = self.king(color).bit() - 1;
        let side = if wing == Wing::Queen { below_king } else { !below_king };
        let rooks = self.castling.rooks() & self.side(color) & side;
        (rooks != 0).then(|| Cell::lowest(rooks))
    }

    /// The move by which we castle on `wing`, if we have the right. It may still be illegal.
    #[inline]
    pub(crate) fn castling_move(&self, wing: Wing) -> Option<Move> {
        let rook = self.castling_rook(self.turn, wing)?;
        let to = if R::Castling::KING_TAKES_ROOK { rook } else { wing.king_to(self.turn) };
        Some(Move::new(self.our_king, to))
    }

    /// The wing, if `m` takes our king along his first rank, two or more files, to where he castles.
    #[inline]
    pub(crate) fn wing_by_landing_square(&self, m: Move) -> Option<Wing> {
        let (from, to) = (m.from(), m.to());
        let leaps = from.rank() == to.rank() && from.file().abs_diff(to.file()) >= 2;
        let wing = Wing::ALL.into_iter().find(|wing| wing.king_to(self.turn) == to);
        wing.filter(|_| from == self.our_king && leaps && !self.is_castling(m))
    }

    /// `m`, or the castling move that it spells in the standard way where the variant has another.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn with_castling_respelled(&self, m: Move) -> Move {
        if !R::Castling::KING_TAKES_ROOK || m.promotes() {
            return m;
        }
        self.wing_by_landing_square(m).and_then(|wing| self.castling_move(wing)).unwrap_or(m)
    }

    /// The pieces that stand in the way of our king and `rook`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn castling_blockers(&self, wing: Wing, rook: Cell) -> u64 {
        let paths =
            path(self.our_king, wing.king_to(self.turn)) | path(rook, wing.rook_to(self.turn));
        paths & self.occupied() & !(self.our_king.bit() | rook.bit())
    }
}

/// Castling as in standard chess, where king and rook start on fixed squares.
impl Castling for CastlingRights {
    const NONE: Self = Self::NONE;
    const KING_TAKES_ROOK: bool = false;

    fn from_setup<R: ChessVariant>(
        rights: CastlingRights,
        by_file: CellSet,
        board: &Board<R>,
    ) -> Result<Self, SetupError> {
        if let Some(rook) = by_file.iter().next() {
            return Err(SetupError::CastlingByFile(rook));
        }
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

    fn to_setup<R: ChessVariant>(self, _: &Board<R>) -> (CastlingRights, CellSet) {
        (self, CellSet::EMPTY)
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
    fn after<R: ChessVariant>(self, m: Move, _: &Board<R>) -> Self {
        Self(self.0 & m.rights_that_outlast())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets<R: ChessVariant>(self, board: &Board<R>, attacked: u64, _: u64) -> u64 {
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
            & allowed(attacked >> home, 1)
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
