//! A position of Haeseni chess.

use super::{CIRCLE, PIECES, moves::Move, rules::Rules};
use crate::{GameState, Rng, Seat, board::bits::Bits};

/// A position of Haeseni chess.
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
    /// The quarter of the seat on turn.
    pub(super) quarter: u8,
    /// 0 while chance is on turn.
    pub(super) throw: u8,
    pub(super) passes: u8,
}

impl Position {
    /// The seat that moves, or that the die is thrown for. Once the game is over, the winner.
    #[inline]
    pub const fn side_to_move(&self) -> Seat {
        Seat::new(self.quarter >> (self.rules.spacing() - 1))
    }

    /// The throw to be played, or `None` while chance is on turn.
    #[inline]
    pub const fn rolled(&self) -> Option<u8> {
        if self.throw == 0 { None } else { Some(self.throw) }
    }

    /// How many of its [tries](Rules::tries) the seat on turn has used.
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

    /// Throws the die and returns the number, or does nothing if chance is not on turn.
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

    /// The pieces of the seat on turn.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn own(&self) -> u64 {
        self.pieces[self.quarter as usize % 4]
    }
}
