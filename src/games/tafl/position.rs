//! A tafl position.

use super::{
    Blocked, IllegalMove, Move, Piece, Rules, Setup, SetupError, Side, Variant,
    geometry::{Mask, mask},
    seat,
};
use crate::{
    CellSet, GameState, Outcome, Pace, ParseError, PositionError, Reason, Rng, Rulebook,
    RulesError, Turn,
    board::bits::Bits,
    cpu,
    engine::{
        generator::{Generator, generated},
        key::key_of,
        rulebook::{About, Listed, no_secrets, position_impls},
    },
};

/// A position of a tafl game, with its rules. Play it through [`GameState`].
///
/// ```
/// use ludorum::{brandubh::{Piece, Position}, prelude::*};
///
/// let position = Position::default();
/// assert_eq!(position.piece_at("d4".parse()?), Some(Piece::King));
/// assert_eq!(position.count_moves(), 40);
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position<V: Variant> {
    /// The pieces of the side on turn.
    pub(super) own: Mask<V>,
    pub(super) enemy: Mask<V>,
    /// The one cell of `own` or `enemy` that holds the king, or none once he is captured.
    pub(super) king: Mask<V>,
    pub(super) side: Side,
    pub(super) rules: Rules<V>,
}

impl<V: Variant> Position<V> {
    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side
    }

    /// The cells of a side's pieces. The king is among the defenders'.
    #[inline]
    pub fn pieces(&self, side: Side) -> CellSet<V::Cell> {
        CellSet::from_bits(if side == self.side { self.own } else { self.enemy })
    }

    /// Where the king stands, unless he has been captured.
    #[inline]
    pub fn king(&self) -> Option<V::Cell> {
        CellSet::from_bits(self.king).iter().next()
    }

    /// The piece on `cell`, if there is one.
    #[inline]
    pub fn piece_at(&self, cell: V::Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The cells of the pieces that `m` would capture: none if it is not legal.
    pub fn captures(&self, m: Move<V>) -> CellSet<V::Cell> {
        match self.check_slide(m) {
            Ok(()) => CellSet::from_bits(self.clone().slide_and_capture(m)),
            Err(_) => CellSet::EMPTY,
        }
    }
}

impl<V: Variant> GameState for Position<V> {
    type Move = Move<V>;
    type IllegalMove = IllegalMove<V>;

    generated!(GameState);

    #[inline]
    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        seat(self.side).into()
    }

    #[inline]
    fn check_move(&self, m: Move<V>) -> Result<(), IllegalMove<V>> {
        self.check_slide(m).map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn is_legal(&self, m: Move<V>) -> bool {
        self.check_slide(m).is_ok()
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move<V>) {
        self.play(m);
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        Some(if (self.king & mask::<V>(V::ESCAPES)).any() {
            Outcome::win(seat(Side::Defenders), Reason::Escape)
        } else if !self.king.any() {
            Outcome::win(seat(Side::Attackers), Reason::KingCaptured)
        } else {
            match self.rules.blocked {
                Blocked::Draw => Outcome::draw(Reason::Blocked),
                Blocked::Loss => Outcome::win(seat(self.side.other()), Reason::Blocked),
            }
        })
    }

    fn is_over(&self) -> bool {
        let [right, up, left, down] = self.destinations();
        !(right | up | left | down).any()
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        cpu::tuned(
            #[inline(always)]
            |_| self.count_destinations(),
        )
    }

    fn parse_move(&self, text: &str) -> Result<Move<V>, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        let [own, enemy]: [u128; 2] = [self.own.into(), self.enemy.into()];
        // The king and the side on turn fit in one word, and so do the high parts of a wide board.
        let rest = u64::from(self.king.lowest()) << 1 | self.side as u64;
        key_of([own as u64, enemy as u64, (own >> 64 | enemy >> 64 << 32) as u64, rest])
    }

    #[inline(always)]
    fn advance(&mut self, m: Move<V>) -> Pace {
        self.play(m)
    }
}

impl<V: Variant> Rulebook for Position<V> {
    type Rules = Rules<V>;
    type SetupError = SetupError<V>;

    fn new(rules: Rules<V>) -> Result<Self, RulesError> {
        Ok(Self::from_valid_setup(&Setup::start(), rules))
    }

    fn parse(text: &str, rules: Rules<V>) -> Result<Self, PositionError<SetupError<V>>> {
        Self::from_setup(&text.parse()?, rules)
    }

    #[inline]
    fn rules(&self) -> Rules<V> {
        self.rules
    }
}

impl<V: Variant> Listed for Position<V> {
    const ABOUT: &'static About = V::ABOUT;

    generated!(Listed);
}

no_secrets!([V: Variant] Position<V>);
position_impls!([V: Variant] Position<V>);
