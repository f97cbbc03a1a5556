//! Samples a random legal move without listing any.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use super::lanes::Avx2;
use super::{
    lanes::{Lanes, Scalar},
    targets::Targets,
};
use crate::{
    chess::{
        Cell, Move,
        board::{Board, ChessVariant},
    },
    cpu::{self, Cpu},
    engine::scaled,
};

impl<R: ChessVariant> Board<R> {
    /// The legal move that 64 random bits choose. It is the same move on every processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn sample(&self, random: u64, cpu: Cpu) -> Option<Move> {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(zero) = Avx2::zero(cpu) {
            return self.choose(self.targets(zero), random, cpu);
        }
        _ = cpu;
        self.sample_scalar(random)
    }

    #[inline(never)]
    fn sample_scalar(&self, random: u64) -> Option<Move> {
        self.choose(self.targets(Scalar::ZERO), random, Cpu::BASELINE)
    }

    #[inline(never)]
    pub(crate) fn random_move(&self, random: u64) -> Option<Move> {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| self.sample(random, cpu),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choose<L: Lanes>(&self, targets: Targets<L>, random: u64, cpu: Cpu) -> Option<Move> {
        let (groups, rare) = (targets.groups(), targets.rare);
        let used = if R::MEDIEVAL { 7 } else { 5 };
        let mut ends = [0; 7];
        let mut ordinary = 0;
        for index in 0..used {
            let [a, b, c, d] = groups[index];
            ordinary += a.count_ones() + b.count_ones() + (c.count_ones() + d.count_ones());
            ends[index] = ordinary;
        }
        let n = scaled(random, (ordinary + rare).into()) as u32;
        if n >= ordinary {
            return self.nth_rare_move(n - ordinary);
        }
        let (group, n) = locate(&ends[..used - 1], n);
        let sets = &groups[group];
        let (a, b, c) = (sets[0].count_ones(), sets[1].count_ones(), sets[2].count_ones());
        let (lane, n) = locate(&[a, a + b, a + b + c], n);
        let to = Cell::wrapping(cpu.nth_bit(sets[lane % 4], n));
        Some(self.move_to(to, group, lane))
    }

    #[cold]
    #[inline(never)]
    fn nth_rare_move(&self, n: u32) -> Option<Move> {
        let moves = self.list();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rng, SeededRng, chess, chess960, medieval_chess};

    fn assert_alike_on_every_processor<R: ChessVariant>(rules: R) {
        let mut rng = SeededRng::new(1);
        for _ in 0..20 {
            let mut board = rules.start();
            for _ in 0..300 {
                let random = rng.next_u64();
                assert_eq!(board.count(), board.count_by_piece());
                assert_eq!(board.random_move(random), board.sample_scalar(random));
                let mut captures = crate::MoveList::new();
                board.push_captures(&mut captures, Scalar::ZERO);
                assert_eq!(board.list_captures(), captures);
                let Some(m) = board.random_move(random) else { break };
                board.play(m);
            }
        }
    }

    /// A test in `cpu` shows that `count` and `random_move` take the fast path here.
    #[test]
    fn counts_captures_and_samples_are_the_same_without_avx2() {
        assert_alike_on_every_processor(chess::Rules::default());
        assert_alike_on_every_processor("castling=on".parse::<medieval_chess::Rules>().unwrap());
        for start in ["start=0", "start=3", "start=959"] {
            assert_alike_on_every_processor(start.parse::<chess960::Rules>().unwrap());
        }
    }
}
