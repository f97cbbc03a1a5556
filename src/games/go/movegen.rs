//! Which moves are legal, and how they are played and drawn.

use alloc::vec::Vec;

use super::{
    Cell, CellSet, IllegalMove, Move, Position, board::flip_bit, cell::touching,
    position::PASSES_TO_END, seat,
};
use crate::{
    Color, GameState, MoveList, Outcome, Pace, ParseError, Points, Reason, Rng, Turn,
    board::bits::Bits,
    cpu,
    engine::{key::key_of, pick},
};

/// How many empty points `playout_move` tries before it works out which of them would do.
const BLIND_DRAWS: u32 = 8;

impl Position {
    /// Where the side on turn may put a stone, in a game that is not over.
    #[inline(always)]
    fn playable(&self) -> CellSet {
        let empty = self.board.empty();
        // Only a point with no empty neighbour can be suicide, and there are few of those.
        let enclosed = empty - touching(empty, empty);
        let mut playable = empty.bits();
        if !enclosed.is_empty() {
            for (index, word) in enclosed.bits().0.into_iter().enumerate() {
                let mut barred = 0;
                for bit in word.ones() {
                    barred |= u64::from(!self.admits(Cell(64 * index as u16 + bit as u16))) << bit;
                }
                playable.0[index] ^= barred;
            }
        }
        if playable.has(self.ko.0.into()) {
            flip_bit(&mut playable, self.ko.0.into());
        }
        CellSet::from_bits(playable)
    }

    /// The legal move whose index `choose` gives, once told how many there are. The game is not over.
    fn choose_move(&self, choose: &mut dyn FnMut(u32) -> u32) -> Move {
        cpu::tuned(
            #[inline(always)]
            |cpu| {
                let points = self.playable().bits();
                let index = choose(points.count() + u32::from(self.may_pass()));
                if index < points.count() {
                    Cell(points.nth(index, cpu) as u16).into()
                } else {
                    Move::PASS
                }
            },
        )
    }

    #[inline(always)]
    const fn may_pass(&self) -> bool {
        self.stones_to_place == 0
    }

    #[inline(always)]
    fn admits(&self, cell: Cell) -> bool {
        self.board.supports(cell, self.side, self.rules.suicide) != 0
    }

    /// Whether a playout may put a stone on this empty point.
    #[inline(always)]
    fn suits_playout(&self, cell: Cell) -> bool {
        let (board, side) = (&self.board, self.side);
        if cell == self.ko || board.has_empty_neighbour(cell) {
            return cell != self.ko;
        }
        // Whether an enclosed point is one side's eye or the other's is a coin toss, so one branch
        // refuses both.
        board.supports(cell, side, self.rules.suicide) & board.unless_eye(cell, side) != 0
    }

    #[inline(always)]
    pub(super) fn check_empty(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.board.is_empty(cell) {
            Ok(())
        } else if self.cells().contains(cell) {
            Err(IllegalMove::Occupied(cell))
        } else {
            Err(IllegalMove::NoSuchCell(cell))
        }
    }

    /// Black stays on turn until its last free handicap stone is down.
    #[inline(always)]
    pub(super) const fn side_after_stone(&self) -> Color {
        if self.stones_to_place > 1 { self.side } else { self.side.other() }
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell) {
        let side = self.side;
        self.ko = Cell::NOWHERE;
        if let Some(taken) = self.board.place(cell, side) {
            self.take_prisoners(side, taken.enemies);
            self.take_prisoners(!side, taken.own);
            self.ko = taken.ko.unwrap_or(Cell::NOWHERE);
        }
        self.passes = 0;
        self.side = self.side_after_stone();
        self.stones_to_place = self.stones_to_place.saturating_sub(1);
    }

    #[inline(always)]
    fn pass(&mut self) {
        self.ko = Cell::NOWHERE;
        self.passes = PASSES_TO_END.min(self.passes + 1);
        self.side = !self.side;
    }

