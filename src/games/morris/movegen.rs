//! The rules of play: generating, checking and making moves, and the end of the game.
//!
//! Every move that makes a mill has the same choice of pieces to take, so moves are counted and
//! sampled from their [`Targets`] without being listed.

use core::ops::ControlFlow;

use super::{
    board::{Cell, Gaps, POINTS, in_mills},
    error::IllegalMove,
    notation::{Move, NOWHERE},
    position::{Phase, Position, seat},
    rules::{Mills, Taking},
    targets::Targets,
};
use crate::{
    CellSet, GameState, Outcome, Pace, ParseError, Reason, Rng, SeededRng, Turn,
    board::bits::Bits,
    cpu::{self, Cpu},
    engine::{
        generator::{Generator, generated},
        key::key_of,
    },
};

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
        let checked = self.check_arrival(m).and_then(|()| self.check_taking(m));
        checked.map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = if self.enemy.is_beaten() {
            (self.side, Reason::TwoLeft)
        } else if self.own.is_beaten() {
            (!self.side, Reason::TwoLeft)
        } else if self.has_move() {
            return None;
        } else {
            (!self.side, Reason::Blocked)
        };
        Some(Outcome::win(seat(winner), reason))
    }

    #[inline]
    fn is_over(&self) -> bool {
        !self.has_move()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |_| self.count_targets(),
        )
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        key_of([self.own.word(), self.enemy.word(), self.side as u64])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, m: Move) -> Pace {
        self.play(m)
    }
}

impl Position {
    /// The point of the piece that `m` would take: none if it is not legal.
    pub fn captures(&self, m: Move) -> CellSet<Cell> {
        m.capture().filter(|_| self.is_legal(m)).into_iter().collect()
    }

    /// The pieces from which `m` may choose one to take, whichever it names now.
    ///
    /// There are none unless its piece may go where it does, and makes a mill there. A front end
    /// asks this when a piece is dropped, and then finishes the move with [`Move::with_capture`].
    ///
    /// ```
    /// use ludorum::nine_mens_morris::Position;
    ///
    /// let position: Position = "b1b/3/3/6/1w1/3/1w1 w 7 7".parse()?;
    /// assert_eq!(position.takeable("d2".parse()?).len(), 2);
    /// assert!(position.takeable("b2".parse()?).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn takeable(&self, m: Move) -> CellSet<Cell> {
        let mills = self.check_arrival(m).is_ok() && self.completes_line(m);
        CellSet::from_bits(if mills { self.takeable_points() } else { 0 })
    }

    /// Whether the piece of `m` would complete a line where it stops.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn completes_line(&self, m: Move) -> bool {
        Gaps::of(self.own.placed() & !u32::bit(m.from.into())).all().has(m.to.into())
    }

    /// Tests the placing or moving of the piece, whatever the move takes.
    #[inline]
    fn check_arrival(&self, m: Move) -> Result<(), IllegalMove> {
        let phase = self.phase(self.side);
        match m.from() {
            _ if self.is_decided() => Err(IllegalMove::GameOver),
            None if phase != Phase::Placing => Err(IllegalMove::NothingToPlace),
            Some(_) if phase == Phase::Placing => Err(IllegalMove::MustPlace),
            Some(from) if self.enemy.placed().has(m.from.into()) => {
                Err(IllegalMove::NotYourPiece(from))
            }
            Some(from) if !self.own.placed().has(m.from.into()) => Err(IllegalMove::NoPiece(from)),
            _ if !self.empty_points().has(m.to.into()) => Err(IllegalMove::Occupied(m.to())),
            Some(from) if phase == Phase::Moving && !from.neighbours().contains(m.to()) => {
                Err(IllegalMove::Unreachable { from, to: m.to() })
            }
            _ => Ok(()),
        }
    }

    /// Tests what a move takes, given that its piece may go where it does.
    #[inline]
    fn check_taking(&self, m: Move) -> Result<(), IllegalMove> {
        match (self.completes_line(m), m.capture()) {
            (false, None) => Ok(()),
            (false, Some(_)) => Err(IllegalMove::NoMill),
            (true, _) if self.takings().has(m.taken.into()) => Ok(()),
            (true, None) => Err(IllegalMove::MustTake),
            (true, Some(cell)) if self.enemy.placed().has(m.taken.into()) => {
                Err(IllegalMove::InMill(cell))
            }
            (true, Some(cell)) => Err(IllegalMove::NothingToTake(cell)),
        }
    }
}

