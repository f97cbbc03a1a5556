//! Actions, observations and batches of games, for machine learning.
//!
//! As in OpenSpiel and pgx, a game with given rules has a fixed number of actions and one shape of
//! observation. An [`Encoder`] gives both, and a [`Batch`] steps many games at once.
//!
//! ```
//! use ludorum::{encoding::Encoder, prelude::*, tablut};
//!
//! let mut position = tablut::Position::default();
//! let encoder = Encoder::new(&position);
//! let view = position.view(Seat::FIRST);
//!
//! let mut observation = vec![0.0_f32; encoder.observation_len()];
//! encoder.observe(&view, &mut observation)?;
//! let action = encoder.legal_actions(&view)[0]; // a network would choose
//! position.apply(encoder.move_of(&view, action).unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The numbers and planes of the library's games are stored formats, which every later release keeps.

mod batch;
mod buffers;
mod element;
mod encoder;
mod error;
mod layout;
mod legal;
mod symmetry;
mod writer;

pub use batch::Batch;
pub use buffers::Buffers;
pub use element::Element;
pub use encoder::Encoder;
pub use error::EncodingError;
pub(crate) use legal::MoveCodes;
pub(crate) use writer::Sink;

use crate::{
    engine::{GameState, Observer, Outcome, Seat, Secrets},
    scene::{DescribeMoves, Equipment, MoveInfo, MoveKind},
};

/// A game whose moves have action numbers. Its observations follow from its views' scenes.
///
/// Every game of the library has this. For a game of your own an empty `impl` is enough, if each
/// decision is a move from one place to another, a placement, or a pass. Other games, and those that
/// want fewer actions, number their moves themselves. Programs use it through an [`Encoder`].
pub trait Encode:
    Secrets<View: DescribeMoves<<Self as GameState>::Move>> + DescribeMoves<<Self as GameState>::Move>
{
    /// How many actions there are under this position's rules.
    ///
    /// By default there is one for each pair of places, one for each kind on each place, and one for a pass.
    fn action_count(&self, equipment: &Equipment) -> usize {
        let places = equipment.places.len();
        (places + equipment.kinds.len()) * places + 1
    }

    /// The action of a seat's move, or `None` for a move that no seat ever makes, such as chance's.
    ///
    /// It must depend on the rules alone, since an encoder always asks the position that it was made
    /// from. No two legal moves of a position may share an action.
    fn action(&self, m: Self::Move, equipment: &Equipment) -> Option<usize> {
        let places = equipment.places.len();
        match self.describe_move(m) {
            MoveInfo { from: Some(from), to: Some(to), .. } => Some(from * places + to),
            MoveInfo { piece: Some(kind), to: Some(to), .. } => Some((places + kind) * places + to),
            MoveInfo { kind: MoveKind::Pass, .. } => {
                Some((places + equipment.kinds.len()) * places)
            }
            _ => None,
        }
    }

    /// In a game whose rules are the same however its square board is turned or reflected: what `action`
    /// becomes when each place `i` goes to `places[i]`. In other games it is `None`, as by default.
    fn map_action(&self, _action: usize, _places: &[usize]) -> Option<usize> {
        None
    }

    /// A game whose moves mostly have codes of 16 bits gives them here, so that a batch works each action out once.
    #[doc(hidden)]
    const MOVE_CODES: MoveCodes<Self::Move> = MoveCodes::NONE;

    /// Gives `sink` the scene of `observer`'s view. A game overrides it to spare making the view, or to give
    /// whole bitboards.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk_view(&self, observer: Observer, sink: &mut impl Sink) {
        sink.scene(&self.view(observer));
    }
}

/// What an outcome is worth to a seat: 1 for a win and 0 for a draw. The losers share the cost of the
/// wins, so the rewards of all the seats add up to 0. If every seat wins, that is a draw.
///
/// The bot's values run from 0 to 1 instead. With two seats, a reward `r` is the value `(r + 1) / 2`.
///
/// ```
/// use ludorum::{encoding::reward, prelude::*};
///
/// let won = Outcome::win(Seat::FIRST, Reason::Score);
/// assert_eq!(reward(won, Seat::SECOND, 2), -1.0);
/// assert_eq!(reward(won, Seat::SECOND, 3), -0.5);
/// ```
#[doc(alias("returns", "payoff", "utility"))]
#[inline]
pub fn reward(outcome: Outcome, seat: Seat, seat_count: u8) -> f32 {
    let winners = outcome.winners().len();
    match usize::from(seat_count).saturating_sub(winners) {
        _ if winners == 0 => 0.0,
        0 => 0.0,
        _ if outcome.winners().contains(seat) => 1.0,
        losers => -(winners as f32) / losers as f32,
    }
}
