//! The score and the frame in progress, and what each report does to them.

use alloc::vec::Vec;

use super::{BALLS, IllegalMove, Move, Rules, SetupError};
use crate::{
    GameState, MoveList, Outcome, ParseError, Points, PositionError, Reason, Rng, Seat, Seats,
    Turn,
    engine::{
        key::key_of,
        pick,
        setup::{accessors, default_is_empty},
    },
    rulebook::check_rules,
    stakes::error::require,
};

const SIDES: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// An unchecked position, to edit and then give to [`Position::from_setup`].
///
/// ```
/// use ludorum::{bowles::{Position, Rules, Setup}, prelude::*};
///
/// let mut setup = Setup::empty();
/// setup.set_frame(7);
/// setup.set_score(Seat::SECOND, 11);
/// setup.set_balls_left(Seat::FIRST, 3);
/// setup.set_side_to_move(Seat::SECOND);
/// assert_eq!(Position::from_setup(&setup, Rules::default())?.to_string(), "7 0 0/11 3/4 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(super) scores: [u32; 2],
    pub(super) balls: [u8; 2],
    pub(super) frame: u32,
    pub(super) starter: Seat,
    pub(super) side_to_move: Seat,
    pub(super) out_of_frames: bool,
    /// A seat past the two sides that a setter was given, for validation to refuse.
    stranger: Option<Seat>,
}

impl Setup {
    /// The first frame, with no points scored and no ball bowled.
    pub const fn empty() -> Self {
        Self {
            scores: [0; 2],
            balls: [BALLS; 2],
            frame: 1,
            starter: Seat::FIRST,
            side_to_move: Seat::FIRST,
            out_of_frames: false,
            stranger: None,
        }
    }

    accessors! {
        /// The number of the frame, from 1.
        frame, set_frame: u32;
        /// The side that starts the frame.
        starter, set_starter: Seat;
        /// The side that bowls next or, when no ball is left, that scores.
        side_to_move, set_side_to_move: Seat;
        /// Whether the last frame that `rounds` allows has ended.
        out_of_frames, set_out_of_frames: bool;
    }

    /// A side's points.
    pub fn score(&self, side: Seat) -> u32 {
        self.scores.get(side.index()).copied().unwrap_or(0)
    }

    /// Sets [`score`](Self::score).
    pub fn set_score(&mut self, side: Seat, score: u32) {
        match self.scores.get_mut(side.index()) {
            Some(slot) => *slot = score,
            None => self.stranger = Some(side),
        }
    }

    /// How many balls a side has yet to bowl in this frame.
    pub fn balls_left(&self, side: Seat) -> u8 {
        self.balls.get(side.index()).copied().unwrap_or(0)
    }

    /// Sets [`balls_left`](Self::balls_left).
    pub fn set_balls_left(&mut self, side: Seat, balls: u8) {
        match self.balls.get_mut(side.index()) {
            Some(slot) => *slot = balls,
            None => self.stranger = Some(side),
        }
    }

    #[inline]
    fn check(&self, rules: Rules) -> Result<(), SetupError> {
        let first = if self.out_of_frames { rules.rounds } else { 1 };
        require((first..=rules.rounds).contains(&self.frame), SetupError::Frame)?;
        for seat in [self.starter, self.side_to_move].into_iter().chain(self.stranger) {
            require(seat.index() < 2, SetupError::NoSuchSeat(seat))?;
        }
        for side in SIDES {
            require(self.balls_left(side) <= BALLS, SetupError::TooManyBalls(side))?;
            require(self.score(side) <= 1_000_000, SetupError::TooManyPoints(side))?;
        }
        let can_move = self.balls_left(self.side_to_move) > 0 || self.balls == [0; 2];
        require(can_move, SetupError::NoBallLeft)
    }
}

default_is_empty!(Setup);

/// The score of a match of bowles, and the frame in progress.
///
/// ```
/// use ludorum::{bowles::{Move, Position}, prelude::*};
///
/// let mut position = Position::default();
/// position.apply(Move::Nearest(Some(Seat::FIRST)))?;
/// assert_eq!((position.side_to_move(), position.balls_left(Seat::FIRST)), (Seat::SECOND, 3));
/// # Ok::<(), ludorum::bowles::IllegalMove>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) state: Setup,
    pub(super) rules: Rules,
}

