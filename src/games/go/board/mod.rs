//! The stones and their groups, kept so that placing or testing a stone looks at four neighbours only.
//!
//! A group counts its pseudo-liberties: the pairs of one of its stones and an empty point beside it.
//! That is zero exactly when it has no liberty, and unlike true liberties it adds up when groups join.
//!
//! In a playout, mispredicted branches cost more than all else, so the common cases have none.

mod groups;
mod neighbours;

use core::hint::select_unpredictable;

pub(super) use self::neighbours::SLOTS;
use self::neighbours::{EDGE, EMPTY, Neighbours, Sides, flag, slot};
use super::cell::{Cell, CellSet, STRIDE, square};
use crate::{Color, board::bits::Wide};

const RANK: usize = STRIDE as usize;
/// The room at each end of `points` for the neighbours and diagonals of any slot.
const MARGIN: usize = RANK + 1;

// A group is the sum of these for its pseudo-liberties and its stones, so it is negative when captured.
const PSEUDO_LIBERTY: i32 = 1 << 16;
const STONE: i32 = -1;
/// What the slot of an empty or edge point holds. It takes the same updates as a group, and never dies.
const NO_GROUP: i32 = 4096 * PSEUDO_LIBERTY;

#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Board {
    points: [u16; SLOTS + 2 * MARGIN],
    /// For a stone, the next in its group's ring. For an empty point, its place in `empties`.
    links: [u16; SLOTS],
    /// Each group, in the slot of one of its stones.
    groups: [i32; SLOTS],
    /// The empty points, in an order that depends on how the board came about.
    empties: [u16; SLOTS],
    empty_count: u32,
    stones: [Wide<6>; 2],
    cells: CellSet,
}

/// What a stone captured.
#[derive(Clone, Copy, Default)]
pub(super) struct Captures {
    pub(super) enemies: u32,
    pub(super) own: u32,
    pub(super) ko: Option<Cell>,
}

