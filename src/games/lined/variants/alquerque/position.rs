//! A position of alquerque.

use core::fmt;

use super::{Cell, CellSet, Color, IllegalMove, Move, Piece, Rules, seat};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Rng, Turn,
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
    games::lined::board::Lined,
};

/// A position of alquerque. Its text is `board seat chain marks`.
///
/// ```
/// let start = ludorum::alquerque::Position::default();
/// assert_eq!(start.to_string(), "bbbbb/bbbbb/bb1ww/wwwww/wwwww w - -");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side on turn.
    pub(super) ours: u64,
    pub(super) theirs: u64,
    /// One of `ours`, or none.
    pub(super) chain: u64,
    /// Some of `theirs`.
    pub(super) marks: u64,
    pub(super) side: Color,
    pub(super) rules: Rules,
}

impl Position {
    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The points of one side's pieces.
    #[inline]
    pub fn pieces(&self, side: Color) -> CellSet {
        CellSet::from_bits(if side == self.side { self.ours } else { self.theirs })
    }

    /// The point of the piece in mid-chain.
    #[inline]
    pub fn chain(&self) -> Option<Cell> {
        (self.chain != 0).then(|| Cell::of_bit(self.chain))
    }

    /// The points of the pieces that the side on turn may huff.
    #[inline]
    pub const fn marks(&self) -> CellSet {
        CellSet::from_bits(self.marks)
    }

    /// The point of the piece that `m` would hop or huff: none for other moves, or if it is not legal.
    pub fn captures(&self, m: Move) -> CellSet {
        CellSet::from_bits(self.judge(m).unwrap_or(0))
    }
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
        self.judge(m)
            .map(drop)
            .map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.play(self.change_of(m))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = match (self.ours, self.theirs) {
            (_, 0) => (self.side, Reason::NoPieces),
            (0, _) => (!self.side, Reason::NoPieces),
            _ => (!self.side, Reason::Blocked),
        };
        self.is_over().then(|| Outcome::win(seat(winner), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.choices().is_empty()
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.choices().count() as usize
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        let side = self.side as u64;
        key_of([self.ours | self.theirs << 32, self.chain | self.marks << 32 | side << 63])
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}
