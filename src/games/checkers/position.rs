//! A position, and playing moves on it.

use super::{Cell, CellSet, Color, IllegalMove, Move, Piece, seat};
use crate::{
    GameState, Limits, Outcome, Pace, ParseError, Reason, Rng, Turn,
    board::bits::Bits,
    engine::{generator::generated, key::key_of},
};

/// A position of checkers.
///
/// Its text is PDN's FEN. Reading also takes the cells and the sides in any order, ranges, and a
/// final full stop.
///
/// ```
/// use ludorum::checkers::Position;
///
/// assert_eq!("B:B1-12:W21-32.".parse(), Ok(Position::default()));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side on turn.
    pub(super) ours: u64,
    pub(super) theirs: u64,
    pub(super) kings: u64,
    pub(super) side: Color,
}

impl Position {
    pub(super) const START: Self = Self {
        ours: 0xff | 0xf << 9,
        theirs: 0xf << 22 | 0xff << 27,
        kings: 0,
        side: Color::Black,
    };

    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The cells of one side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Color) -> CellSet {
        CellSet::from_bits(if side == self.side { self.ours } else { self.theirs })
    }

    /// The cells of both sides' kings.
    #[inline]
    pub const fn kings(&self) -> CellSet {
        CellSet::from_bits(self.kings)
    }

    /// The cells of the pieces that `m` would take: none if it is a step, or is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        CellSet::from_bits(self.judge(m).unwrap_or(0))
    }
}

/// The cells that the hops of `m` pass over.
#[inline(always)]
fn hopped(m: Move) -> u64 {
    let (mut at, mut taken) = (m.from(), 0);
    for leg in 0..=m.stop_count() {
        let to = m.landing(leg);
        taken |= at.hopped_toward(to).map_or(0, Cell::bit);
        at = to;
    }
    taken
}

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    generated!(GameState);

    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        seat(self.side).into()
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        self.judge(m).map(drop).map_err(|why| self.explain(m, why))
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.shift(m.from().bit(), m.to().bit(), hopped(m))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let reason = if self.ours == 0 { Reason::NoPieces } else { Reason::Blocked };
        self.is_over().then(|| Outcome::win(seat(!self.side), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.steps() == 0 && self.first_hops() == 0
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        match self.first_hops() {
            0 => self.steps().count() as usize,
            hops => self.count_chains(hops) as usize,
        }
    }

    /// Also reads a chain that is given by its two ends, if only one legal move has them.
    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse().map(|m| self.complete(m).unwrap_or(m))
    }

    #[inline]
    fn key(&self) -> u64 {
        key_of([self.ours, self.theirs, self.kings | (self.side as u64) << 63])
    }

    fn default_limits(&self) -> Limits {
        Limits::new(80, 3)
    }
}
