//! The legal moves, direction by direction, for counting them and for sampling one.
//!
//! All the pieces move at once, so there is no loop over them and next to no branch. Two moves in one
//! direction never end on the same square, and each was made by the first piece that lies back that way.

use core::hint::select_unpredictable;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use super::lanes::Avx2;
use super::{
    directions::{ALL, Directions, ELEPHANTS, KNIGHTS, LINES, Propagators},
    lanes::Lanes,
};
use crate::{
    Color,
    chess::{
        Cell, Move, Role,
        board::{Board, Castling, ChessVariant, pawn_attacks},
        cell::END_RANKS,
        movegen::Masks,
        tables::{self, table},
    },
    cpu::{self, Cpu},
};

/// Where the legal moves end.
pub(super) struct Targets<L> {
    /// Sliders, pawns that do not promote, and medieval queens.
    pub(super) lines: Directions<L>,
    pub(super) knights: Directions<L>,
    pub(super) elephants: Directions<L>,
    /// Steps and castling.
    pub(super) king: u64,
    /// How many promotions and captures en passant there are.
    pub(super) rare: u32,
}

impl<L: Lanes> Targets<L> {
    /// The bitboards in groups of four. The last two groups are empty but in medieval chess.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn groups(&self) -> [[u64; 4]; 7] {
        [
            [self.king, 0, 0, 0],
            self.lines.down.words(),
            self.lines.up.words(),
            self.knights.down.words(),
            self.knights.up.words(),
            self.elephants.down.words(),
            self.elephants.up.words(),
        ]
    }
}

/// For each bitboard of [`Targets::groups`], the offsets modulo 64 of the squares that lie back from a move's end.
/// The king is the one mover of his set, so any offset will do for him.
static TRAILS: [[u64; 4]; 7] = table!(7, |group| table!(4, |lane| {
    let steps = [[1; 4], LINES.steps, KNIGHTS.steps, ELEPHANTS.steps];
    let step = steps[group.div_ceil(2)][lane];
    let mut trail = 0;
    let mut distance = step;
    while distance < 64 {
        trail |= 1 << if group % 2 == 1 { distance } else { 64 - distance };
        distance += step;
    }
    trail
}));

/// The board in lanes. Sliders and medieval queens are only in those of the lines that they move on.
struct LaneBoard<L> {
    us: L,
    them: L,
    sliders: L,
    steppers: L,
    knights: L,
    elephants: L,
    propagators: Propagators<L>,
}

/// As [`Masks`], with the pins of each line in its own lane.
struct LaneMasks<L> {
    check_mask: L,
    pinned: L,
    attacked: u64,
}

impl<R: ChessVariant> Board<R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lanes<L: Lanes>(&self, zero: L) -> LaneBoard<L> {
        let (us, them) = (zero.splat(self.us), zero.splat(self.them));
        let (straight, diagonal) = (self.straight_sliders(), self.diagonal_sliders());
        let medieval = |role| if R::MEDIEVAL { self.role(role) } else { 0 };
        LaneBoard {
            us,
            them,
            sliders: zero.with([straight, straight, diagonal, diagonal]),
            steppers: zero.splat(medieval(Role::Queen)) & zero.with([0, 0, ALL, ALL]),
            knights: zero.splat(self.knights()),
            elephants: zero.splat(medieval(Role::Bishop)),
            propagators: Propagators::new(us | them),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lane_masks<L: Lanes>(&self, lanes: &LaneBoard<L>, zero: L) -> LaneMasks<L> {
        let LaneBoard { us, them, sliders, steppers, knights, elephants, ref propagators } = *lanes;
        let their_lines = propagators.fill(sliders & them).stepped(LINES);
        let sight = Directions::seen_from(self.our_king, us | them);
        // What the king and a slider both see from opposite sides: a lone shield, or the squares of a check.
        let between = sight.up & their_lines.down | sight.down & their_lines.up;
        let [west, east] = pawn_attacks(!self.turn, self.pawns() & self.them);
        let their_leaps = Directions::both(knights & them).stepped(KNIGHTS).either()
            | Directions::both(steppers & them).stepped(LINES).either()
            | Directions::both(elephants & them).stepped(ELEPHANTS).either();
        let mut attacked = (their_lines.either() | their_leaps).union()
            | west.targets
            | east.targets
            | tables::king(self.their_king);

        let mut check_mask = zero.splat(ALL);
        if self.our_king.is_in(attacked) {
            let leapers = self.leapers_at(self.our_king, !self.turn) & self.them;
            let checkers = (sight.either() & sliders & them).union() | leapers;
            let line = between.without(us | them).merged() | zero.splat(checkers);
            check_mask = if checkers.is_power_of_two() { line } else { zero };
            let behind_king = their_lines.within(zero.splat(self.our_king.bit())).stepped(LINES);
            attacked |= behind_king.either().union();
        }
        LaneMasks { check_mask, pinned: between & us, attacked }
    }

    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn masks_from<L: Lanes>(&self, masks: &LaneMasks<L>) -> Masks {
        let [rank, file, one_diagonal, other] = masks.pinned.words();
        Masks {
            check_mask: masks.check_mask.words()[0],
            straight_pins: rank | file | tables::straight_lines(self.our_king) & !self.us,
            diagonal_pins: one_diagonal | other | tables::diagonal_lines(self.our_king) & !self.us,
            attacked: masks.attacked,
        }
    }

    /// The masks, in whichever way of finding them is faster on this processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn masks(&self, cpu: Cpu) -> Masks {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(zero) = Avx2::zero(cpu) {
            return self.masks_from(&self.lane_masks(&self.lanes(zero), zero));
        }
        _ = cpu;
        self.masks_by_piece()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn targets<L: Lanes>(&self, zero: L) -> Targets<L> {
        self.targets_from(ALL, zero)
    }

