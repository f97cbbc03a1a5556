//! A position of hnefatafl, with the captures and endings of that game.

use core::{fmt, ops::ControlFlow};

use super::{
    Cell, CellSet, IllegalMove, Move, Piece, Setup, SetupError, Side, fills,
    rules::{Perpetual, Rules, Size},
    seat,
};
use crate::{
    GameState, MoveList, Outcome, Pace, ParseError, PositionError, Reason, Rng, Turn,
    board::{CellBit, bits::Bits},
    cpu::{self, Cpu},
    engine::{
        Endings, Step,
        generator::{Generator, generated},
    },
    tafl::{
        Hnefatafl,
        bitboard::Widest,
        board::neighbours,
        movegen::{Pieces, Targets},
    },
};

/// A position of hnefatafl, with its rules. Play it through [`GameState`].
///
/// The loss by repetition needs the history, so only a [`Game`](crate::Game) finds it.
///
/// ```
/// use ludorum::{hnefatafl::Position, prelude::*};
///
/// let position = Position::new("size=13".parse()?)?;
/// assert_eq!(position.king(), Some("g7".parse()?));
/// assert_eq!(Position::default().count_moves(), 116);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pieces: Pieces<Hnefatafl>,
    side: Side,
    /// How the board has ended the game, unless by leaving no move. It is kept so that a fill runs only
    /// after a move that can have made a fort or a ring.
    ending: Option<Reason>,
    pub(super) rules: Rules,
}

