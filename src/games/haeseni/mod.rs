//! Haeseni chess, a race of the Ludo family.

mod check;
mod diagram;
mod error;
mod movegen;
mod moves;
mod position;
mod rulebook;
mod rules;
mod setup;
mod state;
mod text;

/// Haeseni chess: two to four seats race four pieces each round a circle and into a home row.
///
/// A piece is known by its *progress*: 0 on its own start field, 39 on the last field of the circle,
/// and 40 to 43 in its home row. Throws of the die are moves, made while [`Turn::Chance`](crate::Turn) is on turn.
///
/// ```
/// use ludorum::{haeseni_chess::{Move, Position}, prelude::*};
///
/// let mut position = Position::default();
/// position.apply(Move::Roll(6))?; // a real die
/// position.apply(Move::Enter)?;
/// let throw = position.roll(&mut SeededRng::new(1)); // or a generator
/// assert_eq!(throw, position.rolled());
/// assert_eq!(position.legal_moves()[..], [Move::Advance(0)]);
/// # Ok::<(), ludorum::haeseni_chess::IllegalMove>(())
/// ```
pub mod haeseni_chess {
    pub use super::{
        error::{IllegalMove, SetupError},
        moves::Move,
        position::Position,
        rules::{Rules, Tries},
        setup::Setup,
    };
}

/// How many fields the circle has, which is also the progress of the first home field.
const CIRCLE: u8 = 40;
/// How many fields lie between one start field and the next.
const QUARTER: u8 = CIRCLE / 4;
/// The progress of the last home field.
const LAST: u8 = 43;
/// How many pieces a seat has.
const PIECES: usize = 4;
/// The throw that enters a piece and earns another.
const SIX: u8 = 6;

// A seat's pieces are a set of bits, one for each progress.
const ON_CIRCLE: u64 = (1 << CIRCLE) - 1;
const HOME: u64 = 0b1111 << CIRCLE;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/games/haeseni.md")]
struct Manual;
