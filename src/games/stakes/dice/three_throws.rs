//! Three throws: each seat throws three dice three times, and the highest total takes the pot.
//!
//! These rules are a reconstruction from little more than the name. Nobody has anything to decide, so
//! every move is chance's.
//!
//! ```
//! use ludorum::{prelude::*, three_throws::Position};
//!
//! let mut game = Game::new(Position::new("players=2,rounds=3".parse()?)?);
//! game.play_chance(&mut SeededRng::new(7));
//! assert_eq!((game.is_over(), game.moves().count()), (true, 3 * 2 * 9));
//! # Ok::<(), ludorum::RulesError>(())
//! ```

use super::{super::narration::Log, DiceGame, FAMILY, Throws, position::Round};
pub use crate::stakes::{DiceMove as Move, DiceSetup as Setup, IllegalMove, SetupError};
use crate::{Seat, rulebook::About, scene::Effect};

/// The game, as the parameter of the types that the dice games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThreeThrows {}

/// A position of Three throws.
///
/// ```
/// use ludorum::{prelude::*, three_throws::{Move, Position}};
///
/// let mut position = Position::default();
/// for _ in 0..9 {
///     position.apply(Move::Roll(6))?;
/// }
/// assert_eq!((position.total(Seat::FIRST), position.thrower()), (54, Seat::SECOND));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = super::DicePosition<ThreeThrows>;
/// The options of Three throws.
pub type Rules = super::DiceRules<ThreeThrows>;

impl DiceGame for ThreeThrows {}

impl Throws for ThreeThrows {
    const ABOUT: &'static About = &About {
        name: "three-throws",
        summary: "Three throws of three dice: the highest total takes the pot (a reconstruction)",
        ..FAMILY
    };
    const DICE: u8 = 3;
    const THROWS: u8 = 3;
    const HIGHEST_TOTAL: u8 = 9 * 6;

    #[inline]
    fn after_throw(round: &mut Round, log: &mut Log<'_>) {
        round.throws = (round.throws + 1) % Self::THROWS;
        if round.throws == 0 {
            let (seat, total) = (Seat::new(round.thrower), round.total().into());
            log.tell(|| Effect::Totalled { seat, total, is_bust: false });
            if !round.pass_dice() {
                round.end(round.highest(Self::HIGHEST_TOTAL), log);
            }
        }
    }

    fn is_valid(round: &Round) -> bool {
        let dice = round.throws * Self::DICE + round.thrown % Self::DICE;
        !round.is_asked
            && round.all_earlier(|total| total >= Self::THROWS * Self::DICE)
            && (dice..=6 * dice).contains(&round.total())
    }
}
