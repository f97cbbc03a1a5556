//! Writes the legal moves into a list.

use core::{
    convert::identity,
    ops::ControlFlow::{self, Continue},
};

use super::Sink;
use crate::{
    MoveList,
    chess::{
        Cell, Move,
        board::{Board, ChessVariant, PawnSteps, PieceCode},
    },
};

impl<R: ChessVariant> Board<R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn list(&self) -> MoveList<Move> {
        self.list_as(identity)
    }

    /// The legal moves, each passed through `convert`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn list_as<T: Copy>(&self, convert: impl Fn(Move) -> T + Copy) -> MoveList<T> {
        MoveList::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |list, cpu| _ = self.generate_all(cpu, &mut Listing { list, convert }),
        )
    }
}

struct Listing<'a, T, F> {
    list: &'a mut MoveList<T>,
    convert: F,
}

impl<T: Copy, F: Fn(Move) -> T + Copy> Listing<'_, T, F> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_pawns<const USUAL: usize>(&mut self, PawnSteps { step, targets }: PawnSteps) {
        let convert = self.convert;
        self.list.push_bits::<USUAL>(targets, move |index| {
            let to = Cell::wrapping(index);
            convert(Move::new(to.minus(step), to))
        });
    }
}

impl<T: Copy, F: Fn(Move) -> T + Copy> Sink for Listing<'_, T, F> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn piece(&mut self, _: PieceCode, from: Cell, targets: u64) -> ControlFlow<()> {
        let convert = self.convert;
        self.list.push_bits::<8>(targets, move |index| convert(Move::from_index(from, index)));
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawns(&mut self, pawns: PawnSteps) -> ControlFlow<()> {
        self.push_pawns::<1>(pawns);
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_pushes(&mut self, single: PawnSteps, double: PawnSteps) -> ControlFlow<()> {
        self.push_pawns::<8>(single);
        self.push_pawns::<2>(double);
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn special(&mut self, m: Move) -> ControlFlow<()> {
        self.list.push((self.convert)(m));
        Continue(())
    }
}
