//! Arranging and validating a position of Haeseni chess.

use super::{HOME, LAST, ON_CIRCLE, SIX, error::SetupError, position::Position, rules::Rules};
use crate::{
    PositionError, Rulebook, Seat,
    board::bits::Bits,
    engine::setup::{PerSeat, accessors, default_is_empty},
};

/// An unchecked position, to edit and then give to [`Position::from_setup`].
///
/// ```
/// use ludorum::{Seat, haeseni_chess::{Position, Setup}};
///
/// let mut setup = Setup::empty();
/// setup.set_pieces(Seat::SECOND, [Some(41), Some(5), None, None]);
/// setup.set_rolled(Some(3));
/// let position = Position::from_setup(&setup, "players=2".parse()?)?;
/// assert_eq!(position.to_string(), "-,-,-,-/-,-,5,41 0 3 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(super) pieces: PerSeat<[Option<u8>; 4]>,
    pub(super) side_to_move: Seat,
    pub(super) throw: Option<u8>,
    pub(super) passes: u8,
}

impl Setup {
    /// Every piece out, and seat 0 about to throw.
    pub const fn empty() -> Self {
        Self { pieces: PerSeat::EMPTY, side_to_move: Seat::FIRST, throw: None, passes: 0 }
    }

    accessors! {
        /// The progress of a seat's pieces in any order, with `None` for each that is out.
        pieces, set_pieces: [Option<u8>; 4] [pieces];
        /// The seat that moves or that the die is thrown for, or else the winner.
        side_to_move, set_side_to_move: Seat;
        /// The throw to be played, or `None` before the die is thrown.
        rolled, set_rolled: Option<u8> = throw;
        /// How many of its tries the seat has used.
        passes, set_passes: u8;
    }
}

default_is_empty!(Setup);

impl Position {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::new(rules)?.arranged(setup).map_err(PositionError::Invalid)
    }

    /// This position as a set-up.
    pub fn to_setup(&self) -> Setup {
        Setup {
            pieces: self.seats().map(|seat| self.pieces(seat)).collect(),
            side_to_move: self.side_to_move(),
            throw: self.rolled(),
            passes: self.passes,
        }
    }

    fn arranged(mut self, setup: &Setup) -> Result<Self, SetupError> {
        let highest = setup.side_to_move.max(setup.pieces.last_seat().unwrap_or(Seat::FIRST));
        if highest.number() >= self.rules.players {
            return Err(SetupError::NoSuchSeat(highest));
        }
        for seat in self.seats() {
            setup
                .pieces(seat)
                .into_iter()
                .flatten()
                .try_for_each(|progress| self.place(seat, progress))?;
        }
        if let Some(throw) = setup.throw.filter(|throw| !(1..=SIX).contains(throw)) {
            return Err(SetupError::NoSuchRoll(throw));
        }
        self.quarter = self.rules.quarter(setup.side_to_move);
        (self.throw, self.passes) = (setup.throw.unwrap_or(0), setup.passes);
        let winners = self.pieces.iter().filter(|&&pieces| pieces == HOME).count();
        if self.passes >= self.rules.tries.count() {
            Err(SetupError::TooManyPasses)
        } else if self.passes > 0 && self.own() & ON_CIRCLE != 0 {
            Err(SetupError::PassesOnCircle)
        } else if winners > 1 {
            Err(SetupError::SeveralWinners)
        } else if winners == 1 && (self.own() != HOME || self.throw != 0 || self.passes != 0) {
            Err(SetupError::UnfinishedWin)
        } else {
            Ok(self)
        }
    }

    fn place(&mut self, seat: Seat, progress: u8) -> Result<(), SetupError> {
        if progress > LAST {
            return Err(SetupError::NoSuchProgress(progress));
        }
        let taken = match self.field(seat, progress) {
            Some(field) => self.piece_at(field).is_some(),
            None => self.bits(seat).has(progress.into()),
        };
        if taken {
            return Err(SetupError::SharedField(seat, progress));
        }
        self.pieces[usize::from(self.rules.quarter(seat))] |= 1 << progress;
        Ok(())
    }
}