    /// Where the moves of the pieces on `origins` end. Any capture en passant counts as `rare`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn targets_from<L: Lanes>(&self, origins: u64, zero: L) -> Targets<L> {
        let lanes = self.lanes(zero);
        let LaneMasks { check_mask, pinned, attacked } = self.lane_masks(&lanes, zero);
        let LaneBoard { us, them, sliders, steppers, knights, elephants, propagators } = lanes;
        let (occupied, open) = (us | them, R::allowed_targets(self));
        let targets = (check_mask & zero.splat(open)).without(us);
        let castlings = self.castling.targets(self, attacked, pinned.words()[0]);
        let king = tables::king(self.our_king) & !(self.us | attacked) | castlings;

        let free = us.without(pinned.merged()) & zero.splat(origins);
        let free_on_line = free | pinned & zero.splat(origins);
        let mut lines =
            propagators.fill(sliders & free_on_line).adding(steppers & free).stepped(LINES);
        let pawns = Directions::both(zero.splat(self.pawns()) & free_on_line).stepped(LINES);
        let on_file = |cells: u64| zero.with([0, cells, 0, 0]).without(occupied);
        let landings = on_file(ALL) | zero.with([0, 0, ALL, ALL]) & them;
        let double_steps = |rank: u32| on_file(if R::MEDIEVAL { 0 } else { 0xff << (8 * rank) });
        let ends = zero.splat(END_RANKS);
        let single;
        if self.turn == Color::White {
            single = pawns.up & landings;
            lines.up = lines.up | single.without(ends) | single.up([8; 4]) & double_steps(3);
        } else {
            single = pawns.down & landings;
            lines.down = lines.down | single.without(ends) | single.down([8; 4]) & double_steps(4);
        }

        let mut rare = 0;
        if single.meets(ends) {
            rare = L::count([single & ends & targets]) * self.rules.promotions().len() as u32;
        }
        if let Some(cell) = self.en_passant.cell() {
            rare += self.en_passant_takers(cell).count_ones();
        }
        Targets {
            lines: lines.within(targets),
            knights: Directions::both(knights & free).stepped(KNIGHTS).within(targets),
            elephants: Directions::both(elephants & free).stepped(ELEPHANTS).within(targets),
            king: select_unpredictable(self.our_king.is_in(origins), king & open, 0),
            rare,
        }
    }

    /// The move that ends on `to`, which is in one bitboard of [`Targets::groups`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn move_to(&self, to: Cell, group: usize, lane: usize) -> Move {
        let movers = select_unpredictable(group == 0, self.our_king.bit(), self.us);
        let behind = movers.rotate_right(to.index() as u32) & TRAILS[group][lane % 4];
        let back = select_unpredictable(
            group % 2 == 1,
            behind.trailing_zeros(),
            behind.leading_zeros() ^ 63,
        );
        Move::new(to.plus(back), to)
    }

    /// How many legal moves there are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn count_on(&self, cpu: Cpu) -> u32 {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(zero) = Avx2::zero(cpu) {
            let Targets { lines, knights, elephants, king, rare } = self.targets(zero);
            let others = if R::MEDIEVAL {
                // An elephant's two lanes are those that a rank and a file leave free.
                let [_, _, a, b] = elephants.up.words();
                let elephants = zero.with([a, b, 0, 0]) | elephants.down;
                Avx2::count([lines.up, lines.down, knights.up, knights.down, elephants])
            } else {
                Avx2::count([lines.up, lines.down, knights.up, knights.down])
            };
            return others + king.count_ones() + rare;
        }
        _ = cpu;
        self.count_by_piece()
    }

    #[inline(never)]
    pub(crate) fn count(&self) -> u32 {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| self.count_on(cpu),
        )
    }
}
