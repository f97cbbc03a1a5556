//! A position of Brandubh, Tablut or Tawlbwrdd, with the captures and endings of those games.

use core::{fmt, ops::ControlFlow};

use super::{
    board::{Mask, Piece, Side, mask, neighbours, seat},
    error::{IllegalMove, SetupError},
    movegen::{Pieces, Targets},
    moves::Move,
    rules::{Blocked, King, Rules, Throne, Variant},
    setup::Setup,
};
use crate::{
    CellSet, GameState, MoveList, Outcome, Pace, ParseError, PositionError, Reason, Rng, Turn,
    board::bits::Bits,
    cpu::{self, Cpu},
    engine::generator::{Generator, generated},
};

/// A position of a tafl [`Variant`], with its rules. Play it through [`GameState`].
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
    pub(super) pieces: Pieces<V>,
    pub(super) side: Side,
    pub(super) rules: Rules<V>,
}

impl<V: Variant> Position<V> {
    /// The position that `setup` shows. A board with no king is a game that the attackers have won.
    ///
    /// # Errors
    /// If there is a second king, or another piece stands on a square that is kept for the king.
    pub fn from_setup(
        setup: &Setup<V>,
        rules: Rules<V>,
    ) -> Result<Self, PositionError<SetupError<V>>> {
        setup.validate(V::GRID).map_err(PositionError::Invalid)?;
        Ok(Self { pieces: setup.to_pieces(), side: setup.side_to_move(), rules })
    }

    /// This position as a [`Setup`], to edit.
    pub fn to_setup(&self) -> Setup<V> {
        Setup::from_pieces(&self.pieces, self.side, V::GRID)
    }

    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side
    }

    /// The squares of a side's pieces. The king is among the defenders'.
    #[inline]
    pub fn pieces(&self, side: Side) -> CellSet<V::Cell> {
        CellSet::from_bits(if side == self.side { self.pieces.own } else { self.pieces.enemy })
    }

    /// Where the king stands, unless he has been captured.
    #[inline]
    pub fn king(&self) -> Option<V::Cell> {
        CellSet::from_bits(self.pieces.king).iter().next()
    }

    /// The piece on `cell`, if there is one.
    #[inline]
    pub fn piece_at(&self, cell: V::Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The squares of the pieces that `m` would capture: none if it is not legal.
    #[inline]
    pub fn captures(&self, m: Move<V>) -> CellSet<V::Cell> {
        match self.check_slide(m) {
            Ok(()) => CellSet::from_bits(self.clone().slide_and_capture(m)),
            Err(_) => CellSet::EMPTY,
        }
    }

    /// Whether the king has been captured or has escaped.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_decided(&self) -> bool {
        !(self.pieces.king & !mask::<V>(V::GRID.escapes)).any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets(&self) -> Targets<V> {
        if self.is_decided() {
            Targets::NONE
        } else {
            self.pieces.targets(V::GRID, self.rules.king_returns)
        }
    }

    /// Tests one move, without asking whether the side to move has any.
    #[inline]
    fn check_slide(&self, m: Move<V>) -> Result<(), IllegalMove<V>> {
        if self.is_decided() {
            return Err(IllegalMove::GameOver);
        }
        self.pieces.check(m, V::GRID, self.rules.king_returns)
    }

    /// Plays a legal move, and returns what it captured.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slide_and_capture(&mut self, m: Move<V>) -> Mask<V> {
        let mover = self.pieces.slide(m);
        let hostile = if self.rules.throne == Throne::Hostile {
            mask::<V>(V::GRID.restricted)
        } else {
            mask::<V>(V::GRID.refuges)
        };
        let mut victims = self.pieces.trapped(mover, hostile);
        if self.pieces.touches_king(mover) {
            victims = victims & !self.pieces.king | self.fallen_king(mover);
        }
        self.pieces.end_turn(victims);
        self.side = !self.side;
        victims
    }

    /// The king, if the attacker next to him on `mover` captures him.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fallen_king(&self, mover: Mask<V>) -> Mask<V> {
        let (king, throne) = (self.pieces.king, mask::<V>(V::GRID.throne));
        let stronghold = match self.rules.king {
            King::Weak => Bits::EMPTY,
            King::Enthroned => throne,
            King::Strong => throne | neighbours::<V>(throne),
        };
        if !(king & stronghold).any() {
            self.pieces.trapped(mover, mask::<V>(V::GRID.refuges)) & king
        } else if self.pieces.surrounds_king(V::GRID) {
            king
        } else {
            Bits::EMPTY
        }
    }
}

impl<V: Variant> fmt::Display for Position<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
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
        Some(if !self.pieces.king.any() {
            Outcome::win(seat(Side::Attackers), Reason::KingCaptured)
        } else if self.is_decided() {
            Outcome::win(seat(Side::Defenders), Reason::Escape)
        } else {
            match self.rules.blocked {
                Blocked::Draw => Outcome::draw(Reason::Blocked),
                Blocked::Loss => Outcome::win(seat(!self.side), Reason::Blocked),
            }
        })
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.targets().is_empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |_| self.targets().count(),
        )
    }

    #[inline]
    fn parse_move(&self, text: &str) -> Result<Move<V>, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.pieces.key(self.side)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, m: Move<V>) -> Pace {
        self.play(m)
    }
}

impl<V: Variant> Generator for Position<V> {
    type Choice = Move<V>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        visit: impl FnMut(Move<V>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.targets().try_for_each(visit)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move<V>> {
        self.targets().sample(rng, cpu)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, m: Move<V>) -> Move<V> {
        m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, m: Move<V>) -> Pace {
        Pace::progress_if(self.slide_and_capture(m).any())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_moves<T: Copy>(&self, list: &mut MoveList<T>, convert: impl Fn(Move<V>) -> T + Copy) {
        self.targets().push_moves(list, convert);
    }
}
