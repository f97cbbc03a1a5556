//! Counts one position's legal moves with no branch and no table, so that a loop over many positions
//! is vectorised. White is always to move, and en passant is left out.
//!
//! All the pieces of a side move at once, one direction at a time. Two moves in the same direction
//! never end on the same square, so the count is the sum of a population count for each direction.

use crate::chess::{
    Cell,
    cell::{FILE_A, FILE_H, RANK_1},
};

const NOT_A: u64 = !FILE_A;
const NOT_H: u64 = !FILE_H;
const NOT_AB: u64 = NOT_A & NOT_A << 1;
const NOT_GH: u64 = NOT_H & NOT_H >> 1;
const RANK_4: u64 = RANK_1 << 24;
const RANK_8: u64 = RANK_1 << 56;

/// The four bitboards of `Board::pieces`, then White's pieces, Black's, and the rooks that may castle.
pub(super) type Row = [u64; 7];
pub(super) const WHITE: usize = 4;
pub(super) const BLACK: usize = 5;
pub(super) const CASTLING: usize = 6;

/// What the count needs to know of a variant and its options.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RowRules {
    pub(super) medieval: bool,
    pub(super) chess960: bool,
    pub(super) queens_only: bool,
    /// Whether a bared king may take the last enemy piece.
    pub(super) bare_king_replies: bool,
}

/// The pieces that [`count`] is compiled for, besides kings, pawns and rooks.
pub(super) mod material {
    pub(crate) const STANDARD: u8 = 0;
    pub(crate) const MEDIEVAL: u8 = 1;
    /// None, as in many endings, which halves the work.
    pub(crate) const NO_OTHERS: u8 = 2;
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn every_bit_if(condition: bool) -> u64 {
    (condition as u64).wrapping_neg()
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn at_most_one(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) == 0
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn ones(bits: u64) -> u64 {
    bits.count_ones() as u64
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn east_and_west(bits: u64) -> u64 {
    (bits & NOT_H) << 1 | (bits & NOT_A) >> 1
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn two_east_and_west(bits: u64) -> u64 {
    (bits & NOT_GH) << 2 | (bits & NOT_AB) >> 2
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn north_and_south(bits: u64, ranks: u32) -> u64 {
    bits << (8 * ranks) | bits >> (8 * ranks)
}

/// The king's own square is included.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn king_attacks(king: u64) -> u64 {
    let row = king | east_and_west(king);
    row | north_and_south(row, 1)
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn knight_attacks(knights: u64) -> u64 {
    north_and_south(east_and_west(knights), 2) | north_and_south(two_east_and_west(knights), 1)
}

/// The pieces that can leap `files` sideways and `ranks` up or down to `targets`, as a set for each direction.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn leaps(pieces: u64, files: u32, ranks: u32, targets: u64) -> [u64; 4] {
    let (may_go_east, may_go_west) = if files == 1 { (NOT_H, NOT_A) } else { (NOT_GH, NOT_AB) };
    let (east, west) = ((pieces & may_go_east) << files, (pieces & may_go_west) >> files);
    let (north, south) = (targets >> (8 * ranks), targets << (8 * ranks));
    [east & north, east & south, west & north, west & south]
}

/// How many squares the sets have between them, where those of `thrice` count three times.
///
/// AVX2 has no population count, so carry-save adders first bring the sets down to a few.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn total(first: u64, some: [u64; 8], more: [u64; 8], thrice: u64) -> u64 {
    /// For each square, the low and the high bit of how many of the three sets have it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
        (a ^ b ^ c, a & b | (a ^ b) & c)
    }
    /// The sum of nine sets, as the sets that count once, twice, twice and four times.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn add_nine(units: u64, sets: [u64; 8]) -> (u64, [u64; 2], u64) {
        let (units, first) = add(units, sets[0], sets[1]);
        let (units, second) = add(units, sets[2], sets[3]);
        let (units, third) = add(units, sets[4], sets[5]);
        let (units, fourth) = add(units, sets[6], sets[7]);
        let (twos, fours) = add(first, second, third);
        (units, [twos, fourth], fours)
    }
    let (units, twos, some_fours) = add_nine(first, some);
    let (units, more_twos, more_fours) = add_nine(units, more);
    let (twos, carry) = add(twos[0], twos[1], more_twos[0]);
    let (twos, last_carry) = add(twos, more_twos[1], thrice);
    let (fours, eights) = add(some_fours, more_fours, carry);
    ones(units)
        + ones(thrice)
        + 2 * ones(twos)
        + 4 * (ones(fours) + ones(last_carry))
        + 8 * ones(eights)
}

/// The ranks, the files, or the diagonals of one slant. A step up adds `STEP` to a square's index.
///
/// It holds the propagators of a Kogge-Stone fill: the squares that end a run of one, two and four
/// empty ones. A slider passes only over [`INNER`](Self::INNER) squares, so a fill never wraps round the
/// board, and only its last step needs a mask.
struct Axis<const STEP: u32> {
    up: [u64; 3],
    down: [u64; 3],
}

impl<const STEP: u32> Axis<STEP> {
    /// Where a step up, and a step down, can land without having wrapped round the board.
    const LANDINGS: [u64; 2] = match STEP {
        1 | 9 => [NOT_A, NOT_H],
        7 => [NOT_H, NOT_A],
        _ => [u64::MAX; 2],
    };
    const INNER: u64 = Self::LANDINGS[0] & Self::LANDINGS[1];

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn new(empty: u64) -> Self {
        let one = empty & Self::INNER;
        let two = one & one >> STEP;
        let four = two & two >> (2 * STEP);
        Self { up: [one, two << STEP, four << (3 * STEP)], down: [one, two, four] }
    }

