//! Move generation.
//!
//! All of a side's pieces slide at once, one direction at a time. In one direction only one piece
//! can reach a cell, so four sets of destinations are the moves: they are counted, and drawn
//! from, without a loop over the pieces.

use core::{hint::select_unpredictable, ops::ControlFlow};

use super::{
    Move, Position, Variant,
    geometry::{Mask, Word, mask},
};
use crate::{MoveList, Pace, Rng, board::bits::Bits, cpu::Cpu, engine::generator::Generator};

/// The cells reached going right, up, left and down. A direction is an index into this.
type Reach<V> = [Mask<V>; 4];

/// The cells that `pieces` reach by repeating `step` over `empty` cells, up to eight times.
#[cfg_attr(not(debug_assertions), inline(always))]
fn slide<B: Bits>(pieces: B, empty: B, step: i32) -> B {
    let two_empty = empty & empty.shifted(step);
    let four_empty = two_empty & two_empty.shifted(2 * step);
    let mut reached = pieces.shifted(step) & empty;
    reached |= reached.shifted(step) & empty;
    reached |= reached.shifted(2 * step) & two_empty;
    reached | reached.shifted(4 * step) & four_empty
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn reach<V: Variant>(pieces: Mask<V>, empty: Mask<V>, stops: Mask<V>) -> Reach<V> {
    const { assert!(V::SIZE <= 9, "a slide covers eight cells") };
    let up = V::STRIDE.into();
    // To the right, a carry runs through the empty cells and clears them.
    let right = empty & !empty.plus(pieces.shifted(1));
    [
        right & stops,
        slide(pieces, empty, up) & stops,
        slide(pieces, empty, -1) & stops,
        slide(pieces, empty, -up) & stops,
    ]
}

impl<V: Variant> Position<V> {
    /// Whether the king has been captured or has escaped.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_decided(&self) -> bool {
        !(self.king & !mask::<V>(V::ESCAPES)).any()
    }

    /// Where the legal moves end, by direction.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn destinations(&self) -> Reach<V> {
        if self.is_decided() {
            return [Bits::EMPTY; 4];
        }
        let empty = mask::<V>(V::BOARD) & !(self.own | self.enemy);
        let mut all = reach::<V>(self.own, empty, !mask::<V>(V::ROYAL));

        // The king needs a pass of his own only when he is in line with a cell that is his alone.
        let (throne, cross) = if self.rules.king_returns { (V::THRONE, V::CROSS) } else { (0, 0) };
        let edge = if V::CORNER_ESCAPE { V::EDGE } else { 0 };
        if (self.king & self.own & mask::<V>(cross | edge)).any() {
            let royal = reach::<V>(self.king, empty, mask::<V>(throne | V::REFUGES));
            all = [all[0] | royal[0], all[1] | royal[1], all[2] | royal[2], all[3] | royal[3]];
        }
        all
    }

    /// The move that arrives on `to` going in `direction`: that of the nearest piece behind it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn arrival(&self, direction: usize, to: u32) -> Move<V> {
        let file = mask::<V>(V::FIRST_FILE).shifted((to % u32::from(V::STRIDE)) as i32);
        let in_line = select_unpredictable(direction % 2 == 1, self.own & file, self.own);
        let below = Mask::<V>::below(to);
        let (before, after) = ((in_line & below).highest(), (in_line & !below).lowest());
        Move::from_indices(select_unpredictable(direction < 2, before, after), to)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_destinations(&self) -> usize {
        let [right, up, left, down] = self.destinations();
        (right.count() + up.count() + left.count() + down.count()) as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn list_arrivals<T: Copy>(
        &self,
        list: &mut MoveList<T>,
        direction: usize,
        mut cells: Mask<V>,
        convert: impl Fn(Move<V>) -> T,
    ) {
        list.push_many(
            cells.count() as usize,
            #[cfg_attr(not(debug_assertions), inline(always))]
            || {
                let to = cells.lowest();
                cells = cells.without_lowest();
                convert(self.arrival(direction, to))
            },
        );
    }
}

impl<V: Variant> Generator for Position<V> {
    type Choice = Move<V>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_for_each_choice(
        &self,
        mut visit: impl FnMut(Move<V>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (direction, cells) in self.destinations().into_iter().enumerate() {
            for to in cells.ones() {
                visit(self.arrival(direction, to))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move<V>> {
        let [right, up, left, down] = self.destinations();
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
        Some(self.arrival(2 * usize::from(falls) + usize::from(on_file), to))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_of(&self, m: Move<V>) -> Move<V> {
        m
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, m: Move<V>) -> Pace {
        Pace::progress_if(self.slide_and_capture(m).any())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_moves<T: Copy>(&self, list: &mut MoveList<T>, convert: impl Fn(Move<V>) -> T + Copy) {
        let [right, up, left, down] = self.destinations();
        self.list_arrivals(list, 0, right, convert);
        self.list_arrivals(list, 1, up, convert);
        self.list_arrivals(list, 2, left, convert);
        self.list_arrivals(list, 3, down, convert);
    }
}
