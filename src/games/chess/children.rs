//! Visits the position after each legal move.
//!
//! One child is kept, and a move that takes nothing rewrites only the few words in which it differs.

use core::marker::PhantomData;

use super::{
    Cell, Move,
    board::{Board, DIAGONAL, KNIGHTS, Kind, PAWNS, PawnSteps, STRAIGHT},
    cell::cells,
    movegen::Sink,
    rules::Variant,
};
use crate::cpu;

/// A position of either game.
pub(super) trait OnBoard: Clone {
    fn board(&mut self) -> &mut Board;
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn visit_each<P: OnBoard, V: Variant>(
    position: &P,
    rules: V,
    visit: impl FnMut(Move, &P),
) {
    cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        move |cpu| {
            let (mut quiet, mut other) = (position.clone(), position.clone());
            let parent = *quiet.board();
            *quiet.board() = parent.passed();
            let (quiet, other, variant) = (&mut quiet, &mut other, PhantomData::<V>);
            parent.generate(
                rules,
                u64::MAX,
                cpu,
                &mut Children { parent: &parent, quiet, other, visit, variant },
            );
        },
    );
}

struct Children<'a, P, V, F> {
    parent: &'a Board,
    /// Between pieces, its `kinds` and clocks are those of the parent after a null move.
    quiet: &'a mut P,
    other: &'a mut P,
    visit: F,
    variant: PhantomData<V>,
}

impl<P: OnBoard, V: Variant, F: FnMut(Move, &P)> Children<'_, P, V, F> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capture(&mut self, m: Move) {
        *self.other.board() = self.parent.after_step(m);
        (self.visit)(m, self.other);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance_pawns(&mut self, step: u32, targets: u64) {
        for to in cells(targets) {
            let (from, child) = (to.minus(step), self.quiet.board());
            let both = from.bit() | to.bit();
            child.kinds[PAWNS] = self.parent.pawns() ^ both;
            child.them = self.parent.us ^ both;
            (self.visit)(Move::new(from, to), self.quiet);
        }
    }
}

impl<P: OnBoard, V: Variant, F: FnMut(Move, &P)> Sink for Children<'_, P, V, F> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn piece(&mut self, kind: Kind, from: Cell, targets: u64) {
        let parent = self.parent;
        // A slider may be a queen, so both of its sets are written, which is cheaper than a test.
        let changed: &[usize] = match kind {
            Kind::KING => &[],
            Kind::KNIGHT => &[KNIGHTS],
            _ => &[DIAGONAL, STRAIGHT],
        };
        self.quiet.board().castling = parent.castling_after(Move::new(from, from));
        for to in cells(targets & !parent.them) {
            let (both, child) = (from.bit() | to.bit(), self.quiet.board());
            for &index in changed {
                child.kinds[index] = parent.kinds[index] ^ both & kind.mask(index);
            }
            child.them = parent.us ^ both;
            if kind == Kind::KING {
                child.their_king = to;
            }
            (self.visit)(Move::new(from, to), self.quiet);
        }
        let child = self.quiet.board();
        for &index in changed {
            child.kinds[index] = parent.kinds[index];
        }
        if kind == Kind::KING {
            child.their_king = from;
        }
        for to in cells(targets & parent.them) {
            self.capture(Move::new(from, to));
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawns(&mut self, pawns: PawnSteps) {
        for to in cells(pawns.targets) {
            self.capture(Move::new(to.minus(pawns.step), to));
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_steps(&mut self, single: PawnSteps, double: PawnSteps) {
        let parent = self.parent;
        let enemy = parent.pawns() & parent.them;
        let beside_enemy = enemy << 1 | enemy >> 1;
        let child = self.quiet.board();
        let clock = core::mem::take(&mut child.halfmove_clock);
        child.castling = parent.castling;
        self.advance_pawns(single.step, single.targets);
        self.advance_pawns(double.step, double.targets & !beside_enemy);
        let child = self.quiet.board();
        (child.kinds[PAWNS], child.halfmove_clock) = (parent.pawns(), clock);
        for to in cells(double.targets & beside_enemy) {
            self.special(Move::new(to.minus(double.step), to));
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn special(&mut self, m: Move) {
        *self.other.board() = *self.parent;
        self.other.board().play_slowly::<V>(m);
        (self.visit)(m, self.other);
    }
}
