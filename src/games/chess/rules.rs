//! The rules of standard chess, and what a game on its board may change.

use super::{Role, board::Board};
use crate::{
    Limits, Outcome, Reason,
    engine::options::{Field, Options, rules_text},
};

/// What differs between the games. Each is compiled apart, so chess pays for none of it.
pub(super) trait Variant: Copy {
    /// Whether bishops leap, queens step and pawns have no double step.
    const MEDIEVAL: bool;
    const LIMITS: Limits;

    fn promotions(self) -> &'static [Role];
    fn has_castling(self) -> bool;
    /// The cells that a move may end on: all, unless a side is bared.
    fn open_cells(self, board: &Board) -> u64;
    /// How the game has ended, given that there is no legal move.
    fn ending(self, board: &Board) -> Outcome;
}

pub(crate) const ALL_PROMOTIONS: &[Role] = &[Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// The options of chess, of which there are none.
///
/// Progressive and blind play are types of their own, and the draws by history are [`Limits`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {}

impl Options for Rules {
    fn fields(&mut self, _: &mut dyn FnMut(Field<'_>)) {}
}

rules_text!(Rules);

impl Variant for Rules {
    const MEDIEVAL: bool = false;
    const LIMITS: Limits = Limits::new(150, 5);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn promotions(self) -> &'static [Role] {
        ALL_PROMOTIONS
    }

    fn has_castling(self) -> bool {
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn open_cells(self, _: &Board) -> u64 {
        u64::MAX
    }

    fn ending(self, board: &Board) -> Outcome {
        if board.checkers::<Self>() == 0 {
            Outcome::draw(Reason::Stalemate)
        } else {
            Outcome::win(super::seat(!board.turn), Reason::Checkmate)
        }
    }
}
