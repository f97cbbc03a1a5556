//! Finding, testing and playing moves.

use core::ops::ControlFlow;

use super::{Captures, Cell, IllegalMove, Move, Position, seat};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Rng, Turn,
    board::bits::Bits,
    cpu::Cpu,
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
    games::lined::{
        board::{self, Lined, hopped},
        moves::{Action, check_travel},
    },
};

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
        self.checked_captures(m)
            .map(drop)
            .map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.play(self.choice_of(m))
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

    #[cfg_attr(not(debug_assertions), inline(always))]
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

impl Position {
    /// The piece that `m` takes, if it is legal.
    #[inline]
    pub(super) fn checked_captures(&self, m: Move) -> Result<u64, IllegalMove> {
        let forced = self.rules.captures == Captures::Forced;
        match m.0 {
            _ if self.ours == 0 || self.theirs == 0 => Err(IllegalMove::GameOver),
            Action::Travel(from, to) => {
                let taken = check_travel((from, to), (self.ours, self.theirs), self.chain)?;
                if forced && taken == 0 && self.hoppers() != 0 {
                    return Err(IllegalMove::MustCapture(Cell::of_bit(self.hoppers())));
                }
                Ok(taken)
            }
            Action::Stop => match self.chain() {
                None => Err(IllegalMove::NoChain),
                Some(hopper) if forced => Err(IllegalMove::MustCapture(hopper)),
                Some(_) => Ok(0),
            },
            Action::Huff(point) if self.marks().contains(point) => Ok(point.bit()),
            Action::Huff(point) => Err(IllegalMove::NotMarked(point)),
            Action::Place(_) => Err(IllegalMove::NothingToPlace),
        }
    }
}

/// A move as the points that it changes, which is quicker to find and to play than a [`Move`].
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Step(u64),
    Hop(u64),
    /// The piece that stops its chain, or else the one that is huffed.
    Single(u64),
}

/// Every legal move.
#[derive(Clone, Copy)]
struct Choices {
    /// As links.
    steps: u64,
    /// As links.
    hops: u64,
    /// As points.
    singles: u64,
}

impl Choices {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_empty(self) -> bool {
        self.steps | self.hops | self.singles == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(self) -> u32 {
        self.steps.count() + self.hops.count() + self.singles.count()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each(self, mut visit: impl FnMut(Choice) -> ControlFlow<()>) -> ControlFlow<()> {
        for link in self.steps.ones() {
            visit(Choice::Step(Cell::LINES.step_points(link)))?;
        }
        for link in self.hops.ones() {
            visit(Choice::Hop(Cell::LINES.hop_points(link)))?;
        }
        for point in self.singles.ones() {
            visit(Choice::Single(u64::bit(point)))?;
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(self, rng: &mut R, cpu: Cpu) -> Option<Choice> {
        let ticket = rng.below(self.count());
        let Some(ticket) = ticket.checked_sub(self.steps.count()) else {
            return Some(Choice::Step(Cell::LINES.step_points(self.steps.nth(ticket, cpu))));
        };
        let Some(ticket) = ticket.checked_sub(self.hops.count()) else {
            return Some(Choice::Hop(Cell::LINES.hop_points(self.hops.nth(ticket, cpu))));
        };
        (self.singles != 0).then(|| Choice::Single(u64::bit(self.singles.nth(ticket, cpu))))
    }
}

impl Position {
    /// It has bits off the board too, to which no line leads.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty(&self) -> u64 {
        !(self.ours | self.theirs)
    }

    /// The pieces of the side to move that can hop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hoppers(&self) -> u64 {
        Cell::LINES.hoppers(self.ours, self.theirs, self.empty())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choices(&self) -> Choices {
        let forced = self.rules.captures == Captures::Forced;
        if self.ours == 0 || self.theirs == 0 {
            Choices { steps: 0, hops: 0, singles: 0 }
        } else if self.chain != 0 {
            let hops = board::hops::<Cell>(self.chain, self.theirs, self.empty());
            Choices { steps: 0, hops, singles: if forced { 0 } else { self.chain } }
        } else {
            let hops = board::hops::<Cell>(self.ours, self.theirs, self.empty());
            let steps = board::steps::<Cell>(self.ours, self.empty());
            Choices {
                steps: if forced && hops != 0 { 0 } else { steps },
                hops,
                singles: self.marks,
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choice_of(&self, m: Move) -> Choice {
        match m.0 {
            Action::Travel(from, to) => match hopped(from, to) {
                0 => Choice::Step(from.bit() | to.bit()),
                over => Choice::Hop(from.bit() | over | to.bit()),
            },
            Action::Huff(point) | Action::Place(point) => Choice::Single(point.bit()),
            Action::Stop => Choice::Single(self.chain),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_turn(&mut self, marks: u64) {
        (self.ours, self.theirs) = (self.theirs, self.ours);
        (self.side, self.chain, self.marks) = (!self.side, 0, marks);
    }
}

impl Generator for Position {
    type Choice = Choice;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(&self, visit: impl FnMut(Choice) -> ControlFlow<()>) -> ControlFlow<()> {
        self.choices().try_for_each(visit)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Choice> {
        self.choices().sample(rng, cpu)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, choice: Choice) -> Move {
        match choice {
            Choice::Step(points) => Move::between(points, self.ours),
            Choice::Hop(points) => Move::between(points & !self.theirs, self.ours),
            Choice::Single(_) if self.chain != 0 => Move::STOP,
            Choice::Single(point) => Move::huff(Cell::of_bit(point)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, choice: Choice) -> Pace {
        match choice {
            Choice::Step(points) => {
                let hoppers = self.hoppers();
                self.ours ^= points;
                self.end_turn(if hoppers & points == 0 { hoppers } else { hoppers ^ points });
                Pace::Quiet
            }
            Choice::Hop(points) => {
                let landing = points & self.empty();
                self.ours ^= points & !self.theirs;
                self.theirs &= !points;
                if Cell::LINES.victims(landing, self.theirs, self.empty()) == 0 {
                    self.end_turn(0);
                } else {
                    (self.chain, self.marks) = (landing, 0);
                }
                Pace::Progress
            }
            Choice::Single(hopper) if self.chain != 0 => {
                self.end_turn(hopper);
                Pace::Quiet
            }
            Choice::Single(huffed) => {
                self.theirs &= !huffed;
                self.marks = 0;
                Pace::Progress
            }
        }
    }
}
