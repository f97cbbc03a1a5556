//! Perft, with the last level made and counted in batches.
//!
//! The generator lists the moves of each position two levels from the end. Their children are then made
//! in lanes, and counted in lanes. No count is kept, or shared between positions.

use core::ops::ControlFlow::{self, Continue};

use super::{
    batch::{BLOCK, Batch},
    branchless::{Row, RowRules},
};
use crate::{
    Color, MoveList,
    chess::{
        Cell, Move,
        board::{Board, Castling, ChessVariant, EnPassant, PawnSteps, PieceCode},
        cell::cells,
        movegen::Sink,
    },
    cpu::{self, Cpu, Width},
};

/// The children are made once this many moves wait, or this many parents.
const ENOUGH_MOVES: usize = 192;
const PARENTS: usize = 16;
/// Room for those moves and one more position's, of which no arrangement of pieces has over 300.
const MOVES: usize = 512;

impl<R: ChessVariant> Board<R> {
    pub(crate) fn perft(&self, depth: u8, width: Width) -> u64 {
        if depth < 2 {
            return if depth == 0 { 1 } else { self.count().into() };
        }
        // A batch has White to move, and the mirror image of a position has the same count.
        let white_moves_last = (self.turn == Color::White) == (depth % 2 == 1);
        let mut counter = LeafCounter::new(RowRules::of(self.rules), width);
        if white_moves_last { *self } else { self.mirrored() }.descend(depth, &mut counter);
        counter.finish()
    }

    fn descend(&self, depth: u8, counter: &mut LeafCounter) {
        if depth <= 3 {
            return self.queue_parents(depth, counter);
        }
        for &m in &self.list() {
            self.after(m).descend(depth - 1, counter);
        }
    }

    /// Queues the moves of this position if `depth` is 2, and those of each child if it is 3.
    #[inline(never)]
    fn queue_parents(&self, depth: u8, counter: &mut LeafCounter) {
        let moves = if depth == 3 { self.list() } else { MoveList::new() };
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| {
                for index in 0..if depth == 3 { moves.len() } else { 1 } {
                    let parent = if depth == 3 { self.after(moves[index]) } else { *self };
                    // Saying that Black is to move lets the compiler drop the other colour's arithmetic.
                    counter.queue(&Self { turn: Color::Black, ..parent }, cpu);
                }
            },
        );
    }

    /// The board upside down, with the colours exchanged.
    fn mirrored(&self) -> Self {
        Self {
            pieces: self.pieces.map(u64::swap_bytes),
            us: self.us.swap_bytes(),
            them: self.them.swap_bytes(),
            our_king: self.our_king.flip_rank(),
            their_king: self.their_king.flip_rank(),
            turn: !self.turn,
            en_passant: self
                .en_passant
                .cell()
                .map_or(EnPassant::NONE, |it| EnPassant::on(it.flip_rank())),
            castling: self.castling.with_colors_swapped(),
            ..*self
        }
    }
}

struct LeafCounter {
    batch: Batch,
    /// The moves whose children are yet to be made, each from the lowest of its origins to the lowest
    /// of its targets. Picking out those bits is cheaper in lanes.
    origins: [u64; MOVES + 64],
    targets: [u64; MOVES + 64],
    move_count: usize,
    /// The positions that those moves are from, each with where its moves end.
    parents: [(Row, usize); PARENTS],
    parent_count: usize,
    total: u64,
}

