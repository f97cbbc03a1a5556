//! Visits the position after each legal move.
//!
//! One child is kept, and a move that takes nothing rewrites only the few words in which it differs.

use core::ops::ControlFlow::{self, Continue};

use super::Sink;
use crate::{
    chess::{
        Cell, ChessRules, Move, VariantPosition,
        board::{Board, DIAGONAL, KNIGHTS, PAWNS, PawnSteps, PieceCode, STRAIGHT},
        cell::cells,
    },
    cpu,
};

impl<R: ChessRules> VariantPosition<R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn visit_children(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |cpu| {
                let parent = &{ self.board };
                let (quiet, other) =
                    (&mut Self { board: parent.after_null_move() }, &mut self.clone());
                parent.generate_all(cpu, &mut Children { parent, quiet, other, visit })
            },
        )
    }
}

struct Children<'a, R: ChessRules, F> {
    parent: &'a Board<R>,
    /// Between pieces, its `pieces` and clocks are those of the parent after a null move.
    quiet: &'a mut VariantPosition<R>,
    other: &'a mut VariantPosition<R>,
    visit: F,
}

impl<R: ChessRules, F: FnMut(Move, &VariantPosition<R>) -> ControlFlow<()>> Children<'_, R, F> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capture(&mut self, m: Move) -> ControlFlow<()> {
        self.other.board = self.parent.after_step(m);
        (self.visit)(m, self.other)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance_pawns(&mut self, step: u32, targets: u64) -> ControlFlow<()> {
        for to in cells(targets) {
            let (from, child) = (to.minus(step), &mut self.quiet.board);
            let both = from.bit() | to.bit();
            child.pieces[PAWNS] = self.parent.pawns() ^ both;
            child.them = self.parent.us ^ both;
            (self.visit)(Move::new(from, to), self.quiet)?;
        }
        Continue(())
    }
}

impl<R: ChessRules, F: FnMut(Move, &VariantPosition<R>) -> ControlFlow<()>> Sink
    for Children<'_, R, F>
{
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn piece(&mut self, code: PieceCode, from: Cell, targets: u64) -> ControlFlow<()> {
        let parent = self.parent;
        // A slider may be a queen, so both of its sets are written, which is cheaper than a test.
        let changed: &[usize] = match code {
            PieceCode::KING => &[],
            PieceCode::KNIGHT => &[KNIGHTS],
            _ => &[DIAGONAL, STRAIGHT],
        };
        self.quiet.board.castling = parent.castling_after(Move::new(from, from));
        for to in cells(targets & !parent.them) {
            let (both, child) = (from.bit() | to.bit(), &mut self.quiet.board);
            for &index in changed {
                child.pieces[index] = parent.pieces[index] ^ both & code.mask(index);
            }
            child.them = parent.us ^ both;
            if code == PieceCode::KING {
                child.their_king = to;
            }
            (self.visit)(Move::new(from, to), self.quiet)?;
        }
        let child = &mut self.quiet.board;
        for &index in changed {
            child.pieces[index] = parent.pieces[index];
        }
        if code == PieceCode::KING {
            child.their_king = from;
        }
        for to in cells(targets & parent.them) {
            self.capture(Move::new(from, to))?;
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawns(&mut self, pawns: PawnSteps) -> ControlFlow<()> {
        for to in cells(pawns.targets) {
            self.capture(Move::new(to.minus(pawns.step), to))?;
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_pushes(&mut self, single: PawnSteps, double: PawnSteps) -> ControlFlow<()> {
        let parent = self.parent;
        let enemy = parent.pawns() & parent.them;
        let beside_enemy = enemy << 1 | enemy >> 1;
        let child = &mut self.quiet.board;
        let clock = core::mem::take(&mut child.halfmove_clock);
        child.castling = parent.castling;
        self.advance_pawns(single.step, single.targets)?;
        self.advance_pawns(double.step, double.targets & !beside_enemy)?;
        let child = &mut self.quiet.board;
        (child.pieces[PAWNS], child.halfmove_clock) = (parent.pawns(), clock);
        for to in cells(double.targets & beside_enemy) {
            self.special(Move::new(to.minus(double.step), to))?;
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn special(&mut self, m: Move) -> ControlFlow<()> {
        self.other.board = self.parent.after_special(m);
        (self.visit)(m, self.other)
    }
}
