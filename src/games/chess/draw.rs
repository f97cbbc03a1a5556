//! Draws a random legal move without listing any.

use core::hint::select_unpredictable;

#[cfg(target_arch = "x86_64")]
use super::lanes::Avx2;
use super::{
    Cell, Move,
    board::Board,
    lanes::{Lanes, Plain},
    rules::Variant,
    spread::Spread,
    star::{ALL, ELEPHANTS, KNIGHTS, LINES},
    tables::table,
};
use crate::{
    cpu::{self, Cpu},
    engine::scaled,
};

impl Board {
    /// The legal move that 64 random bits choose. It is the same move on every processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub(super) fn draw<V: Variant>(&self, rules: V, random: u64, cpu: Cpu) -> Option<Move> {
        #[cfg(target_arch = "x86_64")]
        if let Some(zero) = Avx2::zero(cpu) {
            return self.choose(rules, self.spread(rules, zero), random, cpu);
        }
        self.draw_plainly(rules, random)
    }

    #[inline(never)]
    fn draw_plainly<V: Variant>(&self, rules: V, random: u64) -> Option<Move> {
        self.choose(rules, self.spread(rules, Plain::ZERO), random, Cpu::BASELINE)
    }

    #[inline(never)]
    pub(super) fn random_move<V: Variant>(&self, rules: V, random: u64) -> Option<Move> {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| self.draw(rules, random, cpu),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choose<V: Variant, L: Lanes>(
        &self,
        rules: V,
        Spread { lines, knights, elephants, king, rare }: Spread<L>,
        random: u64,
        cpu: Cpu,
    ) -> Option<Move> {
        let groups = [
            [king, 0, 0, 0],
            lines.down.words(),
            lines.up.words(),
            knights.down.words(),
            knights.up.words(),
            elephants.down.words(),
            elephants.up.words(),
        ];
        let used = if V::MEDIEVAL { 7 } else { 5 };
        let mut ends = [0; 7];
        let mut ordinary = 0;
        for index in 0..used {
            let [a, b, c, d] = groups[index];
            ordinary += a.count_ones() + b.count_ones() + (c.count_ones() + d.count_ones());
            ends[index] = ordinary;
        }
        let n = scaled(random, (ordinary + rare).into()) as u32;
        if n >= ordinary {
            return self.nth_rare_move(rules, n - ordinary);
        }
        let (group, n) = locate(&ends[..used - 1], n);
        let sets = &groups[group];
        let (a, b, c) = (sets[0].count_ones(), sets[1].count_ones(), sets[2].count_ones());
        let (lane, n) = locate(&[a, a + b, a + b + c], n);
        let to = Cell::wrapping(cpu.nth_bit(sets[lane % 4], n));

        let movers = select_unpredictable(group == 0, self.our_king.bit(), self.us);
        let behind = movers.rotate_right(to.index() as u32) & TRAILS[group][lane % 4];
        let back = select_unpredictable(
            group % 2 == 1,
            behind.trailing_zeros(),
            behind.leading_zeros() ^ 63,
        );
        Some(Move::new(to.plus(back), to))
    }

    #[cold]
    #[inline(never)]
    fn nth_rare_move<V: Variant>(&self, rules: V, n: u32) -> Option<Move> {
        let moves = self.list(rules, ALL);
        moves.iter().copied().filter(|&m| m.promotes() || self.is_en_passant(m)).nth(n as usize)
    }
}

/// Which of some stretches holds `n`, given where each but the last ends, and how far into it `n` is.
#[cfg_attr(not(debug_assertions), inline(always))]
fn locate(ends: &[u32], n: u32) -> (usize, u32) {
    let (mut index, mut rest) = (0, n);
    for &end in ends {
        index += usize::from(n >= end);
        rest = rest.min(n.wrapping_sub(end));
    }
    (index, rest)
}

/// For each set of a [`Spread`], the offsets modulo 64 of the cells that lie back from a move's end.
/// The king is the one mover of his set, so any offset will do for him.
static TRAILS: [[u64; 4]; 7] = table!(7, |group| table!(4, |lane| {
    let ways = [[1; 4], LINES.steps, KNIGHTS.steps, ELEPHANTS.steps];
    let step = ways[group.div_ceil(2)][lane];
    let mut trail = 0;
    let mut distance = step;
    while distance < 64 {
        trail |= 1 << if group % 2 == 1 { distance } else { 64 - distance };
        distance += step;
    }
    trail
}));

#[cfg(test)]
mod tests {
    use super::{super::setup::start, *};
    use crate::{Rng, SeededRng, chess, medieval_chess};

    fn assert_alike_on_every_processor<V: Variant>(rules: V) {
        let mut rng = SeededRng::new(1);
        for _ in 0..50 {
            let mut board = start(true);
            for _ in 0..300 {
                let random = rng.next_u64();
                assert_eq!(board.count(rules), board.count_on(rules, Cpu::BASELINE));
                assert_eq!(board.random_move(rules, random), board.draw_plainly(rules, random));
                let Some(m) = board.random_move(rules, random) else { break };
                board.play::<V>(m);
            }
        }
    }

    #[test]
    fn counts_and_draws_are_the_same_without_avx2() {
        assert_alike_on_every_processor(chess::Rules::default());
        assert_alike_on_every_processor(medieval_chess::Rules::default());
    }
}
