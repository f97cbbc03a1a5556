//! Finding, testing and playing moves, as every tafl game does.
//!
//! All of a side's pieces slide at once, one direction at a time. In one direction only one piece
//! can reach a square, so four sets of targets are the moves: they are counted and sampled without a
//! loop over the pieces.

use core::{hint::select_unpredictable, mem, ops::ControlFlow};

use super::{
    bitboard::{Bitboard, DOWN, LEFT, RIGHT, UP},
    board::{Geometry, Grid, Mask, Side, bit, file_and_rank, flanked, mask, neighbours},
    error::IllegalMove,
    moves::Move,
};
use crate::{
    MoveList, Rng,
    board::{CellBit, bits::Bits},
    cpu::Cpu,
};

/// The pieces on the board, as the side to move sees them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pieces<G: Geometry> {
    pub(super) own: Mask<G>,
    pub(super) enemy: Mask<G>,
    /// The one square of `own` or `enemy` that holds the king, or none once he is captured.
    pub(super) king: Mask<G>,
}

impl<G: Geometry> Pieces<G> {
    /// The legal moves, in a game that goes on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn targets(&self, grid: &Grid, king_returns: bool) -> Targets<G> {
        let empty = mask::<G>(grid.squares) & !(self.own | self.enemy);
        let mut all = slides::<G>(self.own, empty, !mask::<G>(grid.restricted));

        // The king needs a pass of his own only when he is in line with a square that is his alone.
        let only_if = |holds: bool, set| if holds { mask::<G>(set) } else { Bits::EMPTY };
        let refuges = mask::<G>(grid.refuges);
        let lines = only_if(king_returns, grid.cross) | only_if(refuges.any(), grid.edge);
        if (self.king & self.own & lines).any() {
            let king = slides::<G>(self.king, empty, only_if(king_returns, grid.throne) | refuges);
            all = [all[0] | king[0], all[1] | king[1], all[2] | king[2], all[3] | king[3]];
        }
        Targets { movers: self.own, by_direction: all }
    }

    /// Tests one move between squares of `grid`, in a game that goes on.
    #[inline]
    pub(super) fn check(
        &self,
        m: Move<G>,
        grid: &Grid,
        king_returns: bool,
    ) -> Result<(), IllegalMove<G>> {
        let (from, to) = (m.from(), m.to());
        let occupied = self.own | self.enemy;
        if self.enemy.has(from.bit_index()) {
            return Err(IllegalMove::NotYourPiece(from));
        } else if !self.own.has(from.bit_index()) {
            return Err(IllegalMove::NoPiece(from));
        }
        let in_the_way =
            between::<G>(from, to).ok_or(IllegalMove::Unreachable { from, to })? & occupied;
        if in_the_way.any() {
            let first = if from < to { in_the_way.lowest() } else { in_the_way.highest() };
            Err(IllegalMove::Blocked(CellBit::from_bit_index(first)))
        } else if occupied.has(to.bit_index()) {
            Err(IllegalMove::Occupied(to))
        } else if bit::<G>(from) != self.king && mask::<G>(grid.restricted).has(to.bit_index()) {
            Err(IllegalMove::KingOnly(to))
        } else if !king_returns && bit::<G>(to) == mask::<G>(grid.throne) {
            Err(IllegalMove::NoReturn)
        } else {
            Ok(())
        }
    }

    /// Moves the piece, which captures nothing yet, and returns the square where it stops.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slide(&mut self, m: Move<G>) -> Mask<G> {
        let (from, to) = (bit::<G>(m.from()), bit::<G>(m.to()));
        self.own ^= from | to;
        self.king = select_unpredictable(self.king == from, to, self.king);
        to
    }

    /// The enemies that `mover` traps against another piece of its side, or an empty `hostile` square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn trapped(&self, mover: Mask<G>, hostile: Mask<G>) -> Mask<G> {
        flanked::<G>(mover, self.own | hostile & !self.king) & self.enemy
    }

    /// Whether `mover` is an attacker next to the king, as it is wherever he falls.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn touches_king(&self, mover: Mask<G>) -> bool {
        (neighbours::<G>(mover) & self.king & self.enemy).any()
    }

    /// Whether each square next to a king who is off the edge holds one of `own`, or is the throne.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn surrounds_king(&self, grid: &Grid) -> bool {
        !(neighbours::<G>(self.king) & !(self.own | mask::<G>(grid.throne))).any()
    }

    /// Takes `victims` off, and turns the board to the other side.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn end_turn(&mut self, victims: Mask<G>) {
        self.enemy ^= victims;
        self.king &= !victims;
        mem::swap(&mut self.own, &mut self.enemy);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn key(&self, to_move: Side) -> u64 {
        Bitboard::key(self.own, self.enemy, u64::from(self.king.lowest()) << 1 | to_move as u64)
    }
}

/// The squares strictly between two different squares of one rank or file.
#[cfg_attr(not(debug_assertions), inline(always))]
fn between<G: Geometry>(from: G::Cell, to: G::Cell) -> Option<Mask<G>> {
    let ((file, rank), (to_file, to_rank)) = (file_and_rank::<G>(from), file_and_rank::<G>(to));
    let span = Mask::<G>::below(from.bit_index()) ^ Mask::<G>::below(to.bit_index());
    let inside = span & !(bit::<G>(from) | bit::<G>(to));
    let on_file = inside & mask::<G>(G::LARGEST.first_file).along_rank(file.into());
    let squares = select_unpredictable(file == to_file, on_file, inside);
    ((file == to_file) != (rank == to_rank)).then_some(squares)
}