/// Evaluates `$work` with the position's [`Targets`], compiled once for each phase so that lanes
/// which the phase leaves empty cost nothing. It is `$over` if a side is beaten.
macro_rules! by_phase {
    ($position:ident, $over:expr, |$targets:ident| $work:expr) => {{
        let (own, empty) = ($position.own.placed(), $position.empty_points());
        if $position.is_decided() {
            $over
        } else if $position.own.in_hand() > 0 {
            let $targets = Targets::placements(own, empty);
            $work
        } else if $position.flies($position.own) {
            let $targets = Targets::flights(own, empty);
            $work
        } else {
            let $targets = Targets::slides(own, empty);
            $work
        }
    }};
}

impl Position {
    /// Whether a side has too few pieces to play on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_decided(&self) -> bool {
        self.own.is_beaten() || self.enemy.is_beaten()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty_points(&self) -> u32 {
        POINTS & !(self.own.placed() | self.enemy.placed())
    }

    /// The enemy pieces that a mill may take.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn takeable_points(&self) -> u32 {
        let loose = self.enemy.placed() & !in_mills(self.enemy.placed());
        if loose == 0 && self.rules.mills == Mills::Breakable { self.enemy.placed() } else { loose }
    }

    /// The ways to finish a mill: a bit for each piece it may take, and [`NOWHERE`] if it may take none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn takings(&self) -> u32 {
        let takeable = self.takeable_points();
        takeable | u32::from(takeable == 0 || self.rules.taking == Taking::May) << NOWHERE
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_targets(&self) -> usize {
        let takings = self.takings().count();
        by_phase!(self, 0, |moves| moves.quiet.count() + moves.milling.count() * takings) as usize
    }

    #[inline]
    fn has_move(&self) -> bool {
        by_phase!(self, false, |moves| (moves.quiet | moves.milling).any())
    }

    /// A uniformly random move, as its bit in `moves` and the index of the piece that it takes.
    ///
    /// Most samples make no mill and need not know which enemy pieces are safe, so each mill first
    /// gets a ticket for every way there could be to finish it. A ticket that proves blank is
    /// replaced by an exact sample, which keeps the odds even.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample_from<R: Rng + ?Sized>(
        &self,
        moves: Targets,
        rng: &mut R,
        cpu: Cpu,
    ) -> Option<(u32, u8)> {
        let (quiet, mills) = (moves.quiet.count(), moves.milling.count());
        let most_takings = self.enemy.total() + u32::from(self.rules.taking == Taking::May);
        let mut ticket = rng.below(quiet + mills * most_takings);
        if ticket >= quiet {
            let takings = self.takings();
            let total = quiet + mills * takings.count();
            if total == 0 {
                return None;
            } else if ticket >= total {
                ticket = rng.below(total);
            }
            if let Some(rest) = ticket.checked_sub(quiet) {
                let taken = takings.nth(rest / mills, cpu) as u8;
                return Some((moves.nth(moves.milling, rest % mills, cpu), taken));
            }
        }
        Some((moves.nth(moves.quiet, ticket, cpu), NOWHERE))
    }

    /// Plays the move that fills or empties `points`, and takes the piece at `taken`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift(&mut self, points: u32, taken: u8) -> Pace {
        let pace = Pace::progress_if(self.own.in_hand() > 0 || taken != NOWHERE);
        let enemy = if taken == NOWHERE { self.enemy } else { self.enemy.without(taken) };
        (self.own, self.enemy, self.side) = (enemy, self.own.moved(points), !self.side);
        pace
    }
}

impl Generator for Position {
    type Choice = Move;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let moves = by_phase!(self, return ControlFlow::Continue(()), |moves| moves);
        for index in moves.quiet.ones() {
            visit(moves.at(index, NOWHERE))?;
        }
        for index in moves.milling.ones() {
            for taken in self.takings().ones() {
                visit(moves.at(index, taken as u8))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move> {
        by_phase!(self, None, |moves| {
            let (index, taken) = self.sample_from(moves, rng, cpu)?;
            Some(moves.at(index, taken))
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, m: Move) -> Move {
        m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, m: Move) -> Pace {
        self.shift((u32::bit(m.from.into()) | u32::bit(m.to.into())) & POINTS, m.taken)
    }

    /// Plays the move that it samples without spelling it out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_at_random(&mut self, rng: &mut SeededRng, cpu: Cpu) -> Option<Pace> {
        by_phase!(self, None, |moves| {
            let (index, taken) = self.sample_from(moves, rng, cpu)?;
            Some(self.shift(moves.points(index), taken))
        })
    }
}
