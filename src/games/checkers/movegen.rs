//! Finding, testing and playing moves.

use core::ops::ControlFlow;

use super::{
    board::{BOARD, Cell, far_row},
    diagonals::{Hopper, Movers, hop_cells, step_ends},
    error::IllegalMove,
    moves::Move,
    position::{Position, seat},
};
use crate::{
    Color, GameState, Limits, MoveList, Outcome, Pace, ParseError, Reason, Rng, Turn,
    board::bits::Bits,
    cpu::Cpu,
    engine::{
        generator::{Generator, generated},
        key::key_of,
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
        self.checked_captures(m).map(drop).map_err(|why| self.explain(m, why))
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.shift(m.from().bit(), m.to().bit(), m.hopped())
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

    #[cfg_attr(not(debug_assertions), inline(always))]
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

impl Position {
    /// The one legal move that visits exactly `cells` or, given only two, starts and ends on them.
    ///
    /// Records often leave out the middle of a chain. [`parse_move`](GameState::parse_move) reads
    /// such text in the same way.
    ///
    /// ```
    /// use ludorum::checkers::Position;
    ///
    /// let position: Position = "B:W14,23,29:B9".parse()?;
    /// assert_eq!(position.find_move(&["9".parse()?, "27".parse()?])?.to_string(), "9x18x27");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`IllegalMove::Ambiguous`] if several chains have these ends, and otherwise why no move does.
    pub fn find_move(&self, cells: &[Cell]) -> Result<Move, IllegalMove> {
        self.complete(Move::from_route(cells).ok_or(IllegalMove::NoRoute)?)
    }

    fn complete(&self, m: Move) -> Result<Move, IllegalMove> {
        match self.checked_captures(m) {
            Ok(_) => Ok(m),
            Err(why) => match self.chains_with_ends_of(m) {
                (1, whole) => Ok(whole),
                _ => Err(self.explain(m, why)),
            },
        }
    }

    /// How many legal chains `m` could be short for, and the last of them.
    fn chains_with_ends_of(&self, m: Move) -> (u32, Move) {
        let mut found = (0, m);
        self.for_each_chain(self.first_hops(), |chain, _| {
            if Move::new(chain.from(), chain.to()) == m {
                found = (found.0 + 1, chain);
            }
        });
        found
    }

    /// The most helpful reason for refusing `m`, given the first that was found.
    #[cold]
    fn explain(&self, m: Move, why: IllegalMove) -> IllegalMove {
        if self.is_over() {
            IllegalMove::GameOver
        } else if self.chains_with_ends_of(m).0 > 1 && !matches!(why, IllegalMove::Unfinished(_)) {
            IllegalMove::Ambiguous(m.from(), m.to())
        } else {
            why
        }
    }

    /// The pieces that `m` takes, if it is legal.
    #[inline]
    pub(super) fn checked_captures(&self, m: Move) -> Result<u64, IllegalMove> {
        let from = m.from();
        if self.ours & from.bit() == 0 {
            let theirs = self.theirs & from.bit() != 0;
            return Err(if theirs {
                IllegalMove::NotYourPiece(from)
            } else {
                IllegalMove::NoPiece(from)
            });
        }
        if m.is_capture() {
            return self.check_chain(m);
        }
        self.check_landing(from, (from, m.to()), self.empty())?;
        match self.first_hops() {
            0 => Ok(0),
            hops => Err(IllegalMove::MustCapture(self.a_hopper(hops))),
        }
    }

    /// The square of a piece that can make one of `hops`.
    #[cold]
    fn a_hopper(&self, hops: u64) -> Cell {
        let mut hopper = 0;
        self.for_each_chain(hops, |chain, _| hopper = chain.from().bit());
        Cell::of_bit(hopper)
    }

    fn check_chain(&self, m: Move) -> Result<u64, IllegalMove> {
        let hopper = self.hopper(m.from().bit());
        let (mut at, mut taken) = (m.from(), 0);
        for leg in 0..=m.stop_count() {
            let to = m.landing(leg);
            let over = at.hopped_toward(to).ok_or(IllegalMove::Unreachable { from: at, to })?;
            self.check_landing(m.from(), (at, to), hopper.empty)?;
            if self.theirs & !taken & over.bit() == 0 {
                return Err(IllegalMove::NothingToHop(over));
            }
            (at, taken) = (to, taken | over.bit());
        }
        match hopper.hops_from(at.bit(), taken) {
            0 => Ok(taken),
            _ => Err(IllegalMove::Unfinished(at)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check_landing(
        &self,
        piece: Cell,
        (at, to): (Cell, Cell),
        empty: u64,
    ) -> Result<(), IllegalMove> {
        let movers = self.movers();
        if (if to > at { movers.rising } else { movers.falling }) & piece.bit() == 0 {
            Err(IllegalMove::Backward)
        } else if empty & to.bit() == 0 {
            Err(IllegalMove::Occupied(to))
        } else {
            Ok(())
        }
    }
}

impl Position {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty(&self) -> u64 {
        BOARD ^ (self.ours | self.theirs)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn movers(&self) -> Movers {
        let black = u64::from(self.side == Color::Black).wrapping_neg();
        Movers {
            rising: self.ours & (self.kings | black),
            falling: self.ours & (self.kings | !black),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn steps(&self) -> u64 {
        self.movers().steps(self.empty())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first_hops(&self) -> u64 {
        self.movers().hops(self.theirs, self.empty())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hopper(&self, from: u64) -> Hopper {
        let all_if = |movers: u64| u64::from(movers & from != 0).wrapping_neg();
        let Movers { rising, falling } = self.movers();
        Hopper {
            ways: Movers { rising: all_if(rising), falling: all_if(falling) },
            enemies: self.theirs,
            empty: self.empty() | from,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step_at(&self, index: u32) -> Choice {
        let ends = step_ends(index);
        let (from, to) = (ends & self.ours, ends & !self.ours);
        Choice { m: Move::of_bits(from, to), from, to, taken: 0 }
    }

    /// Moves the piece on `from` to `to`, which may be the same square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift(&mut self, from: u64, to: u64, taken: u64) -> Pace {
        // A man never enters its own home row, so either end of the board crowns it.
        const CROWNING: u64 = far_row(Color::White) | far_row(Color::Black);
        let is_king = self.kings & from != 0;
        let crowned = to & (CROWNING | u64::from(is_king).wrapping_neg());
        *self = Self {
            ours: self.theirs & !taken,
            theirs: self.ours ^ from ^ to,
            kings: self.kings & !(from | taken) | crowned,
            side: !self.side,
        };
        Pace::progress_if(!is_king | (taken != 0))
    }

    /// Visits each whole chain that starts with one of `hops`, with the pieces that it takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_chain(
        &self,
        hops: u64,
        mut visit: impl FnMut(Move, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for index in hops.ones() {
            let (ends, over) = hop_cells(index);
            let (from, to) = (ends & self.ours, ends & !self.ours);
            let (m, hopper) = (Move::of_bits(from, to), self.hopper(from));
            match hopper.hops_from(to, over) {
                0 => visit(m, over)?,
                hops => hopper.finish(m, over, hops, &mut visit)?,
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_chain(&self, hops: u64, mut visit: impl FnMut(Move, u64)) {
        let _ = self.try_for_each_chain(
            hops,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |m, taken| {
                visit(m, taken);
                ControlFlow::Continue(())
            },
        );
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_chains(&self, hops: u64) -> u32 {
        let mut count = 0;
        self.for_each_chain(hops, |_, _| count += 1);
        count
    }
}

/// A legal move, with the bitboards that playing it needs so that it is never unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    m: Move,
    from: u64,
    to: u64,
    taken: u64,
}

impl Choice {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn chain(m: Move, taken: u64) -> Self {
        Self { m, from: m.from().bit(), to: m.to().bit(), taken }
    }
}

impl Move {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of_bits(from: u64, to: u64) -> Self {
        Self::new(Cell::of_bit(from), Cell::of_bit(to))
    }
}

impl Generator for Position {
    type Choice = Choice;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        mut visit: impl FnMut(Choice) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self.first_hops() {
            0 => {
                for index in self.steps().ones() {
                    visit(self.step_at(index))?;
                }
            }
            hops => self.try_for_each_chain(
                hops,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |m, taken| visit(Choice::chain(m, taken)),
            )?,
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Choice> {
        let hops = self.first_hops();
        if hops != 0 {
            // Each chain in turn replaces the choice with a fair chance, so a lone one needs no random number.
            let (mut chosen, mut count) = (None, 0);
            self.for_each_chain(hops, |m, taken| {
                count += 1;
                if count == 1 || rng.below(count) == 0 {
                    chosen = Some((m, taken));
                }
            });
            return chosen.map(|(m, taken)| Choice::chain(m, taken));
        }
        let steps = self.steps();
        if steps == 0 {
            return None;
        }
        Some(self.step_at(steps.nth(rng.below(steps.count()), cpu)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, choice: Choice) -> Move {
        choice.m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, Choice { from, to, taken, .. }: Choice) -> Pace {
        self.shift(from, to, taken)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_moves<T: Copy>(&self, list: &mut MoveList<T>, convert: impl Fn(Move) -> T + Copy) {
        match self.first_hops() {
            0 => {
                let mut steps = self.steps();
                list.push_many(steps.count() as usize, || {
                    let step = self.step_at(steps.lowest());
                    steps = steps.without_lowest();
                    convert(step.m)
                });
            }
            hops => self.for_each_chain(hops, |m, _| list.push(convert(m))),
        }
    }
}
