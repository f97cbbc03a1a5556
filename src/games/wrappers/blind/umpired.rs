//! What blind play needs of a game.

use alloc::vec::Vec;
use core::fmt;

use crate::{
    MoveList, PositionError, Seat,
    games::wrappers::ChessLike,
    scene::{CheckLine, Describe, MoveInfo},
};

/// A game that [`Blind`](super::Blind) fits: any [`ChessLike`] that is not blind already. This trait is sealed.
pub trait Umpired: ChessLike + UmpiredHooks {}

impl<P: UmpiredHooks> Umpired for P {}

/// The side of [`Umpired`] that only the library sees.
pub(crate) trait UmpiredHooks: ChessLike {
    /// One observer's own pieces, and whatever else of the position is open to it.
    type Sight: Clone + Eq + fmt::Debug + fmt::Display + Describe + Send + Sync;

    /// Lists the attempts, or the legal moves where the game is not `expects_attempt`. Neither they nor
    /// their order may depend on what the mover cannot see.
    fn push_attempts(&self, list: &mut MoveList<Self::Move>);

    /// Whether the next move is an attempt, as a set-up's or chance's is not.
    fn expects_attempt(&self) -> bool {
        true
    }

    /// The cell of the piece that a legal move takes, and whose it is.
    fn victim(&self, m: Self::Move) -> Option<(Self::Cell, Seat)>;

    fn has_cell(&self, _: Self::Cell) -> bool {
        true
    }

    /// The index of a cell's place in the game's equipment, if it has one.
    fn place_of(rules: Self::Rules, cell: Self::Cell) -> Option<usize>;

    /// The cells that a move names as its start and its end.
    fn ends_of(m: Self::Move) -> [Option<Self::Cell>; 2];

    /// For each attack on a king, whose king it is and along what line.
    fn checks(&self) -> Vec<(Seat, CheckLine)>;

    fn is_under_compulsion(&self) -> bool {
        false
    }

    fn sight(&self, observer: Option<Seat>) -> Self::Sight;

    /// As `push_attempts`, for an observer that is to move.
    fn push_attempts_from(sight: &Self::Sight, list: &mut MoveList<Self::Move>);

    /// What a move would do, as far as the mover can tell from its own pieces.
    fn describe_attempt(sight: &Self::Sight, m: Self::Move) -> MoveInfo;

    fn seat_count_of(_: &Self::Sight) -> u8 {
        2
    }

    fn own_part(sight: &Self::Sight) -> &Self::Setup;

    fn parse_sight(
        text: &str,
        rules: Self::Rules,
        observer: Option<Seat>,
    ) -> Result<Self::Sight, PositionError<Self::SetupError>>;
}
