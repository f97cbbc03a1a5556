//! What a board needs to know of its variant.

use core::hash::Hash;

use super::Board;
use crate::{
    Limits, Outcome, Reason,
    chess::{CastlingRights, CellSet, Move, Role, SetupError, seat},
    rulebook::About,
};

/// What a variant may change. The defaults are standard chess. Each variant is compiled apart, so none
/// pays for another.
pub(crate) trait ChessVariant: Copy + Eq + Hash {
    const ABOUT: &'static About;
    /// Whether bishops leap, queens step and pawns have no double step.
    const MEDIEVAL: bool = false;
    const LIMITS: Limits = Limits::new(150, 5);

    type Castling: Castling;

    fn start(self) -> Board<Self>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn promotions(self) -> &'static [Role] {
        ALL_PROMOTIONS
    }

    fn has_castling(self) -> bool {
        true
    }

    /// Whether play goes on in the same way under both, whatever the start was.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plays_like(self, other: Self) -> bool {
        self == other
    }

    /// Whether a bared king may take the last enemy piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bare_king_replies(self) -> bool {
        false
    }

    /// The squares that a move may end on: all, unless a side is bared.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn allowed_targets(_: &Board<Self>) -> u64 {
        u64::MAX
    }

    /// How the game has ended, given that there is no legal move.
    fn ending(board: &Board<Self>) -> Outcome {
        if board.checkers() == 0 {
            Outcome::draw(Reason::Stalemate)
        } else {
            Outcome::win(seat(!board.turn), Reason::Checkmate)
        }
    }
}

pub(crate) const ALL_PROMOTIONS: &[Role] = &[Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// How a variant keeps its castling rights, and so how it castles.
pub(crate) trait Castling: Copy + Eq + Hash + Send + Sync {
    const NONE: Self;
    /// Whether the move names the rook's square, as in Chess960, and not the king's landing square.
    const KING_TAKES_ROOK: bool;

    /// The rights that a set-up's `KQkq` and its rooks named `by_file` give to the pieces on `board`.
    fn from_setup<R: ChessVariant>(
        rights: CastlingRights,
        by_file: CellSet,
        board: &Board<R>,
    ) -> Result<Self, SetupError>;
    fn to_setup<R: ChessVariant>(self, board: &Board<R>) -> (CastlingRights, CellSet);
    /// The rooks of both sides that have a right.
    fn rooks(self) -> u64;
    /// The rights that outlast `m`, which is a move of the side to move on `board`.
    fn after<R: ChessVariant>(self, m: Move, board: &Board<R>) -> Self;
    /// The squares that the legal castling moves name as their end. `pinned` has at least our pieces that
    /// are pinned along the rank.
    fn targets<R: ChessVariant>(self, board: &Board<R>, attacked: u64, pinned: u64) -> u64;
    fn with_colors_swapped(self) -> Self;
    /// A number that differs wherever the rights do.
    fn bits(self) -> u16;
}