    /// What `sliders` attack, up and down, and some stray bits outside [`LANDINGS`](Self::LANDINGS).
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn attacks(&self, sliders: u64) -> [u64; 2] {
        let mut down = sliders | self.down[0] & sliders >> STEP;
        down |= self.down[1] & down >> (2 * STEP);
        down |= self.down[2] & down >> (4 * STEP);
        if STEP == 1 {
            // Along a rank, the carry of an addition runs through the empty squares.
            return [self.up[0].wrapping_add(sliders << 1) ^ self.up[0], down >> 1];
        }
        let mut up = sliders | self.up[0] & sliders << STEP;
        up |= self.up[1] & up << (2 * STEP);
        up |= self.up[2] & up << (4 * STEP);
        [up << STEP, down >> STEP]
    }
}

/// What Black's sliders on one axis do to White. Every ray passes through White's king, so that he
/// cannot step back along the line of a check.
struct Rays<const STEP: u32> {
    axis: Axis<STEP>,
    from_king: [u64; 2],
    attacked: u64,
    checkers: u64,
    /// What the king and a slider see from opposite sides: a lone shield, or the squares of a check.
    between: u64,
}

impl<const STEP: u32> Rays<STEP> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn new(empty: u64, king: u64, enemy_sliders: u64) -> Self {
        let axis = Axis::new(empty | king);
        let ([king_up, king_down], [up, down]) = (axis.attacks(king), axis.attacks(enemy_sliders));
        let [above, below] = Axis::<STEP>::LANDINGS;
        Self {
            axis,
            from_king: [king_up, king_down],
            attacked: up & above | down & below,
            checkers: (king_up & above | king_down & below) & enemy_sliders,
            between: (king_up & down | king_down & up) & Axis::<STEP>::INNER,
        }
    }

    /// Where White's `sliders` go, up and down. Those that are `pinned` keep to the axis of their pin.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn moves(&self, sliders: u64, pinned: u64, targets: u64) -> [u64; 2] {
        let [up, down] = self.axis.attacks(sliders & (!pinned | self.between));
        let [above, below] = Axis::<STEP>::LANDINGS;
        [up & !self.from_king[0] & (targets & above), down & !self.from_king[1] & (targets & below)]
    }
}

