//! What differs between the games on the chess board. Each has a short file here.

pub(crate) mod chess960;
pub(crate) mod medieval;
pub(super) mod standard;

use core::{fmt, hash::Hash, str::FromStr};

use super::board::ChessVariant;
use crate::{Reason, RulesError, engine::options::Options, rulebook::About};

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
    ChessVariant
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

const FAMILY: About = About {
    family: "chess",
    seat_names: &["White", "Black"],
    reasons: &[Reason::Checkmate, Reason::Stalemate],
    ..About::BOARD_GAME
};
