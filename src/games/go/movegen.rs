//! Which moves are legal, and how they are played.

use alloc::vec::Vec;

use super::{
    Cell, CellSet, IllegalMove, Move, Position, board::flip_bit, cell::touching,
    position::PASSES_TO_END, seat,
};
use crate::{
    Color, GameState, MoveList, Outcome, Pace, ParseError, Points, Rng, Turn,
    board::bits::Bits,
    cpu,
    engine::{Endings, Step, key::key_of},
};

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    crate::engine::scene_for_bot!();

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
            #[cfg_attr(not(debug_assertions), inline(always))]
            |moves, _| {
                if self.is_over() {
                    return;
                }
                for (index, mut word) in self.legal_points().bits().0.into_iter().enumerate() {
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
            #[cfg_attr(not(debug_assertions), inline(always))]
            |_| self.legal_points().len() + usize::from(self.may_pass()),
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
        } else if self.is_not_suicide(cell) {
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_over(&self) -> bool {
        self.passes >= PASSES_TO_END
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.score().outcome())
    }

    #[inline]
    fn endings_for_game(&self, _: &Step) -> Option<&dyn Endings> {
        Some(self)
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
        self.sample_playout_move(rng)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn playout_step<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Option<Pace> {
        self.play_random_move(rng)
    }

    #[inline]
    fn is_playout_move_for_bot(&self, m: Move, _: &Step) -> bool {
        let suits = |cell| self.board.is_empty(cell) && self.suits_playout(cell);
        !self.is_over() && m.to().is_some_and(suits)
    }

    fn key(&self) -> u64 {
        let [white, black] = self.prisoners.map(u64::from);
        let small =
            [self.ko.0, self.passes.into(), self.stones_to_place.into(), self.size().into()];
        let small = small.into_iter().fold(0, |word, field| word << 16 | u64::from(field));
        key_of([self.stones().with_side(self.side).key(), white << 32 | black, small])
    }

    #[inline]
    fn superko_key(&self) -> Option<u64> {
        self.superko_stones().map(|stones| stones.key())
    }

    #[inline]
    fn superko_key_after(&self, m: Move) -> Option<u64> {
        self.superko_stones_after(m.to()?).map(|stones| stones.key())
    }

    fn check_superko(&self, m: Move, earlier: &Self) -> Result<(), IllegalMove> {
        let repeats = |&cell: &Cell| {
            self.superko_stones_after(cell)
                .is_some_and(|after| Some(after) == earlier.superko_stones())
        };
        m.to().filter(repeats).map_or(Ok(()), |cell| Err(IllegalMove::Superko(cell)))
    }
}

impl Position {
    /// Where the side to move may put a stone, in a game that is not over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn legal_points(&self) -> CellSet {
        let empty = self.board.empty();
        // Only a point with no empty neighbour can be suicide, and there are few of those.
        let enclosed = empty - touching(empty, empty);
        let mut legal_points = empty.bits();
        if !enclosed.is_empty() {
            for (index, word) in enclosed.bits().0.into_iter().enumerate() {
                let mut barred = 0;
                for bit in word.ones() {
                    barred |= u64::from(!self.is_not_suicide(Cell(64 * index as u16 + bit as u16)))
                        << bit;
                }
                legal_points.0[index] ^= barred;
            }
        }
        if legal_points.has(self.ko.0.into()) {
            flip_bit(&mut legal_points, self.ko.0.into());
        }
        CellSet::from_bits(legal_points)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn may_pass(&self) -> bool {
        self.stones_to_place == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_not_suicide(&self, cell: Cell) -> bool {
        self.board.liberty_sides(cell, self.side, self.rules.suicide) != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_empty(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.board.is_empty(cell) {
            Ok(())
        } else if self.cells().contains(cell) {
            Err(IllegalMove::Occupied(cell))
        } else {
            Err(IllegalMove::NoSuchCell(cell))
        }
    }

    /// Black keeps the turn until its last free handicap stone is down.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn side_after_stone(&self) -> Color {
        if self.stones_to_place > 1 { self.side } else { self.side.other() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn place(&mut self, cell: Cell) {
        let side = self.side;
        self.ko = Cell::NOWHERE;
        if let Some(captures) = self.board.place(cell, side) {
            self.take_prisoners(side, captures.enemies);
            self.take_prisoners(!side, captures.own);
            self.ko = captures.ko.unwrap_or(Cell::NOWHERE);
        }
        self.passes = 0;
        self.side = self.side_after_stone();
        self.stones_to_place = self.stones_to_place.saturating_sub(1);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pass(&mut self) {
        self.ko = Cell::NOWHERE;
        self.passes = PASSES_TO_END.min(self.passes + 1);
        self.side = !self.side;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_prisoners(&mut self, side: Color, count: u32) {
        self.prisoners[side as usize] = self.prisoners(side).saturating_add(count);
    }
}