/// White's moves but for castling, and the word that [`count_castling`] needs: the attacked squares of
/// rank 1 in its low byte, and the pieces that are pinned along that rank in the next.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn count<const MATERIAL: u8>(row: Row, rules: RowRules) -> (u64, u64) {
    let [pawns, mut diagonal, mut knights, straight, us, them, _] = row;
    if MATERIAL == material::NO_OTHERS {
        (diagonal, knights) = (0, 0);
    }
    let (kings, empty) = (!(pawns | diagonal | knights | straight), !(us | them));
    let (king, medieval) = (kings & us, every_bit_if(MATERIAL == material::MEDIEVAL));
    let (ferzes, elephants) = (diagonal & straight & medieval, diagonal & !straight & medieval);
    let (diagonal, straight) = (diagonal & !medieval, straight & !ferzes);

    let rank = Rays::<1>::new(empty, king, straight & them);
    let file = Rays::<8>::new(empty, king, straight & them);
    let rising = Rays::<9>::new(empty, king, diagonal & them);
    let falling = Rays::<7>::new(empty, king, diagonal & them);
    let beside_king = east_and_west(king);
    let attacked = (rank.attacked | file.attacked | rising.attacked | falling.attacked)
        | east_and_west((pawns | ferzes) & them) >> 8
        | east_and_west(ferzes & them) << 8
        | north_and_south(two_east_and_west(elephants & them), 2)
        | knight_attacks(knights & them)
        | king_attacks(kings & them);
    let leapers = beside_king << 8 & (pawns | ferzes)
        | beside_king >> 8 & ferzes
        | north_and_south(two_east_and_west(king), 2) & elephants
        | knight_attacks(king) & knights;
    let checkers =
        rank.checkers | file.checkers | rising.checkers | falling.checkers | leapers & them;
    let between = rank.between | file.between | rising.between | falling.between;

    let army = them & !kings;
    let is_bared = every_bit_if((us == king) | (army == 0)) & medieval;
    let allowed = !is_bared | army & every_bit_if(rules.bare_king_replies & at_most_one(army));
    let check_mask = (between & empty | checkers) & every_bit_if(at_most_one(checkers));
    let targets = (check_mask | every_bit_if(checkers == 0)) & !us & allowed;

    let free = us & !between;
    let our_pawns = pawns & us;
    let single = (our_pawns & (free | file.between)) << 8 & empty;
    let pushes = (single | single << 8 & empty & RANK_4 & !medieval) & targets;
    let takes_east = (our_pawns & (free | rising.between) & NOT_H) << 9 & them & targets;
    let takes_west = (our_pawns & (free | falling.between) & NOT_A) << 7 & them & targets;
    let promotions = pushes & RANK_8 | (takes_east & RANK_8) >> 8 | takes_west >> 56;
    let underpromotions = promotions & !(medieval & every_bit_if(rules.queens_only));

    let [east, west] = rank.moves(straight & us, between, targets);
    let [north, south] = file.moves(straight & us, between, targets);
    let [north_east, south_west] = rising.moves(diagonal & us, between, targets);
    let [north_west, south_east] = falling.moves(diagonal & us, between, targets);
    let (ferz_east, ferz_west) = (ferzes & free & NOT_H, ferzes & free & NOT_A);
    let steps = [
        east,
        west,
        north | pushes,
        south,
        north_east | takes_east | ferz_east << 9 & targets,
        north_west | takes_west | ferz_west << 7 & targets,
        south_east | ferz_east >> 7 & targets,
        south_west | ferz_west >> 9 & targets,
    ];
    let king_steps = king_attacks(king) & !(us | attacked) & allowed;
    let [a, b, c, d] = leaps(knights & free, 1, 2, targets);
    let [e, f, g, h] = leaps(knights & free, 2, 1, targets);
    let [i, j, k, l] = leaps(elephants & free, 2, 2, targets);
    let moves = total(king_steps, steps, [a, b, c, d, e, f, g, h], underpromotions)
        + (ones(i) + ones(j) + ones(k) + ones(l));
    (moves, (attacked | is_bared) & RANK_1 | rank.between << 8)
}

/// How many ways White can castle. `hazards` comes from [`count`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn count_castling<const CHESS960: bool>(row: Row, hazards: u64) -> u64 {
    /// The squares from one single bit to another, both included.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn span(a: u64, b: u64) -> u64 {
        a.wrapping_sub(1) ^ b.wrapping_sub(1) | a | b
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn is_legal(
        king: u64,
        rook: u64,
        landings: [Cell; 2],
        occupied: u64,
        hazards: u64,
    ) -> bool {
        let king_path = span(king, landings[0].bit());
        let blockers = (king_path | span(rook, landings[1].bit())) & occupied & !(king | rook);
        (rook != 0) & (blockers | (king_path | rook << 8) & hazards == 0)
    }
    let [pawns, diagonal, knights, straight, us, them, rooks] = row;
    let occupied = us | them;
    if !CHESS960 {
        let [h1, a1] = [Cell::H1.bit(), Cell::A1.bit()];
        let kingside = !rooks & h1 | occupied & 0x60 | hazards & 0x70 == 0;
        return kingside as u64 + (!rooks & a1 | occupied & 0x0e | hazards & 0x1c == 0) as u64;
    }
    let king = us & !(pawns | diagonal | knights | straight);
    let (rooks, a_side) = (rooks & RANK_1, king.wrapping_sub(1));
    is_legal(king, rooks & !a_side, [Cell::G1, Cell::F1], occupied, hazards) as u64
        + is_legal(king, rooks & a_side, [Cell::C1, Cell::D1], occupied, hazards) as u64
}