impl LeafCounter {
    #[inline]
    const fn new(rules: RowRules, width: Width) -> Self {
        Self {
            batch: Batch::new(rules, width),
            origins: [0; MOVES + 64],
            targets: [0; MOVES + 64],
            move_count: 0,
            parents: [([0; 7], 0); PARENTS],
            parent_count: 0,
            total: 0,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn queue<R: ChessVariant>(&mut self, parent: &Board<R>, cpu: Cpu) {
        let mut queue = Queue { parent, len: self.move_count, counter: self };
        _ = parent.generate_all(cpu, &mut queue);
        self.move_count = queue.len;
        self.parents[self.parent_count % PARENTS] =
            (parent.with_sides_swapped().row(), self.move_count);
        self.parent_count += 1;
        if self.move_count >= ENOUGH_MOVES || self.parent_count == PARENTS {
            make_children::<BLOCK>(self);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_batch(&mut self) {
        self.total += self.batch.count().iter().sum::<u64>();
    }

    #[inline]
    fn finish(&mut self) -> u64 {
        make_children::<BLOCK>(self);
        self.count_batch();
        self.total
    }

    /// Makes the child of castling, a promotion or en passant.
    #[inline(never)]
    fn add_special<R: ChessVariant>(&mut self, parent: &Board<R>, m: Move) {
        let child = Board { turn: Color::Black, ..*parent }.after_any(m);
        self.batch.push(child.row());
        if self.batch.is_full() {
            self.count_batch();
        }
    }
}

/// One copy serves every variant. It is generic only so that a program that never counts does not compile it.
#[inline(never)]
fn make_children<const LANES: usize>(counter: &mut LeafCounter) {
    cpu::vectorised(
        counter.batch.width,
        #[cfg_attr(not(debug_assertions), inline(always))]
        move || {
            let mut next = 0;
            for index in 0..counter.parent_count {
                let (parent, end) = counter.parents[index];
                while next < end {
                    let origins = counter.origins[next % MOVES..].first_chunk();
                    let targets = counter.targets[next % MOVES..].first_chunk();
                    let (Some(origins), Some(targets)) = (origins, targets) else { break };
                    let count = LANES.min(end - next);
                    counter.batch.push_children(&parent, origins, targets, count);
                    next += count;
                    if counter.batch.is_full() {
                        counter.count_batch();
                    }
                }
            }
            (counter.move_count, counter.parent_count) = (0, 0);
        },
    );
}

/// Writes one parent's moves into a [`LeafCounter`].
struct Queue<'a, R: ChessVariant> {
    parent: &'a Board<R>,
    counter: &'a mut LeafCounter,
    /// The counter's `move_count`, kept apart so that it can stay in a register.
    len: usize,
}

impl<R: ChessVariant> Queue<'_, R> {
    /// Adds a move to each of `targets`, where `origins` gives the origins of those that are left. It writes
    /// `USUAL` slots however few moves there are, which costs less than a loop whose end is hard to foresee.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push<const USUAL: usize>(&mut self, mut targets: u64, origins: impl Fn(u64) -> u64) {
        let (start, count) = (self.len % MOVES, targets.count_ones() as usize);
        let counter = &mut *self.counter;
        let mut write = |index: usize| {
            counter.origins[start + index % 64] = origins(targets);
            counter.targets[start + index % 64] = targets;
            targets &= targets.wrapping_sub(1);
        };
        (0..USUAL).for_each(&mut write);
        let mut index = USUAL;
        while index < count {
            write(index);
            index += 1;
        }
        self.len += count;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_pawns<const USUAL: usize>(&mut self, step: u32, targets: u64) {
        self.push::<USUAL>(targets, |targets| targets.rotate_right(step));
    }
}

impl<R: ChessVariant> Sink for Queue<'_, R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn piece(&mut self, _: PieceCode, from: Cell, targets: u64) -> ControlFlow<()> {
        self.push::<8>(targets, |_| from.bit());
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawns(&mut self, pawns: PawnSteps) -> ControlFlow<()> {
        self.push_pawns::<1>(pawns.step, pawns.targets);
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_pushes(&mut self, single: PawnSteps, double: PawnSteps) -> ControlFlow<()> {
        let enemy = self.parent.pawns() & self.parent.them;
        let beside_enemy = enemy << 1 | enemy >> 1;
        self.push_pawns::<8>(single.step, single.targets);
        self.push_pawns::<4>(double.step, double.targets);
        // A batch counts all of a child's moves but those en passant.
        for to in cells(double.targets & beside_enemy) {
            let child = self.parent.after_step(Move::new(to.minus(double.step), to));
            self.counter.total +=
                u64::from(child.en_passant_takers(to.minus(single.step)).count_ones());
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn special(&mut self, m: Move) -> ControlFlow<()> {
        self.counter.add_special(self.parent, m);
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::{
        GameState, Rulebook, SeededRng,
        chess::{self, ChessRules, VariantPosition},
        chess960, medieval_chess,
    };

    fn reference_perft<R: ChessVariant>(board: &Board<R>, depth: u8) -> u64 {
        if depth == 1 {
            return board.count_by_piece().into();
        }
        board.list().iter().map(|&m| reference_perft(&board.after(m), depth - 1)).sum()
    }

    /// A width that the processor lacks falls back to the next.
    fn assert_alike_at_each_width<R: ChessRules>(start: VariantPosition<R>) {
        let (mut rng, mut positions) = (SeededRng::new(1), Vec::new());
        for _ in 0..4 {
            let mut position = start.clone();
            let game =
                core::iter::from_fn(|| position.playout_step(&mut rng).map(|_| position.clone()));
            positions.extend(game.take(300));
        }
        let counts = Vec::from_iter(positions.iter().map(|it| it.board.count_by_piece() as usize));
        for width in [Width::Baseline, Width::Avx2, Width::Avx512] {
            assert_eq!(VariantPosition::count_each(&positions, width), counts, "{width:?}");
            assert_eq!(start.board.perft(3, width), reference_perft(&start.board, 3), "{width:?}");
            for position in positions.iter().step_by(13) {
                let expected = reference_perft(&position.board, 2);
                assert_eq!(position.board.perft(2, width), expected, "{position:?} {width:?}");
            }
        }
    }

    #[test]
    fn batches_count_as_the_reference_generator_does_at_each_width() {
        const CASTLES: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
        for fen in [CASTLES, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"] {
            assert_alike_at_each_width(fen.parse::<chess::Position>().unwrap());
        }
        let shuffled = "1r2k3/7Q/8/8/8/8/q7/1RK4R w HBb -";
        assert_alike_at_each_width(shuffled.parse::<chess960::Position>().unwrap());
        for options in ["castling=on", "castling=on,promotion=queen,baremate=reply"] {
            let rules = options.parse().unwrap();
            assert_alike_at_each_width(medieval_chess::Position::parse(CASTLES, rules).unwrap());
        }
    }
}
