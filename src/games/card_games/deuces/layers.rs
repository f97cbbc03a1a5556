//! A hand as bitboards, and the number of ways to take cards from it.
//!
//! A set of cards is a word with a bit at each card's power, so that a rank is four bits side by side.
//! A rank goes by the index of its lowest bit.

use super::{super::cards::CardCounts, play::MOST_CARDS};
use crate::{Rng, board::bits::Bits, cpu::Cpu};

/// The lowest suit of every rank. A set of ranks is a subset of this.
pub(super) const DIAMONDS: u64 = 0x1_1111_1111_1111;
pub(super) const ONE_RANK: u64 = 0b1111;

/// A way for cards to be copies of one another: how many there are of each, the most first, and in how
/// many orders the same cards can fill it.
type Shape = (&'static [usize], u32);

/// The shapes of two, three, four and five cards, which are the partitions of those numbers.
const SHAPES: [&[Shape]; 4] = [
    &[(&[1, 1], 2), (&[2], 1)],
    &[(&[1, 1, 1], 6), (&[2, 1], 1), (&[3], 1)],
    &[(&[1, 1, 1, 1], 24), (&[2, 1, 1], 2), (&[2, 2], 2), (&[3, 1], 1), (&[4], 1)],
    &[
        (&[1, 1, 1, 1, 1], 120),
        (&[2, 1, 1, 1], 6),
        (&[2, 2, 1], 2),
        (&[3, 1, 1], 2),
        (&[3, 2], 1),
        (&[4, 1], 1),
        (&[5], 1),
    ],
];

/// The bits from which the same bit of five ranks in a row is set.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn run_starts(bits: u64) -> u64 {
    bits & bits >> 4 & bits >> 8 & bits >> 12 & bits >> 16
}

/// A hand, as the cards of which it has at least one copy, at least two, and so on.
#[derive(Clone, Copy)]
pub(super) struct Layers(pub(super) [u64; MOST_CARDS]);

impl Layers {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn new(hand: &CardCounts) -> Self {
        Self(hand.layers())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn cards(self) -> u64 {
        self.0[0]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn copied(self) -> u64 {
        self.0[1]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn without_copies(self) -> Self {
        Self([self.cards(), 0, 0, 0, 0])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn within(self, mask: u64) -> Self {
        let [a, b, c, d, e] = self.0;
        Self([a & mask, b & mask, c & mask, d & mask, e & mask])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn of_rank(self, rank: u32) -> Self {
        self.within(ONE_RANK << rank)
    }

    /// The ranks that have `count` cards or more, and also those that have copies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn ranks_with(self, count: u64) -> u64 {
        let suits = |cards: u64| (0..4).map(|suit| cards >> suit & DIAMONDS).sum::<u64>();
        let at_least = |count: u64, suits: u64| (suits + (8 - count) * DIAMONDS) >> 3 & DIAMONDS;
        let without_copies = if count > 4 { 0 } else { at_least(count, suits(self.cards())) };
        without_copies | at_least(1, suits(self.copied()))
    }

    /// How many different selections of `count` cards there are, from two to five.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn selections(self, count: usize) -> u32 {
        let shapes = SHAPES[count - 2];
        let mut sum = self.fillings(shapes[0]);
        if self.copied() != 0 {
            for &shape in &shapes[1..] {
                sum += self.fillings(shape);
            }
        }
        sum
    }

    /// A card that fills an earlier part of a shape has copies enough for a later one too, so each part
    /// has one choice fewer than its layer has cards, for each part before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fillings(self, (parts, orders): Shape) -> u32 {
        let mut product = 1u32;
        for (before, &copies) in (0..).zip(parts) {
            product = product.wrapping_mul(self.0[copies - 1].count().wrapping_sub(before));
        }
        product / orders
    }

    /// Gives `take` the powers of one of the [`selections`](Self::selections), at random.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn select<R: Rng + ?Sized>(
        self,
        count: usize,
        rng: &mut R,
        cpu: Cpu,
        mut take: impl FnMut(u32),
    ) {
        let mut shapes = SHAPES[count - 2];
        if self.copied() != 0 {
            let mut ticket = rng.below(self.selections(count));
            while let Some(rest) = ticket.checked_sub(self.fillings(shapes[0])) {
                (ticket, shapes) = (rest, &shapes[1..]);
            }
        }
        let mut taken = 0;
        for &copies in shapes[0].0 {
            let open = self.0[copies - 1] & !taken;
            let power = open.nth(rng.below(open.count()), cpu);
            taken |= 1 << power;
            (0..copies).for_each(|_| take(power));
        }
    }

    /// For each gap in power from 0 to 3, the lower cards of the pairs that have it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pairs_by_gap(self) -> [u64; 4] {
        let cards = self.cards();
        let with_gap = |gap: u32| cards & cards >> gap & ((ONE_RANK >> gap) * DIAMONDS);
        [self.copied(), with_gap(1), with_gap(2), with_gap(3)]
    }

    /// How many different pairs there are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pairs(self) -> u32 {
        let [a, b, c, d] = self.pairs_by_gap();
        a.count() + b.count() + c.count() + d.count()
    }

    /// Gives `take` the powers of one of the [`pairs`](Self::pairs), at random.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn select_pair<R: Rng + ?Sized>(
        self,
        rng: &mut R,
        cpu: Cpu,
        mut take: impl FnMut(u32),
    ) {
        let mut ticket = rng.below(self.pairs());
        for (gap, lower) in (0..).zip(self.pairs_by_gap()) {
            if ticket < lower.count() {
                let power = lower.nth(ticket, cpu);
                take(power);
                return take(power + gap);
            }
            ticket -= lower.count();
        }
    }
}
