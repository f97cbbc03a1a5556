//! Playing a move, with what it captures.

use core::mem;

use super::{
    King, Move, Position, Throne, Variant,
    geometry::{Mask, bit, mask, neighbours},
};
use crate::board::bits::Bits;

/// The cells that lie between `mover` and one of `anvils`, next to both.
#[cfg_attr(not(debug_assertions), inline(always))]
fn sandwiched<V: Variant>(mover: Mask<V>, anvils: Mask<V>) -> Mask<V> {
    let toward = |step: i32| mover.shifted(step) & anvils.shifted(-step);
    let up = V::STRIDE.into();
    toward(1) | toward(-1) | toward(up) | toward(-up)
}

impl<V: Variant> Position<V> {
    /// The enemy pieces that fall to the piece that has just arrived on `mover`, before the turn passes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn victims(&self, mover: Mask<V>) -> Mask<V> {
        let throne = if self.rules.throne == Throne::Hostile { V::THRONE } else { 0 };
        let anvils = self.own | mask::<V>(V::REFUGES) | mask::<V>(throne) & !self.king;
        let victims = sandwiched::<V>(mover, anvils) & self.enemy;
        // Wherever the king falls, the mover is next to him: only then do his own rules matter.
        if (neighbours::<V>(mover) & self.king & self.enemy).any() {
            victims & !self.king | self.fallen_king(mover)
        } else {
            victims
        }
    }

    /// The king, if the attacker next to him on `mover` captures him.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fallen_king(&self, mover: Mask<V>) -> Mask<V> {
        let throne = mask::<V>(V::THRONE);
        let stronghold = match self.rules.king {
            King::Weak => Bits::EMPTY,
            King::Enthroned => throne,
            King::Strong => throne | neighbours::<V>(throne),
        };
        if !(self.king & stronghold).any() {
            sandwiched::<V>(mover, self.own | mask::<V>(V::REFUGES)) & self.king
        } else if (neighbours::<V>(self.king) & !(self.own | throne)).any() {
            Bits::EMPTY
        } else {
            self.king
        }
    }

    /// Plays a legal move, and returns what it captured.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slide_and_capture(&mut self, m: Move<V>) -> Mask<V> {
        let (from, to) = (bit::<V>(m.from()), bit::<V>(m.to()));
        self.own ^= from | to;
        self.king = core::hint::select_unpredictable(self.king == from, to, self.king);
        let victims = self.victims(to);
        self.enemy ^= victims;
        self.king &= !victims;
        mem::swap(&mut self.own, &mut self.enemy);
        self.side = !self.side;
        victims
    }
}