    #[inline(always)]
    fn take_prisoners(&mut self, side: Color, count: u32) {
        self.prisoners[side as usize] = self.prisoners(side).saturating_add(count);
    }
}

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    #[inline]
    fn seat_count(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        seat(self.side).into()
    }

    fn legal_moves(&self) -> MoveList<Move> {
        MoveList::build(
            #[inline(always)]
            |moves, _| {
                if self.is_over() {
                    return;
                }
                for (index, mut word) in self.playable().bits().0.into_iter().enumerate() {
                    moves.push_many(word.count() as usize, || {
                        let bit = word.lowest();
                        word = word.without_lowest();
                        Move::place(Cell(64 * index as u16 + bit as u16))
                    });
                }
                if self.may_pass() {
                    moves.push(Move::PASS);
                }
            },
        )
    }

    fn count_moves(&self) -> usize {
        if self.is_over() {
            return 0;
        }
        cpu::tuned(
            #[inline(always)]
            |_| self.playable().len() + usize::from(self.may_pass()),
        )
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let Some(cell) = m.to() else {
            return if self.may_pass() { Ok(()) } else { Err(IllegalMove::MustPlace) };
        };
        self.check_empty(cell)?;
        if cell == self.ko {
            Err(IllegalMove::Ko(cell))
        } else if self.admits(cell) {
            Ok(())
        } else {
            Err(IllegalMove::Suicide(cell))
        }
    }

    fn apply_unchecked(&mut self, m: Move) {
        match m.to() {
            Some(cell) if self.board.is_empty(cell) => self.place(cell),
            // A stone on a stone, or off the board, would knot the lists and make later calls loop for ever.
            Some(_) => {}
            None => self.pass(),
        }
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.apply_unchecked(m);
        Pace::progress_if(!m.is_pass())
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        self.passes >= PASSES_TO_END
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.score().winner() {
            Some(side) => Outcome::win(seat(side), Reason::Score),
            None => Outcome::draw(Reason::Score),
        })
    }

    fn scores(&self) -> Option<Vec<Points>> {
        Some(self.score().totals().into())
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        (!self.is_over()).then(|| self.choose_move(&mut |count| rng.below(count)))
    }

    /// A uniformly random legal stone that fills no [eye](Position::is_eye) of the mover's, or else a pass.
    #[inline]
    fn playout_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        if self.is_over() {
            return None;
        }
        for _ in 0..BLIND_DRAWS {
            let cell = self.board.nth_empty(rng.below(self.board.empty_count()));
            if self.suits_playout(cell) {
                return Some(cell.into());
            }
        }
        let empties = (0..self.board.empty_count()).map(|n| self.board.nth_empty(n));
        let moves: MoveList<Cell> = empties.filter(|&cell| self.suits_playout(cell)).collect();
        Some(pick(&moves, rng).map_or(Move::PASS, Move::place))
    }

    #[inline(always)]
    fn playout_step<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Option<Pace> {
        if self.is_over() {
            return None;
        }
        // Drawing without replacement is exactly uniform over the points that suit. Scanning on
        // from a random point is not: it favours those that follow a run of eyes.
        let mut left = self.board.empty_count();
        while left > 0 {
            let drawn = rng.below(left);
            let cell = self.board.nth_empty(drawn);
            if self.suits_playout(cell) {
                self.place(cell);
                return Some(Pace::Progress);
            }
            left -= 1;
            self.board.swap_empties(drawn, left);
        }
        self.pass();
        Some(Pace::Quiet)
    }

    fn key(&self) -> u64 {
        let [white, black] = self.prisoners.map(u64::from);
        let small =
            [self.ko.0, self.passes.into(), self.stones_to_place.into(), self.size().into()];
        let small = small.into_iter().fold(0, |word, field| word << 16 | u64::from(field));
        key_of([self.layout().with_side(self.side).key(), white << 32 | black, small])
    }

    #[inline]
    fn superko_key(&self) -> Option<u64> {
        self.superko_layout().map(|layout| layout.key())
    }

    #[inline]
    fn superko_key_after(&self, m: Move) -> Option<u64> {
        self.superko_layout_after(m.to()?).map(|layout| layout.key())
    }

    fn check_superko(&self, m: Move, earlier: &Self) -> Result<(), IllegalMove> {
        let repeats = |&cell: &Cell| {
            self.superko_layout_after(cell)
                .is_some_and(|after| Some(after) == earlier.superko_layout())
        };
        m.to().filter(repeats).map_or(Ok(()), |cell| Err(IllegalMove::Superko(cell)))
    }
}
