//! What differs between the games on the chess board. Each has a short file here.

pub(crate) mod chess960;
pub(crate) mod medieval;
pub(super) mod standard;

use core::{fmt, hash::Hash, str::FromStr};

use super::{Role, board::Board, castling::Castling, seat};
use crate::{Limits, Outcome, Reason, RulesError, engine::options::Options, rulebook::About};

/// The rules of [`chess`](crate::chess), [`chess960`](crate::chess960) or
/// [`medieval_chess`](crate::medieval_chess), for code that serves all three. This trait is sealed.
///
/// ```
/// use ludorum::{chess::{self, ChessRules, Role, VariantPosition}, chess960};
///
/// fn pawns<R: ChessRules>(position: &VariantPosition<R>) -> usize {
///     position.pieces_with_role(Role::Pawn).len()
/// }
/// assert_eq!(pawns(&chess::Position::default()), pawns(&chess960::Position::default()));
/// ```
pub trait ChessRules:
    Variant
    + Options
    + Copy
    + Default
    + Eq
    + Hash
    + fmt::Debug
    + fmt::Display
    + FromStr<Err = RulesError>
    + Send
    + Sync
    + 'static
{
}

/// What a variant may change. The defaults are standard chess. Each variant is compiled apart, so none
/// pays for another.
pub(crate) trait Variant: Copy + Eq + Hash {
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

const FAMILY: About = About {
    family: "chess",
    seat_names: &["White", "Black"],
    reasons: &[Reason::Checkmate, Reason::Stalemate],
    ..About::BOARD_GAME
};
