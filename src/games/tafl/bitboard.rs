//! The three widths of bitboard that the tafl boards need: 64, 128 and 256 bits.

use core::{hint::select_unpredictable, iter};

use crate::{
    board::bits::{Bits, Wide},
    engine::key::key_of,
};

/// The widest bitboard. Each rank takes 16 bits, so none lies across two words.
pub(super) type Widest = Wide<4>;

// The directions in which a piece slides.
pub(super) const RIGHT: usize = 0;
pub(super) const UP: usize = 1;
pub(super) const LEFT: usize = 2;
pub(super) const DOWN: usize = 3;

/// What the tafl generator asks of a bitboard, beyond [`Bits`].
pub(crate) trait Bitboard: Bits {
    /// A part whose bits are quick to walk.
    type Part: Bits;

    /// The same squares, of a board that fits this width.
    fn narrowed(wide: Widest) -> Self;
    /// Each part, with the index of its lowest bit.
    fn parts(self) -> impl Iterator<Item = (u32, Self::Part)>;
    /// A shift of which only the bits that stay on their rank are wanted.
    fn along_rank(self, by: i32) -> Self;
    /// A shift by whole ranks, of any length.
    fn along_file(self, by: i32) -> Self;
    /// A sum whose carries run along the ranks.
    fn plus(self, other: Self) -> Self;
    /// Every bit under `index`.
    fn below(index: u32) -> Self;
    /// The index of the highest set bit. There is one.
    fn highest(self) -> u32;
    /// The nearest set bit behind `to`, for a piece that arrives there going in `direction`. There is one.
    fn origin(self, direction: usize, to: u32, stride: u32, first_file: Self) -> u32;
    /// The hash of two bitboards and one more word.
    fn key(own: Self, enemy: Self, rest: u64) -> u64;
}

macro_rules! integer_bitboards {
    ($($integer:ty: |$own:ident, $enemy:ident, $rest:ident| $words:expr;)*) => {$(
        impl Bitboard for $integer {
            type Part = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn narrowed(Wide([low, high, ..]): Widest) -> Self {
                (low as u128 | (high as u128) << 64) as Self
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn parts(self) -> impl Iterator<Item = (u32, Self)> {
                iter::once((0, self))
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn along_rank(self, by: i32) -> Self {
                self.shifted(by)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn along_file(self, by: i32) -> Self {
                self.shifted(by)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn below(index: u32) -> Self {
                Self::bit(index) - 1
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn highest(self) -> u32 {
                self.leading_zeros() ^ (Self::BITS - 1)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn origin(self, direction: usize, to: u32, stride: u32, first_file: Self) -> u32 {
                let file = first_file << (to % stride);
                let in_line = select_unpredictable(direction % 2 == UP, self & file, self);
                let below = Self::below(to);
                let (before, after) = ((in_line & below).highest(), (in_line & !below).lowest());
                select_unpredictable(direction < LEFT, before, after)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn key($own: Self, $enemy: Self, $rest: u64) -> u64 {
                key_of($words)
            }
        }
    )*};
}

integer_bitboards! {
    u64: |own, enemy, rest| [own, enemy, rest];
    u128: |own, enemy, rest| [own as u64, enemy as u64, (own >> 64) as u64, (enemy >> 64) as u64, rest];
}

impl Bitboard for Widest {
    type Part = u64;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrowed(wide: Self) -> Self {
        wide
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn parts(self) -> impl Iterator<Item = (u32, u64)> {
        (0..4).map(move |index| (64 * index, self.0[index as usize]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn along_rank(self, by: i32) -> Self {
        Self::of(|index| self.0[index].shifted(by))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn along_file(self, by: i32) -> Self {
        let source = |index: usize| index.wrapping_add_signed(-(by / 64) as isize);
        let moved = Self::of(|index| self.0.get(source(index)).copied().unwrap_or(0));
        moved.shifted(by % 64)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plus(self, other: Self) -> Self {
        Self::of(|index| self.0[index].wrapping_add(other.0[index]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn below(index: u32) -> Self {
        Self::of(|word| !u64::MAX.unbounded_shl(index.saturating_sub(64 * word as u32)))
    }

    #[inline]
    fn highest(self) -> u32 {
        self.parts()
            .filter(|(_, word)| word.any())
            .last()
            .map_or(0, |(base, word)| base + word.highest())
    }

    /// Works on the 16 bits of one rank or file, which costs far less than masking four words.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn origin(self, direction: usize, to: u32, _: u32, _: Self) -> u32 {
        let (file, rank) = (to % 16, to / 16 % 16);
        let on_rank = self.0[rank as usize / 4] >> (rank % 4 * 16);
        // A file has four bits in each word, 16 apart. One product gathers them all, in order.
        let spread = |word: usize| (self.0[word] >> file & 0x0001_0001_0001_0001) << (4 * word);
        let spread = spread(0) | spread(1) | spread(2) | spread(3);
        let on_file = spread.wrapping_mul(1 << 48 | 1 << 33 | 1 << 18 | 1 << 3) >> 48;

        let (line, at, step) =
            select_unpredictable(direction % 2 == UP, (on_file, rank, 16), (on_rank, file, 1));
        let (before, after) = ((line & u64::below(at)).highest(), at + (line >> at).lowest());
        let from = select_unpredictable(direction < LEFT, before, after);
        to - at * step + from * step
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn key(Wide([a, b, c, d]): Self, Wide([e, f, g, h]): Self, rest: u64) -> u64 {
        key_of([a, b, c, d, e, f, g, h, rest])
    }
}
