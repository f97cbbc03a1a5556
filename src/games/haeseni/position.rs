//! A position, the set-up from which one is built, and their text: `pieces seat throw passes`.

use alloc::vec::Vec;
use core::fmt;

use super::{
    error::SetupError,
    moves::Move,
    rules::{CIRCLE, HOME, LAST, ON_CIRCLE, PIECES, Rules},
};
use crate::{
    GameState, PositionError, Rng, Rulebook, Seat,
    board::bits::Bits,
    engine::{
        die,
        setup::{PerSeat, accessors, default_is_empty},
    },
    text::{ParseError, Scanner, joined, list_or_dash},
};

/// A position of Haeseni chess, with its rules. Play it through [`GameState`].
///
/// ```
/// use ludorum::{haeseni_chess::{Move, Position}, prelude::*};
///
/// let position: Position = "-,-,-,7/-,-,-,0/-,-,-,-/-,-,-,- 0 3 0".parse()?;
/// assert_eq!(position.piece_at(10), Some(Seat::SECOND));
/// assert_eq!(position.captured_seat(Move::Advance(7)), Some(Seat::SECOND));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// For the seat that starts in each quarter, a bit for the progress of each piece that is not out.
    pub(super) pieces: [u64; 4],
    pub(super) rules: Rules,
    /// The quarter of the seat to move.
    pub(super) quarter: u8,
    /// 0 while chance is to move.
    pub(super) throw: u8,
    pub(super) passes: u8,
}

impl Position {
    /// The seat that moves, or that the die is thrown for. Once the game is over, the winner.
    #[inline]
    pub const fn side_to_move(&self) -> Seat {
        Seat::new(self.quarter >> (self.rules.spacing() - 1))
    }

    /// The throw to be played, or `None` while chance is to move.
    #[inline]
    pub const fn rolled(&self) -> Option<u8> {
        if self.throw == 0 { None } else { Some(self.throw) }
    }

    /// How many of its [tries](Rules::tries) the seat to move has used.
    pub const fn passes(&self) -> u8 {
        self.passes
    }

    /// A seat's pieces: `None` for each that is out, and then the progress of the others, rising.
    pub fn pieces(&self, seat: Seat) -> [Option<u8>; 4] {
        let bits = self.bits(seat);
        let mut pieces = [None; PIECES];
        let in_play = pieces.iter_mut().skip(PIECES.saturating_sub(bits.count() as usize));
        in_play.zip(bits.ones()).for_each(|(piece, progress)| *piece = Some(progress as u8));
        pieces
    }

    /// The field of the circle, counted clockwise from seat 0's start, that is at this progress for
    /// this seat. `None` in the home row, and for a seat that is not at the table.
    pub fn field(&self, seat: Seat, progress: u8) -> Option<u8> {
        (seat.number() < self.rules.players && progress < CIRCLE)
            .then(|| (self.rules.start_field(seat) + progress) % CIRCLE)
    }

    /// Whose piece stands on a [field](Self::field) of the circle.
    pub fn piece_at(&self, field: u8) -> Option<Seat> {
        let stands = |&seat: &Seat| {
            let progress = (field + CIRCLE - self.rules.start_field(seat)) % CIRCLE;
            self.bits(seat).has(progress.into())
        };
        self.seats().filter(|_| field < CIRCLE).find(stands)
    }

    /// The progress that a piece has after `m`, if that is a legal move of a piece.
    pub fn destination(&self, m: Move) -> Option<u8> {
        match m {
            Move::Enter if self.is_legal(m) => Some(0),
            Move::Advance(from) if self.is_legal(m) => Some(self.landing(1 << from).lowest() as u8),
            _ => None,
        }
    }

    /// The seat whose piece `m` would throw out, if `m` is legal.
    pub fn captured_seat(&self, m: Move) -> Option<Seat> {
        self.piece_at(self.field(self.side_to_move(), self.destination(m)?)?)
    }

    /// Throws the die and returns the number, or does nothing if chance is not to move.
    #[doc(alias("throw", "dice"))]
    pub fn roll<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Option<u8> {
        if self.throw != 0 {
            return None;
        }
        self.apply_unchecked(self.random_move(rng)?);
        self.rolled()
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::each(self.rules.players)
    }

    pub(super) fn bits(&self, seat: Seat) -> u64 {
        let seated = seat.number() < self.rules.players;
        if seated { self.pieces[usize::from(self.rules.quarter(seat))] } else { 0 }
    }

    /// The pieces of the seat to move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn own(&self) -> u64 {
        self.pieces[self.quarter as usize % 4]
    }
}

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
        if let Some(throw) = setup.throw.filter(|throw| !die::FACES.contains(throw)) {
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

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats =
            self.seats().map(|seat| joined(self.pieces(seat).into_iter().map(list_or_dash), ","));
        let throw = list_or_dash(self.rolled());
        write!(f, "{} {} {throw} {}", joined(seats, "/"), self.side_to_move(), self.passes)
    }
}

#[inline]
pub(super) fn read_setup(text: &str, players: u8) -> Result<Setup, ParseError> {
    Scanner::whole(text, |scanner| {
        Ok(Setup {
            pieces: scanner.several(players, "/", "`/` and the next seat's pieces", read_pieces)?,
            side_to_move: Seat::new(scanner.number(0..=u8::MAX, "the seat to move")?),
            throw: scanner.number_or_dash("the throw or `-`")?,
            passes: scanner.number(0..=u8::MAX, "the count of passes")?,
        })
    })
}

fn read_pieces(scanner: &mut Scanner<'_>) -> Result<[Option<u8>; PIECES], ParseError> {
    let read = |scanner: &mut Scanner<'_>| scanner.number_or_dash("a piece's progress or `-`");
    let pieces: Vec<_> =
        scanner.several(PIECES as u8, ",", "`,` and the next of the seat's four pieces", read)?;
    Ok(core::array::from_fn(|index| pieces[index]))
}
