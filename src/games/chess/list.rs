//! Writes the legal moves into a list.

use super::{
    Cell, Move,
    board::{Board, Kind, PawnSteps},
    movegen::Sink,
    rules::Variant,
};
use crate::MoveList;

impl Board {
    /// The legal moves that end on, or take a piece on, a cell of `onto`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn list<V: Variant>(&self, rules: V, onto: u64) -> MoveList<Move> {
        self.list_as(rules, onto, core::convert::identity)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn list_as<V: Variant, T: Copy>(
        &self,
        rules: V,
        onto: u64,
        convert: impl Fn(Move) -> T + Copy,
    ) -> MoveList<T> {
        MoveList::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |list, cpu| self.generate(rules, onto, cpu, &mut Listing { list, convert }),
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
    fn piece(&mut self, _: Kind, from: Cell, targets: u64) {
        let convert = self.convert;
        self.list.push_bits::<8>(targets, move |index| convert(Move::from_index(from, index)));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawns(&mut self, pawns: PawnSteps) {
        self.push_pawns::<1>(pawns);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn_steps(&mut self, single: PawnSteps, double: PawnSteps) {
        self.push_pawns::<8>(single);
        self.push_pawns::<2>(double);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn special(&mut self, m: Move) {
        self.list.push((self.convert)(m));
    }
}