impl Board {
    /// A board with these stones, indexed by colour, whether or not they have liberties.
    pub(super) fn new(size: u8, stones: [CellSet; 2]) -> Self {
        let edge = |index: usize| EDGE | (index.wrapping_sub(MARGIN) % SLOTS) as u16;
        let mut board = Self {
            points: core::array::from_fn(edge),
            links: [0; SLOTS],
            groups: [NO_GROUP; SLOTS],
            empties: [0; SLOTS],
            empty_count: 0,
            stones: [CellSet::EMPTY.bits(); 2],
            cells: square(size),
        };
        board.cells.iter().for_each(|cell| board.open(slot(cell.0)));
        for color in Color::ALL {
            stones[color as usize].iter().for_each(|cell| _ = board.put(slot(cell.0), color));
        }
        board
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn cells(&self) -> CellSet {
        self.cells
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn stones(&self, color: Color) -> CellSet {
        CellSet::from_bits(self.stones[color as usize])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn empty(&self) -> CellSet {
        CellSet::from_bits(self.cells.bits() ^ self.stones[0] ^ self.stones[1])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_empty(&self, cell: Cell) -> bool {
        self.point(slot(cell.0)) & EMPTY != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn empty_count(&self) -> u32 {
        self.empty_count
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn nth_empty(&self, n: u32) -> Cell {
        Cell(self.empties[n as usize % SLOTS])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn swap_empties(&mut self, a: u32, b: u32) {
        let (at_a, at_b) = (self.nth_empty(a), self.nth_empty(b));
        self.list_empty(slot(at_a.0), b);
        self.list_empty(slot(at_b.0), a);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn has_empty_neighbour(&self, cell: Cell) -> bool {
        Neighbours::new(self.neighbours(slot(cell.0))).any(EMPTY)
    }

    /// Zero if the neighbours are all `color`'s and too few diagonals are the enemy's to cut them.
    /// Otherwise it has every side.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn non_eye_mask(&self, cell: Cell, color: Color) -> Sides {
        let (at, enemy) = (slot(cell.0), flag(!color));
        let [a, b, c, d] = self.neighbours(at);
        let around = a | b | c | d;
        let diagonal = |index: usize| self.points[at + index] & enemy;
        let flaws = diagonal(0) + diagonal(2) + diagonal(2 * RANK) + diagonal(2 * RANK + 2);
        let allowed = select_unpredictable(around & EDGE == 0, enemy, 0);
        u64::from((around & (EMPTY | enemy)) | flaws.saturating_sub(allowed)).wrapping_neg()
    }

    /// The sides that give a stone on this empty point a liberty or, with `suicide`, a group to die with.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn liberty_sides(&self, cell: Cell, color: Color, suicide: bool) -> Sides {
        let (around, not_in_atari) = self.with_other_liberty(cell);
        let friends = around.with_stone(color) & if suicide { !0 } else { not_in_atari };
        around.with(EMPTY) | friends | (around.with_stone(!color) & !not_in_atari)
    }

    /// The stones of `color` that are in atari, with this empty point as their last liberty.
    pub(super) fn in_atari_at(&self, cell: Cell, color: Color) -> CellSet {
        let (around, not_in_atari) = self.with_other_liberty(cell);
        let mut sides = around.with_stone(color) & !not_in_atari;
        let mut stones = CellSet::EMPTY.bits();
        while sides != 0 {
            let group = around.first(sides);
            sides &= around.other_than(group);
            let mut at = slot(group);
            for _ in 0..self.stone_count(at) {
                flip_bit(&mut stones, at);
                at = slot(self.links[at]);
            }
        }
        CellSet::from_bits(stones)
    }

    /// Puts a stone on an empty point, and takes off what has no liberty then: the enemy's first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn place(&mut self, cell: Cell, color: Color) -> Option<Captures> {
        let at = slot(cell.0);
        let may_capture = self.put(at, color);
        may_capture.then(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || self.remove_captured(at, color),
        )
    }

    /// Adds a stone to the groups beside it. Returns `false` only if every group still has a liberty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put(&mut self, at: usize, color: Color) -> bool {
        let neighbours = self.neighbours(at);
        let around = Neighbours::new(neighbours);
        self.empty_count = self.empty_count.wrapping_sub(1);
        self.list_empty(slot(self.nth_empty(self.empty_count).0), self.links[at].into());
        flip_bit(&mut self.stones[color as usize], at);

        // A stone with no friend joins an empty group in its own slot, which spares a branch.
        let friends = around.with_stone(color);
        let alone = at as u16 | flag(color);
        let mut group = select_unpredictable(friends == 0, alone, around.first(friends));
        let head = slot(group);
        self.groups[at] = 0;
        self.links[at] = at as u16;
        self.links[at] = core::mem::replace(&mut self.links[head], at as u16);
        self.points[MARGIN + at] = group;
        let mut signs =
            self.add(head, around.with(EMPTY).count_ones() as i32 * PSEUDO_LIBERTY + STONE);
        for point in neighbours {
            signs |= self.add(slot(point), -PSEUDO_LIBERTY);
        }

        let mut others = friends & around.other_than(group);
        while others != 0 {
            let other = around.first(others);
            others &= around.other_than(other);
            group = self.join(group, other);
        }
        signs < 0
    }

    /// Makes the smaller of two groups part of the larger, and returns what its points now hold.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn join(&mut self, one: u16, other: u16) -> u16 {
        let one_is_larger = self.stone_count(slot(one)) > self.stone_count(slot(other));
        let (larger, smaller) = select_unpredictable(one_is_larger, (one, other), (other, one));
        let (head, first) = (slot(larger), slot(smaller));
        self.add(head, self.groups[first]);
        let mut at = first;
        loop {
            self.points[MARGIN + at] = larger;
            at = slot(self.links[at]);
            if self.point(at) != smaller {
                self.links.swap(head, first);
                return larger;
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn remove_captured(&mut self, at: usize, color: Color) -> Captures {
        let neighbours = self.neighbours(at);
        let (around, head) = (Neighbours::new(neighbours), slot(self.point(at)));
        let mut dead = around.with_stone(!color) & self.spare_liberties(neighbours).negative();
        let mut captures = Captures::default();
        while dead != 0 {
            let victim = around.first(dead);
            dead &= around.other_than(victim);
            captures.enemies += self.remove(slot(victim), !color);
            let is_ko = (captures.enemies == 1) & (self.groups[head] == STONE + PSEUDO_LIBERTY);
            captures.ko = is_ko.then_some(Cell(slot(victim) as u16));
        }
        if self.groups[head] < 0 {
            captures.own = self.remove_own(head, color);
        }
        captures
    }

    #[cold]
    #[inline(never)]
    fn remove_own(&mut self, head: usize, color: Color) -> u32 {
        self.remove(head, color)
    }

    /// Takes off the group in slot `head`, and returns how many stones it had.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn remove(&mut self, head: usize, color: Color) -> u32 {
        let count = self.stone_count(head);
        let mut at = head;
        for _ in 0..count {
            let next = slot(self.links[at]);
            self.open(at);
            flip_bit(&mut self.stones[color as usize], at);
            for point in self.neighbours(at) {
                self.add(slot(point), PSEUDO_LIBERTY);
            }
            at = next;
        }
        count
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn open(&mut self, at: usize) {
        self.points[MARGIN + at] = EMPTY | at as u16;
        self.groups[at] = NO_GROUP;
        self.list_empty(at, self.empty_count);
        self.empty_count = self.empty_count.wrapping_add(1);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn list_empty(&mut self, at: usize, place: u32) {
        self.empties[place as usize % SLOTS] = at as u16;
        self.links[at] = place as u16;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn add(&mut self, head: usize, change: i32) -> i32 {
        self.groups[head] = self.groups[head].wrapping_add(change);
        self.groups[head]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn stone_count(&self, head: usize) -> u32 {
        (self.groups[head] as u16).wrapping_neg() as u32
    }

    /// The neighbours of an empty point, and those of them whose groups have another liberty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn with_other_liberty(&self, cell: Cell) -> (Neighbours, Sides) {
        let neighbours = self.neighbours(slot(cell.0));
        let around = Neighbours::new(neighbours);
        (around, around.with_other_liberty(self.spare_liberties(neighbours)))
    }

    /// The pseudo-liberties of each point's group, less one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn spare_liberties(&self, [a, b, c, d]: [u16; 4]) -> Neighbours {
        Neighbours::new([self.spare(a), self.spare(b), self.spare(c), self.spare(d)])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn spare(&self, point: u16) -> u16 {
        (self.groups[slot(point)] >> 16) as u16
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn point(&self, at: usize) -> u16 {
        self.points[MARGIN + at]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn neighbours(&self, at: usize) -> [u16; 4] {
        let (points, at) = (&self.points, MARGIN + at);
        [points[at - RANK], points[at - 1], points[at + 1], points[at + RANK]]
    }
}

/// Touches one word, where the operators of a set would touch all six.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn flip_bit(bits: &mut Wide<6>, at: usize) {
    bits.0[at / 64] ^= 1 << (at % 64);
}
