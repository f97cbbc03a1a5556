//! Thirty-one: each seat throws one die again and again, to come close to 31 without passing it.
//!
//! These rules are a reconstruction. None were found for the dice game, so they follow the old card
//! game of the same name.
//!
//! ```
//! use ludorum::{prelude::*, thirty_one::Position};
//!
//! let mut game = Game::new(Position::default());
//! for text in ["roll:6", "roll:6", "roll:6", "roll:6", "roll:5", "throw", "roll:2"] {
//!     game.apply_text(text)?;
//! }
//! assert_eq!(game.position().table().purse(Seat::FIRST), 19 + 4 - 1); // the pot, less the next ante
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::{super::narration::Log, DiceGame, FAMILY, Throws, position::Round};
pub use crate::stakes::{DiceMove as Move, DiceSetup as Setup, IllegalMove, SetupError};
use crate::{Seat, rulebook::About, scene::Effect};

/// The game, as the parameter of the types that the dice games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThirtyOne {}

/// A position of Thirty-one.
///
/// ```
/// use ludorum::{prelude::*, thirty_one::{Move, Position}};
///
/// let mut position = Position::default();
/// position.apply(Move::Roll(5))?;
/// assert_eq!((position.total(Seat::FIRST), position.turn()), (5, Turn::Chance)); // no risk yet, so no choice
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = super::DicePosition<ThirtyOne>;
/// The options of Thirty-one.
pub type Rules = super::DiceRules<ThirtyOne>;

impl DiceGame for ThirtyOne {}

const GOAL: u8 = 31;
/// The highest total that another die cannot hurt.
const SAFE: u8 = GOAL - 6;

impl Throws for ThirtyOne {
    const ABOUT: &'static About = &About {
        name: "thirty-one",
        summary: "Throw a die until you dare no more: nearest to 31 takes the pot (a reconstruction)",
        ..FAMILY
    };
    const DICE: u8 = 1;
    const HIGHEST_TOTAL: u8 = GOAL + 5;

    #[inline]
    fn after_throw(round: &mut Round, log: &mut Log<'_>) {
        if round.total() < GOAL {
            round.is_asked = round.total() > SAFE;
        } else {
            end_turn(round, log);
        }
    }

    fn stand(round: &mut Round, log: &mut Log<'_>) {
        end_turn(round, log);
    }

    fn is_valid(round: &Round) -> bool {
        round.all_earlier(|total| total > SAFE && total != GOAL)
            && round.total() < GOAL
            && (round.total() > SAFE || !round.is_asked)
            && !is_last_one_left(round)
    }
}

/// Whether the thrower is the last seat, and all the others are bust.
fn is_last_one_left(round: &Round) -> bool {
    round.table.next_seat(round.thrower) == round.table.eldest
        && round.all_earlier(|total| total > GOAL)
}

/// Ends the turn of a thrower that stands, is bust, or has 31.
fn end_turn(round: &mut Round, log: &mut Log<'_>) {
    let (seat, total) = (Seat::new(round.thrower), round.total());
    log.tell(|| Effect::Totalled { seat, total: total.into(), is_bust: total > GOAL });
    if total == GOAL || !round.pass_dice() {
        round.end(round.highest(GOAL), log);
    } else if is_last_one_left(round) {
        round.end(1 << round.thrower, log);
    }
}
