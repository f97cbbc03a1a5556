//! The legal moves, direction by direction, for counting them and for drawing one.
//!
//! All the pieces move at once, so there is no loop over them and next to no branch. Two moves in one
//! direction never end on the same cell, and each was made by the first piece that lies back that way.

#[cfg(target_arch = "x86_64")]
use super::lanes::Avx2;
use super::{
    Role,
    board::{Board, pawn_attacks},
    cell::END_RANKS,
    lanes::Lanes,
    rules::Variant,
    star::{ALL, ELEPHANTS, KNIGHTS, LINES, Runs, Star},
    tables,
    threats::Threats,
};
use crate::{
    Color,
    cpu::{self, Cpu},
};

/// Where the legal moves end.
pub(super) struct Spread<L> {
    /// Sliders, pawns that do not promote, and medieval queens.
    pub(super) lines: Star<L>,
    pub(super) knights: Star<L>,
    pub(super) elephants: Star<L>,
    /// Steps and castling.
    pub(super) king: u64,
    /// How many promotions and captures en passant there are.
    pub(super) rare: u32,
}

/// The board in lanes. Sliders and medieval queens are only in those of the lines that they move on.
struct Army<L> {
    us: L,
    them: L,
    sliders: L,
    steppers: L,
    knights: L,
    elephants: L,
    runs: Runs<L>,
}

/// As [`Threats`], with the pins of each line in its own lane.
struct Dangers<L> {
    answers: L,
    pinned: L,
    attacked: u64,
}

impl Board {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn army<V: Variant, L: Lanes>(&self, zero: L) -> Army<L> {
        let (us, them) = (zero.splat(self.us), zero.splat(self.them));
        let (straight, diagonal) = (self.straight_sliders::<V>(), self.diagonal_sliders::<V>());
        let medieval = |role| if V::MEDIEVAL { self.role(role) } else { 0 };
        Army {
            us,
            them,
            sliders: zero.with([straight, straight, diagonal, diagonal]),
            steppers: zero.splat(medieval(Role::Queen)) & zero.with([0, 0, ALL, ALL]),
            knights: zero.splat(self.knights()),
            elephants: zero.splat(medieval(Role::Bishop)),
            runs: Runs::new(us | them),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn dangers<V: Variant, L: Lanes>(&self, army: &Army<L>, zero: L) -> Dangers<L> {
        let Army { us, them, sliders, steppers, knights, elephants, ref runs } = *army;
        let their_lines = runs.fill(sliders & them).stepped(LINES);
        let sight = Star::seen_from(self.our_king, us | them);
        // What the king and a slider both see from opposite sides: a lone shield, or the cells of a check.
        let between = sight.up & their_lines.down | sight.down & their_lines.up;
        let [west, east] = pawn_attacks(!self.turn, self.pawns() & self.them);
        let their_leaps = Star::both(knights & them).stepped(KNIGHTS).either()
            | Star::both(steppers & them).stepped(LINES).either()
            | Star::both(elephants & them).stepped(ELEPHANTS).either();
        let mut attacked = (their_lines.either() | their_leaps).union()
            | west.targets
            | east.targets
            | tables::king(self.their_king);

        let mut answers = zero.splat(ALL);
        if self.our_king.is_in(attacked) {
            let leapers = self.leapers_at::<V>(self.our_king, !self.turn) & self.them;
            let checkers = (sight.either() & sliders & them).union() | leapers;
            let line = between.without(us | them).merged() | zero.splat(checkers);
            answers = if checkers.is_power_of_two() { line } else { zero };
            let behind_king = their_lines.within(zero.splat(self.our_king.bit())).stepped(LINES);
            attacked |= behind_king.either().union();
        }
        Dangers { answers, pinned: between & us, attacked }
    }

    /// Whichever way of finding them is faster on this processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn threats<V: Variant>(&self, cpu: Cpu) -> Threats {
        #[cfg(target_arch = "x86_64")]
        if let Some(zero) = Avx2::zero(cpu) {
            let dangers = self.dangers::<V, _>(&self.army::<V, _>(zero), zero);
            let [rank, file, one_diagonal, other] = dangers.pinned.words();
            return Threats {
                answers: dangers.answers.words()[0],
                straight_pins: rank | file | tables::straight_lines(self.our_king) & !self.us,
                diagonal_pins: one_diagonal
                    | other
                    | tables::diagonal_lines(self.our_king) & !self.us,
                attacked: dangers.attacked,
            };
        }
        _ = cpu;
        self.threats_by_piece::<V>()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn spread<V: Variant, L: Lanes>(&self, rules: V, zero: L) -> Spread<L> {
        let army = self.army::<V, L>(zero);
        let Dangers { answers, pinned, attacked } = self.dangers::<V, L>(&army, zero);
        let Army { us, them, sliders, steppers, knights, elephants, runs } = army;
        let (occupied, open) = (us | them, rules.open_cells(self));
        let targets = (answers & zero.splat(open)).without(us);
        let king = self.king_steps(attacked) | self.castlings(attacked);

        let free = us.without(pinned.merged());
        let free_on_line = free | pinned;
        let mut lines = runs.fill(sliders & free_on_line).adding(steppers & free).stepped(LINES);
        let pawns = Star::both(zero.splat(self.pawns()) & free_on_line).stepped(LINES);
        let on_file = |cells: u64| zero.with([0, cells, 0, 0]).without(occupied);
        let landings = on_file(ALL) | zero.with([0, 0, ALL, ALL]) & them;
        let double_steps = |rank: u32| on_file(if V::MEDIEVAL { 0 } else { 0xff << (8 * rank) });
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
            rare = L::count([single & ends & targets]) * rules.promotions().len() as u32;
        }
        if let Some(cell) = self.en_passant.cell() {
            rare += self.en_passant_takers::<V>(cell).count_ones();
        }
        Spread {
            lines: lines.within(targets),
            knights: Star::both(knights & free).stepped(KNIGHTS).within(targets),
            elephants: Star::both(elephants & free).stepped(ELEPHANTS).within(targets),
            king: king & open,
            rare,
        }
    }

    /// How many legal moves there are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_on<V: Variant>(&self, rules: V, cpu: Cpu) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(zero) = Avx2::zero(cpu) {
            let Spread { lines, knights, elephants, king, rare } = self.spread(rules, zero);
            let others = if V::MEDIEVAL {
                // An elephant's two lanes are those that a rank and a file leave free.
                let [_, _, a, b] = elephants.up.words();
                let elephants = zero.with([a, b, 0, 0]) | elephants.down;
                Avx2::count([lines.up, lines.down, knights.up, knights.down, elephants])
            } else {
                Avx2::count([lines.up, lines.down, knights.up, knights.down])
            };
            return others + king.count_ones() + rare;
        }
        self.count_by_piece(rules, cpu)
    }

    #[inline(never)]
    pub(super) fn count<V: Variant>(&self, rules: V) -> u32 {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| self.count_on(rules, cpu),
        )
    }
}