impl Position {
    /// Validates a set-up.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game.
    #[inline]
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check_rules::<Self>(rules)?;
        setup.check(rules).map_err(PositionError::Invalid)?;
        Ok(Self { state: setup.clone(), rules })
    }

    /// This position as a set-up.
    pub fn to_setup(&self) -> Setup {
        self.state.clone()
    }

    /// A side's points.
    pub fn score(&self, side: Seat) -> u32 {
        self.state.score(side)
    }

    /// The number of this frame, from 1. When the match is over, that of its last.
    pub const fn frame(&self) -> u32 {
        self.state.frame
    }

    /// The side that starts this frame.
    pub const fn starter(&self) -> Seat {
        self.state.starter
    }

    /// The side that bowls next or, when no ball is left, that scores.
    pub const fn side_to_move(&self) -> Seat {
        self.state.side_to_move
    }

    /// How many balls a side has yet to bowl in this frame.
    pub fn balls_left(&self, side: Seat) -> u8 {
        self.state.balls_left(side)
    }

    #[inline]
    fn has_bowled(&self, side: Seat) -> bool {
        side == self.side_to_move() || side.index() < 2 && self.state.balls[side.index()] < BALLS
    }

    #[inline]
    fn moves(&self) -> &'static [Move] {
        use Move::{Nearest, Score, Void};
        const REPORTS: &[Move] =
            &[Nearest(Some(Seat::FIRST)), Nearest(None), Void, Nearest(Some(Seat::SECOND))];
        if self.is_over() {
            &[]
        } else if self.state.balls == [0; 2] {
            &[Score(1), Score(2), Score(3), Score(4)]
        } else {
            let [first, second] = SIDES.map(|side| usize::from(self.has_bowled(side)));
            &REPORTS[1 - first..3 + second]
        }
    }

    fn end_frame(&mut self, next_starter: Seat) {
        self.state.out_of_frames = self.state.frame == self.rules.rounds;
        if !self.is_over() {
            let state = &mut self.state;
            (state.frame, state.balls) = (state.frame + 1, [BALLS; 2]);
            (state.starter, state.side_to_move) = (next_starter, next_starter);
        }
    }
}

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    crate::engine::scene_for_bot!();

    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.side_to_move().into()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        MoveList::mapped(self.moves(), |m| m)
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.moves().len()
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        require(!self.is_over(), IllegalMove::GameOver)?;
        match (m, self.state.balls == [0; 2]) {
            (Move::Score(1..=BALLS), true) | (Move::Void | Move::Nearest(None), false) => Ok(()),
            (Move::Score(points), true) => Err(IllegalMove::NoSuchScore(points)),
            (Move::Score(_), false) => Err(IllegalMove::BallsLeft),
            (_, true) => Err(IllegalMove::MustScore),
            (Move::Nearest(Some(side)), false) => {
                require(self.has_bowled(side), IllegalMove::HasNotBowled(side))
            }
        }
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        let (mover, state) = (self.state.side_to_move, &mut self.state);
        let other = |side: Seat| Seat::new(side.number() ^ 1);
        match m {
            Move::Score(points) => {
                state.scores[mover.index()] += u32::from(points);
                self.end_frame(mover);
            }
            Move::Void => self.end_frame(self.starter()),
            Move::Nearest(nearest) => {
                state.balls[mover.index()] -= 1;
                state.side_to_move = match (state.balls, nearest) {
                    ([0, 0], None) => return self.end_frame(self.starter()),
                    ([0, 0], Some(side)) => side,
                    ([0, _], _) => Seat::SECOND,
                    ([_, 0], _) => Seat::FIRST,
                    _ => nearest.map_or(mover, other),
                };
            }
        }
    }

    #[inline]
    fn is_over(&self) -> bool {
        let [first, second] = self.state.scores;
        self.state.out_of_frames || first.max(second) >= self.rules.target
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let [first, second] = self.state.scores;
        let winners = SIDES.into_iter().filter(|&side| self.score(side) == first.max(second));
        self.is_over().then(|| Outcome::win(winners.collect::<Seats>(), Reason::Score))
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        pick(self.moves(), rng)
    }

    fn scores(&self) -> Option<Vec<Points>> {
        Some(self.state.scores.map(|score| Points::new(score as i32)).into())
    }

    #[inline]
    fn key(&self) -> u64 {
        let Setup { scores, balls: [a, b], frame, starter, side_to_move, .. } = self.state;
        let turn = u32::from_le_bytes([a, b, starter.number(), side_to_move.number()]);
        key_of([scores[0], scores[1], frame, turn, self.is_over().into()].map(u64::from))
    }
}
