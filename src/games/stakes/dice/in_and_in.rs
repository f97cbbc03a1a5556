//! In-and-in, or Inn and Inn: the seats throw four dice in turn, and two pairs take the pot.
//!
//! The rules are Charles Cotton's, of 1674. Nobody has anything to decide, so every move is chance's.
//!
//! ```
//! use ludorum::{in_and_in::{Move, Position}, prelude::*};
//!
//! let mut position = Position::default();
//! for face in [2, 5, 5, 2] {
//!     position.apply(Move::Roll(face))?;
//! }
//! assert_eq!(position.to_string(), "2 1 20/18 2 roll:1 2,5,5,2"); // the next antes are paid
//! # Ok::<(), ludorum::in_and_in::IllegalMove>(())
//! ```

use super::{super::narration::Log, DiceGame, FAMILY, Throws, position::Round};
pub use crate::stakes::{DiceMove as Move, DiceSetup as Setup, IllegalMove, SetupError};
use crate::{Seat, rulebook::About, scene::Effect};

/// The game, as the parameter of the types that the dice games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InAndIn {}

/// A position of In-and-in.
///
/// ```
/// use ludorum::{in_and_in::{Move, Position}, prelude::*};
///
/// let mut position = Position::default();
/// position.apply(Move::Roll(3))?;
/// assert_eq!((position.dice(), position.table().pot()), (&[3][..], 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = super::DicePosition<InAndIn>;
/// The options of In-and-in.
pub type Rules = super::DiceRules<InAndIn>;

impl DiceGame for InAndIn {}

impl Throws for InAndIn {
    const ABOUT: &'static About = &About {
        name: "in-and-in",
        aliases: &[("inn-and-inn", "")],
        summary: "Throw four dice for the pot: two pairs take it, and no pair loses it",
        seats: 2..=3,
        ..FAMILY
    };
    const DEFAULT_PLAYERS: u8 = 2;
    const DEFAULT_ROUNDS: u32 = 12;
    const DICE: u8 = 4;
    const HIGHEST_TOTAL: u8 = 0;

    #[inline]
    fn after_throw(round: &mut Round, log: &mut Log<'_>) {
        let (seat, faces) = (round.thrower, round.dice.map(|face| 1u8 << face));
        // A face that comes twice cancels out, so what is left are the dice that have no partner.
        let unpaired = faces.into_iter().fold(0, |bits, face| bits ^ face).count_ones();
        let mut tell = |throw: &str| {
            log.tell(|| Effect::Threw { seat: Seat::new(seat), throw: throw.into() });
        };
        if unpaired == 0 {
            tell("in and in");
            round.end(1 << seat, log);
        } else if unpaired == 4 || round.table.purse(Seat::new(seat)) == 0 {
            tell(if unpaired == 4 { "out" } else { "in, and cannot pay" });
            round.end(round.table.seated ^ 1 << seat, log);
        } else {
            tell("in");
            round.table.pay(seat, 1);
            log.paid(seat, None);
            round.thrower = round.table.next_seat(seat);
        }
    }

    fn is_valid(round: &Round) -> bool {
        !round.is_asked
    }
}