impl Position {
    /// The position that `setup` shows. A board with no king is a game that the attackers have won.
    ///
    /// # Errors
    /// If the board is not of the rules' size, a piece is off it, there is a second king, or another piece
    /// stands on a square that is kept for the king.
    #[inline]
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        setup.validate(rules.size.grid()).map_err(PositionError::Invalid)?;
        Ok(Self::from_valid_setup(setup, rules))
    }

    #[inline]
    pub(super) fn from_valid_setup(setup: &Setup, rules: Rules) -> Self {
        let (pieces, side) = (setup.to_pieces(), setup.side_to_move());
        let mut position = Self { pieces, side, ending: None, rules };
        let [attackers, defenders] = Side::ALL.map(|side| position.pieces(side).bits());
        position.ending = position
            .defenders_win(attackers, defenders)
            .or_else(|| position.attackers_win(attackers, defenders, || true));
        position
    }

    /// This position as a [`Setup`], to edit.
    #[inline]
    pub fn to_setup(&self) -> Setup {
        Setup::from_pieces(&self.pieces, self.side, self.rules.size.grid())
    }

    /// The squares of the board, at this position's size.
    #[inline]
    pub const fn cells(&self) -> CellSet {
        CellSet::from_bits(self.rules.size.grid().squares)
    }

    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side
    }

    /// The squares of a side's pieces. The king is among the defenders'.
    #[inline]
    pub fn pieces(&self, side: Side) -> CellSet {
        CellSet::from_bits(if side == self.side { self.pieces.own } else { self.pieces.enemy })
    }

    /// Where the king stands, unless he has been captured.
    #[inline]
    pub fn king(&self) -> Option<Cell> {
        CellSet::from_bits(self.pieces.king).iter().next()
    }

    /// The piece on `cell`, if there is one.
    #[inline]
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.to_setup().piece_at(cell)
    }

    /// The squares of the pieces that `m` would capture: none if it is not legal.
    #[inline]
    pub fn captures(&self, m: Move) -> CellSet {
        match self.check_slide(m) {
            Ok(()) => CellSet::from_bits(self.clone().slide_and_capture(m)),
            Err(_) => CellSet::EMPTY,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets(&self) -> Targets<Hnefatafl> {
        if self.ending.is_some() {
            Targets::NONE
        } else {
            self.pieces.targets(self.rules.size.grid(), true)
        }
    }

    /// Tests one move, without asking whether the side to move has any.
    #[inline]
    fn check_slide(&self, m: Move) -> Result<(), IllegalMove> {
        match [m.from(), m.to()].into_iter().find(|&cell| !self.cells().contains(cell)) {
            _ if self.ending.is_some() => Err(IllegalMove::GameOver),
            Some(cell) => Err(IllegalMove::OffBoard(cell)),
            None => self.pieces.check(m, self.rules.size.grid(), true),
        }
    }

    /// Plays a legal move, and returns what it captured.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slide_and_capture(&mut self, m: Move) -> Widest {
        let grid = self.rules.size.grid();
        let mover = self.pieces.slide(m);
        let Pieces { own, enemy, king } = self.pieces;
        let mut victims = Widest::EMPTY;
        let touched = neighbours::<Hnefatafl>(mover) & enemy;
        if touched.any() {
            victims = self.pieces.trapped(mover, grid.restricted);
            if self.rules.shieldwall
                && (touched & grid.edge).any()
                && grid.edge.has(m.to().bit_index())
            {
                victims |= fills::shieldwalls(&self.pieces, mover, grid);
            }
            victims &= !king;
            if (touched & king & !grid.edge).any() && self.pieces.surrounds_king(grid) {
                victims |= king;
            }
        }
        self.pieces.end_turn(victims);

        // A piece stays within the region that it was in, so no move ends the game for the other side.
        self.ending = match self.side {
            Side::Attackers => self.attackers_win(
                own,
                enemy ^ victims,
                #[cfg_attr(not(debug_assertions), inline(always))]
                || victims.any() || fills::may_close_ring(own, mover),
            ),
            Side::Defenders => self.defenders_win(enemy ^ victims, own),
        };
        self.side = !self.side;
        victims
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn defenders_win(&self, attackers: Widest, defenders: Widest) -> Option<Reason> {
        let (grid, king) = (self.rules.size.grid(), self.pieces.king);
        if !(king & grid.edge).any() {
            None
        } else if (king & grid.escapes).any() {
            Some(Reason::Escape)
        } else {
            (self.rules.forts && fills::is_exit_fort(attackers, defenders, king, grid))
                .then_some(Reason::ExitFort)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn attackers_win(
        &self,
        attackers: Widest,
        defenders: Widest,
        may_be_encircled: impl FnOnce() -> bool,
    ) -> Option<Reason> {
        let grid = self.rules.size.grid();
        if !self.pieces.king.any() {
            Some(Reason::KingCaptured)
        } else if (defenders & grid.edge).any() || !may_be_encircled() {
            None
        } else {
            fills::is_encircled(attackers, defenders, grid).then_some(Reason::Encircled)
        }
    }
}

impl Setup {
    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        match self.size {
            11 => Size::Eleven,
            13 => Size::Thirteen,
            _ => Size::Fifteen,
        }
    }

    /// Sets the size of the board. A piece that is then off it is in no text, and no position may have it.
    #[inline]
    pub const fn set_size(&mut self, size: Size) {
        self.size = size.ranks();
    }
}

impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

impl Endings for Position {
    #[inline]
    fn repetition_loss(&self) -> Option<(u32, Outcome)> {
        let loss = Outcome::win(seat(Side::Attackers), Reason::Perpetual);
        (self.rules.perpetual == Perpetual::Loss).then_some((3, loss))
    }
}

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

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
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        self.check_slide(m).map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn is_legal(&self, m: Move) -> bool {
        self.check_slide(m).is_ok()
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.play(m);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = match self.ending {
            Some(reason @ (Reason::Escape | Reason::ExitFort)) => (Side::Defenders, reason),
            Some(reason) => (Side::Attackers, reason),
            None if self.is_over() => (!self.side, Reason::Blocked),
            None => return None,
        };
        Some(Outcome::win(seat(winner), reason))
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
    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.pieces.key(self.side)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, m: Move) -> Pace {
        self.play(m)
    }

    #[inline]
    fn endings_for_game(&self, _: &Step) -> Option<&dyn Endings> {
        Some(self)
    }
}

impl Generator for Position {
    type Choice = Move;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(&self, visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        self.targets().try_for_each(visit)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move> {
        self.targets().sample(rng, cpu)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, m: Move) -> Move {
        m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, m: Move) -> Pace {
        Pace::progress_if(self.slide_and_capture(m).any())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_moves<T: Copy>(&self, list: &mut MoveList<T>, convert: impl Fn(Move) -> T + Copy) {
        self.targets().push_moves(list, convert);
    }
}
