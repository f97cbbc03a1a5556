//! Counts the legal moves of many positions at once, one to each lane of a vector.

use alloc::vec::Vec;

use super::branchless::{self, BLACK, CASTLING, Row, RowRules, WHITE, material};
use crate::{
    Color,
    chess::{
        ChessRules, VariantPosition,
        board::{Board, Castling, ChessVariant, DIAGONAL, KNIGHTS},
        cell::RANK_1,
    },
    cpu::{self, Width},
};

/// How many positions are counted at a time. They and their counts fit the first-level cache.
pub(super) const BATCH: usize = 192;
/// Loops run over blocks of this many lanes, so that none has a remainder.
pub(super) const BLOCK: usize = 16;

impl<R: ChessRules> VariantPosition<R> {
    /// The [`count_moves`](crate::GameState::count_moves) of each of `positions`, in their order.
    ///
    /// They are counted side by side in vector registers, which for more than a few dozen is faster
    /// than asking each. They need have nothing in common.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let positions = [Position::default(), "7k/8/8/8/8/8/8/K7 b - -".parse()?];
    /// assert_eq!(Position::count_moves_of_each(&positions), [20, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("batch", "bulk counting", "mobility"))]
    pub fn count_moves_of_each(positions: &[Self]) -> Vec<usize> {
        Self::count_each(positions, Width::Avx512)
    }

    pub(super) fn count_each(positions: &[Self], width: Width) -> Vec<usize> {
        let mut counts = Vec::with_capacity(positions.len());
        let mut batch = Batch::new(RowRules::of(R::default()), width);
        let rules = |position: &Self| RowRules::of(position.board.rules);
        let runs = positions.chunk_by(|a, b| rules(a) == rules(b));
        for some in runs.flat_map(|run| run.chunks(BATCH)) {
            batch.rules = rules(&some[0]);
            some.iter().for_each(|position| batch.push(position.board.row()));
            let count =
                |(position, &count): (&Self, &u64)| count + position.board.en_passant_count();
            counts.extend(some.iter().zip(batch.count()).map(|pair| count(pair) as usize));
        }
        counts
    }
}

impl RowRules {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of<R: ChessVariant>(rules: R) -> Self {
        Self {
            medieval: R::MEDIEVAL,
            chess960: R::Castling::KING_TAKES_ROOK,
            queens_only: rules.promotions().len() == 1,
            bare_king_replies: rules.bare_king_replies(),
        }
    }
}

impl<R: ChessVariant> Board<R> {
    /// The position as a row, upside down if Black is to move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn row(&self) -> Row {
        let [a, b, c, d] = self.pieces;
        let mut row = [a, b, c, d, self.us, self.them, self.castling.rooks()];
        for word in &mut row {
            *word = core::hint::select_unpredictable(
                self.turn == Color::White,
                *word,
                word.swap_bytes(),
            );
        }
        row
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn en_passant_count(&self) -> u64 {
        self.en_passant.cell().map_or(0, |cell| self.en_passant_takers(cell).count_ones().into())
    }
}

/// Positions as a structure of arrays: a column for each word of a [`Row`].
#[repr(C, align(64))]
pub(super) struct Batch {
    /// The spare block lets a whole block be written after any row of the batch.
    columns: [[u64; BATCH + BLOCK]; 7],
    counts: [u64; BATCH],
    hazards: [u64; BATCH],
    len: usize,
    rules: RowRules,
    pub(super) width: Width,
}

impl Batch {
    #[inline]
    pub(super) const fn new(rules: RowRules, width: Width) -> Self {
        let (columns, zeros) = ([[0; BATCH + BLOCK]; 7], [0; BATCH]);
        Self { columns, counts: zeros, hazards: zeros, len: 0, rules, width }
    }

    /// Whether it must be counted before more is added.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_full(&self) -> bool {
        self.len >= BATCH
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, row: Row) {
        for (index, column) in self.columns.iter_mut().enumerate() {
            column[self.len] = row[index];
        }
        self.len += 1;
    }

    /// Adds what the first `count` of Black's moves make of `parent`. A move goes from the lowest of its
    /// `origins` to the lowest of its `targets`, takes what it lands on, and does no more.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_children(
        &mut self,
        parent: &Row,
        origins: &[u64; BLOCK],
        targets: &[u64; BLOCK],
        count: usize,
    ) {
        let (start, black) = (self.len.min(BATCH), parent[BLACK]);
        let lowest = |bits: u64| bits & bits.wrapping_neg();
        for lane in 0..BLOCK {
            let (from, to) = (lowest(origins[lane]), lowest(targets[lane]));
            let both = from | to;
            for (index, &set) in parent[..WHITE].iter().enumerate() {
                let arrives = if set & from != 0 { to } else { 0 };
                self.columns[index][start + lane] = set & !both | arrives;
            }
            self.columns[WHITE][start + lane] = parent[WHITE] & !both;
            self.columns[BLACK][start + lane] = black ^ both;
            self.columns[CASTLING][start + lane] = parent[CASTLING] & !both;
        }
        self.len = start + count;
    }

    /// Takes out up to [`BATCH`] rows, and gives the count of each. En passant is not counted.
    #[inline]
    pub(super) fn count(&mut self) -> &[u64] {
        let len = self.len.min(BATCH);
        count_rows::<BATCH>(self, len);
        self.len -= len;
        for column in &mut self.columns {
            column.copy_within(BATCH.., 0);
        }
        &self.counts[..len]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn row(&self, lane: usize) -> Row {
        let [a, b, c, d, e, f, g] = &self.columns;
        [a[lane], b[lane], c[lane], d[lane], e[lane], f[lane], g[lane]]
    }

    /// The union of one column.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(&self, column: usize) -> u64 {
        self.columns[column][..BATCH].iter().fold(0, |all, word| all | word)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_blocks<const MATERIAL: u8>(&mut self, blocks: usize) {
        let rules = self.rules;
        for block in 0..blocks {
            for offset in 0..BLOCK {
                let lane = BLOCK * block + offset;
                (self.counts[lane], self.hazards[lane]) =
                    branchless::count::<MATERIAL>(self.row(lane), rules);
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_castling<const CHESS960: bool>(&mut self) {
        for lane in 0..BATCH {
            let count = branchless::count_castling::<CHESS960>(self.row(lane), self.hazards[lane]);
            self.counts[lane] = self.counts[lane].wrapping_add(count);
        }
    }
}

#[repr(C, align(64))]
struct CacheLine([u64; 8]);

/// One copy serves every variant. It is generic only so that a program that never counts does not compile it.
#[inline(never)]
fn count_rows<const ROWS: usize>(batch: &mut Batch, len: usize) {
    cpu::vectorised(
        batch.width,
        #[cfg_attr(not(debug_assertions), inline(always))]
        move || {
            // This aligns the stack, where the loop keeps many vectors. In some runs one would
            // otherwise straddle two pages, which costs a fifth of the speed.
            core::hint::black_box(&mut CacheLine([0; 8]));
            let blocks = len.min(ROWS).div_ceil(BLOCK);
            if batch.rules.medieval {
                batch.count_blocks::<{ material::MEDIEVAL }>(blocks);
            } else if batch.any(DIAGONAL) | batch.any(KNIGHTS) == 0 {
                batch.count_blocks::<{ material::NO_OTHERS }>(blocks);
            } else {
                batch.count_blocks::<{ material::STANDARD }>(blocks);
            }
            match (batch.any(CASTLING) & RANK_1, batch.rules.chess960) {
                (0, _) => {}
                (_, false) => batch.add_castling::<false>(),
                (_, true) => batch.add_castling::<true>(),
            }
        },
    );
}
