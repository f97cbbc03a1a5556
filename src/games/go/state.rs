//! The position as a [`GameState`].

use alloc::vec::Vec;

use super::{Cell, IllegalMove, Move, Position, position::PASSES_TO_END, seat};
use crate::{
    GameState, MoveList, Outcome, Pace, ParseError, Points, Rng, Turn,
    board::bits::Bits,
    cpu,
    engine::{Endings, Step, key::key_of, pick},
};

/// How many empty points `playout_move` tries before it works out which of them would do.
const BLIND_DRAWS: u32 = 8;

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
            #[cfg_attr(not(debug_assertions), inline(always))]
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
            #[cfg_attr(not(debug_assertions), inline(always))]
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_over(&self) -> bool {
        self.passes >= PASSES_TO_END
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.score().outcome())
    }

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

    #[cfg_attr(not(debug_assertions), inline(always))]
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
