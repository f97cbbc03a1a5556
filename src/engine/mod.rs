//! What every game shares: the traits, seats, outcomes, move lists, history, perft and playouts.

#[cfg(any(feature = "catalog", feature = "pgn", feature = "pdn", feature = "sgf"))]
pub(crate) mod any_error;
mod children;
pub(crate) mod compact;
pub(crate) mod die;
mod endings;
mod error;
mod event;
mod game;
pub(crate) mod generator;
pub(crate) mod key;
pub(crate) mod limits;
mod move_list;
pub(crate) mod options;
mod outcome;
mod perft;
pub(crate) mod playout;
mod points;
mod properties;
mod rng;
mod seat;
mod seats;
mod secrets;
pub(crate) mod setup;
pub(crate) mod spec;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod turn;

pub use children::Children;
pub(crate) use endings::{DeadStones, Endings};
pub use error::{GameError, PositionError, RulesError};
pub use event::Event;
#[cfg(feature = "serde")]
pub(crate) use game::FullEvent;
pub use game::{Game, Settlement};
pub use limits::{Limits, Pace};
pub use move_list::{MoveIter, MoveList};
pub use options::Values;
pub use outcome::{Outcome, Reason};
#[cfg(feature = "catalog")]
pub(crate) use perft::visit_children;
pub use playout::Playout;
pub use points::Points;
pub use properties::{BrokenProperty, check_properties};
pub use rng::{Rng, SeededRng};
pub(crate) use rng::{pick, scaled};
pub use seat::Seat;
pub(crate) use seat::two_sides;
pub use seats::{SeatIter, Seats};
pub use secrets::{OpenView, Secrets, View};
pub use state::GameState;
pub(crate) use state::{SceneType, Step, ask_field, scene_for_bot, visit_listed};
pub use turn::{Observer, Turn};