/// The squares that `pieces` reach over `empty` ones in one direction, by a Kogge-Stone fill: each round
/// doubles the distance. `shift` moves a bitboard that many squares in the direction.
#[cfg_attr(not(debug_assertions), inline(always))]
fn fill<G: Geometry>(
    pieces: Mask<G>,
    empty: Mask<G>,
    shift: impl Fn(Mask<G>, i32) -> Mask<G>,
) -> Mask<G> {
    let two_empty = empty & shift(empty, 1);
    let four_empty = two_empty & shift(two_empty, 2);
    let mut reached = shift(pieces, 1) & empty;
    reached |= shift(reached, 1) & empty;
    reached |= shift(reached, 2) & two_empty;
    reached |= shift(reached, 4) & four_empty;
    if G::LARGEST.size > 9 {
        reached |= shift(reached, 8) & four_empty & shift(four_empty, 4);
    }
    reached
}

/// The squares to the right of `pieces` that they reach. A carry runs through the empty ones and clears them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn slides_right<G: Geometry>(pieces: Mask<G>, empty: Mask<G>) -> Mask<G> {
    let empty = empty & !mask::<G>(G::WRAPS);
    empty & !empty.plus(pieces.along_rank(1))
}

/// By direction, those of `stops` that `pieces` reach.
#[cfg_attr(not(debug_assertions), inline(always))]
fn slides<G: Geometry>(pieces: Mask<G>, empty: Mask<G>, stops: Mask<G>) -> [Mask<G>; 4] {
    let stride = i32::from(G::STRIDE);
    let last_file = mask::<G>(G::WRAPS).along_rank(stride - 1);
    [
        slides_right::<G>(pieces, empty) & stops,
        fill::<G>(
            pieces,
            empty,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |set, by| set.along_file(by * stride),
        ) & stops,
        fill::<G>(
            pieces,
            empty & !last_file,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |set, by| set.along_rank(-by),
        ) & stops,
        fill::<G>(
            pieces,
            empty,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |set, by| set.along_file(-by * stride),
        ) & stops,
    ]
}

/// The legal moves, as the squares where they end.
#[derive(Clone, Copy)]
pub(super) struct Targets<G: Geometry> {
    movers: Mask<G>,
    by_direction: [Mask<G>; 4],
}

impl<G: Geometry> Targets<G> {
    /// No move, as when the game is decided.
    pub(super) const NONE: Self = Self { movers: Bits::EMPTY, by_direction: [Bits::EMPTY; 4] };

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_empty(&self) -> bool {
        let [right, up, left, down] = self.by_direction;
        !(right | up | left | down).any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count(&self) -> usize {
        let [right, up, left, down] = self.by_direction;
        (right.count() + up.count() + left.count() + down.count()) as usize
    }

    /// The move that arrives on `to` going in `direction`: that of the nearest piece behind it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_to(&self, direction: usize, to: u32) -> Move<G> {
        let first_file = mask::<G>(G::LARGEST.first_file);
        Move::from_indices(self.movers.origin(direction, to, G::STRIDE.into(), first_file), to)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn try_for_each(
        &self,
        mut visit: impl FnMut(Move<G>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (direction, squares) in self.by_direction.into_iter().enumerate() {
            for (base, part) in squares.parts() {
                for index in part.ones() {
                    visit(self.move_to(direction, base + index))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move<G>> {
        let [right, up, left, down] = self.by_direction;
        let rising = right.count() + up.count();
        let total = rising + left.count() + down.count();
        if total == 0 {
            return None;
        }
        let n = rng.below(total);
        let falls = n >= rising;
        let n = select_unpredictable(falls, n.wrapping_sub(rising), n);
        let along_rank = select_unpredictable(falls, left, right);
        let along_file = select_unpredictable(falls, down, up);
        let on_file = n >= along_rank.count();
        let n = select_unpredictable(on_file, n.wrapping_sub(along_rank.count()), n);
        let to = select_unpredictable(on_file, along_file, along_rank).nth(n, cpu);
        Some(self.move_to(LEFT * usize::from(falls) + usize::from(on_file), to))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_moves<T: Copy>(
        &self,
        list: &mut MoveList<T>,
        convert: impl Fn(Move<G>) -> T + Copy,
    ) {
        self.push_direction(list, RIGHT, convert);
        self.push_direction(list, UP, convert);
        self.push_direction(list, LEFT, convert);
        self.push_direction(list, DOWN, convert);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_direction<T: Copy>(
        &self,
        list: &mut MoveList<T>,
        direction: usize,
        convert: impl Fn(Move<G>) -> T,
    ) {
        for (base, mut part) in self.by_direction[direction].parts() {
            list.push_many(
                part.count() as usize,
                #[cfg_attr(not(debug_assertions), inline(always))]
                || {
                    let to = base + part.lowest();
                    part = part.without_lowest();
                    convert(self.move_to(direction, to))
                },
            );
        }
    }
}
