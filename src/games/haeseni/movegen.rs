//! Finding, testing and playing moves.

use core::{hint::select_unpredictable as select, ops::ControlFlow};

use super::{
    error::IllegalMove,
    moves::Move,
    position::Position,
    rules::{CIRCLE, HOME, LAST, ON_CIRCLE, PIECES, QUARTER, SIX},
};
use crate::{
    GameState, Outcome, Pace, ParseError, Reason, Rng, SeededRng, Turn,
    board::bits::Bits,
    cpu::Cpu,
    engine::{
        die,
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
        self.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.throw == 0 { Turn::Chance } else { self.side_to_move().into() }
    }

    #[inline]
    fn count_moves(&self) -> usize {
        if self.throw == 0 {
            if self.is_over() { 0 } else { SIX.into() }
        } else if self.must_enter() {
            1
        } else {
            self.movable().count().max(1) as usize
        }
    }

    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        match m {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            Move::Roll(_) if self.throw != 0 => Err(IllegalMove::AlreadyRolled),
            Move::Roll(throw) if die::FACES.contains(&throw) => Ok(()),
            Move::Roll(throw) => Err(IllegalMove::NoSuchRoll(throw)),
            _ if self.throw == 0 => Err(IllegalMove::MustRoll),
            Move::Enter => self.check_enter(),
            _ if self.must_enter() => Err(IllegalMove::MustEnter),
            Move::Advance(from) => self.check_advance(from),
            Move::Pass if self.unblocked() != 0 => Err(IllegalMove::MustMove),
            Move::Pass => Ok(()),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply_unchecked(&mut self, m: Move) {
        self.play(m);
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.own() == HOME
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::win(self.side_to_move(), Reason::Home))
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn key(&self) -> u64 {
        let [a, b, c, d] = self.pieces;
        key_of([a, b, c, d, u32::from_le_bytes([self.quarter, self.throw, self.passes, 0]).into()])
    }
}

impl Position {
    fn check_enter(&self) -> Result<(), IllegalMove> {
        if self.throw != SIX {
            Err(IllegalMove::NeedsSix)
        } else if !self.has_piece_out() {
            Err(IllegalMove::NoPieceOut)
        } else if self.own() & START != 0 {
            Err(IllegalMove::OwnPiece)
        } else {
            Ok(())
        }
    }

    fn check_advance(&self, from: u8) -> Result<(), IllegalMove> {
        if from > LAST || !self.own().has(from.into()) {
            Err(IllegalMove::NoPiece(from))
        } else if self.movable().has(from.into()) {
            Ok(())
        } else if self.unblocked().has(from.into()) {
            Err(IllegalMove::MustClearStart)
        } else if from + self.throw > LAST {
            Err(IllegalMove::PastHome)
        } else {
            Err(IllegalMove::OwnPiece)
        }
    }
}

/// The piece on its own start field.
const START: u64 = 1;
const FIELDS: u64 = ON_CIRCLE | HOME;

impl Position {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_piece_out(&self) -> bool {
        (self.own().count() as usize) < PIECES
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn must_enter(&self) -> bool {
        (self.throw == SIX) & self.has_piece_out() & (self.own() & START == 0)
    }

    /// The farthest home field that is free. A seat that has not won has one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn farthest_free(&self) -> u64 {
        1 << (!self.own() & HOME | 1).ilog2()
    }

    /// The pieces that have a field to go to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unblocked(&self) -> u64 {
        let own = self.own();
        let in_reach = FIELDS >> self.throw;
        let settling = if self.rules.overshoot { self.farthest_free() - 1 } else { 0 };
        own & (in_reach & !(own >> self.throw) | !in_reach & settling)
    }

    /// The pieces that the seat may choose among, unless it must enter one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn movable(&self) -> u64 {
        let unblocked = self.unblocked();
        select(self.has_piece_out() & (unblocked & START != 0), START, unblocked)
    }

    /// Where the throw takes an unblocked piece, or no field for no piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn landing(&self, piece: u64) -> u64 {
        let exact = piece << self.throw;
        select(exact <= FIELDS, exact, self.farthest_free())
    }

    /// Any move of a seat, with no branch to mispredict. A piece that enters comes `from` no field,
    /// and a pass also goes `to` none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift(&mut self, from: u64, to: u64) {
        let (quarter, own) = (usize::from(self.quarter), self.own() & !from | to);
        self.pieces[quarter % 4] = own;
        for ahead in 1..4 {
            // The field that was landed on, as the progress of a seat that starts farther on.
            let (met, behind) = (to & ON_CIRCLE, QUARTER * ahead);
            let met = (met >> behind | met << (CIRCLE - behind)) & ON_CIRCLE;
            self.pieces[(quarter + usize::from(ahead)) % 4] &= !met;
        }
        let tries_again =
            (to | own & ON_CIRCLE == 0) & (self.passes + 1 < self.rules.tries.count());
        self.passes = select(tries_again, self.passes + 1, 0);
        let next = self.quarter + self.rules.spacing();
        let next = select(next == self.rules.players * self.rules.spacing(), 0, next);
        self.quarter =
            select(tries_again | (self.throw == SIX) | (own == HOME), self.quarter, next);
        self.throw = 0;
    }

    /// A random piece that may advance, or none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn random_piece<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> u64 {
        let movable = select(self.must_enter(), 0, self.movable());
        1_u64.unbounded_shl(movable.nth(rng.below(movable.count()), cpu))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn random_throw<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<u8> {
        (!self.is_over()).then(|| die::roll(rng))
    }
}

impl Generator for Position {
    type Choice = Move;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.throw == 0 {
            if !self.is_over() {
                for throw in 1..SIX + 1 {
                    visit(Move::Roll(throw))?;
                }
            }
        } else if self.must_enter() {
            visit(Move::Enter)?;
        } else if self.movable() == 0 {
            visit(Move::Pass)?;
        } else {
            for from in self.movable().ones() {
                visit(Move::Advance(from as u8))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move> {
        if self.throw == 0 {
            return self.random_throw(rng).map(Move::Roll);
        }
        Some(match self.random_piece(rng, cpu) {
            0 if self.must_enter() => Move::Enter,
            0 => Move::Pass,
            piece => Move::Advance(piece.lowest() as u8),
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, m: Move) -> Move {
        m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, m: Move) -> Pace {
        match m {
            Move::Roll(throw) => self.throw = throw,
            Move::Enter => self.shift(0, START),
            Move::Advance(from) => {
                let piece = u64::bit(from.into());
                self.shift(piece, self.landing(piece));
            }
            Move::Pass => self.shift(0, 0),
        }
        Pace::Quiet
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_at_random(&mut self, rng: &mut SeededRng, cpu: Cpu) -> Option<Pace> {
        if self.throw == 0 {
            self.throw = self.random_throw(rng)?;
        } else {
            let piece = self.random_piece(rng, cpu);
            self.shift(piece, select(self.must_enter(), START, self.landing(piece)));
        }
        Some(Pace::Quiet)
    }
}
