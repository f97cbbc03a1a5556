//! Testing one move, and finding the move that a record means.

use super::{Cell, IllegalMove, Move, Position};
use crate::GameState;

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

    pub(super) fn complete(&self, m: Move) -> Result<Move, IllegalMove> {
        match self.judge(m) {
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
    pub(super) fn explain(&self, m: Move, why: IllegalMove) -> IllegalMove {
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
    pub(super) fn judge(&self, m: Move) -> Result<u64, IllegalMove> {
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
            return self.judge_chain(m);
        }
        self.check_landing(from, (from, m.to()), self.empty())?;
        match self.first_hops() {
            0 => Ok(0),
            hops => Err(IllegalMove::MustCapture(self.a_hopper(hops))),
        }
    }

    /// The cell of a piece that can make one of `hops`.
    #[cold]
    fn a_hopper(&self, hops: u64) -> Cell {
        let mut hopper = 0;
        self.for_each_chain(hops, |chain, _| hopper = chain.from().bit());
        Cell::of_bit(hopper)
    }

    fn judge_chain(&self, m: Move) -> Result<u64, IllegalMove> {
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
