//! Playing a finished game on until nothing is left to fill, with enough tactics for life and death.
//!
//! Purely random moves fill their own eye space, ignore atari and break every seki. These playouts
//! answer the last move, and learn from one playout to the next which answers hold.

use alloc::vec::Vec;

use super::{
    super::{
        Cell, CellSet, Position,
        board::{Board, SLOTS},
        cell::touching,
        position::PASSES_TO_END,
    },
    tactics::{Few, vital_point},
};
use crate::{Color, Rng, SeededRng, engine::pick};

/// How far apart, along each axis, two stones may be and still belong to one fight.
const LOCAL: u8 = 2;

type Candidates = Few<8>;

pub(super) struct Playouts {
    rng: SeededRng,
    /// The area that each colour is certain to own, where nobody need play.
    certain: [CellSet; 2],
    /// For each colour and each point that its opponent may play, the last reply that worked. This is
    /// "last good reply with forgetting", judged by who owns the two points and not by who wins.
    replies: [[Option<Cell>; SLOTS]; 2],
    /// In this playout: the colour that replied, the opponent's stone, and the reply.
    exchanges: Vec<(Color, Cell, Cell)>,
    turns: u32,
    /// The turn at which play stops, since a cycle of kos could go on for ever.
    last_turn: u32,
}

impl Playouts {
    #[inline]
    pub(super) fn new(certain: [CellSet; 2]) -> Self {
        Self {
            rng: SeededRng::new(0),
            certain,
            replies: [[None; SLOTS]; 2],
            exchanges: Vec::new(),
            turns: 0,
            last_turn: 0,
        }
    }

    /// How many turns all the playouts have taken.
    pub(super) const fn turns(&self) -> u32 {
        self.turns
    }

    /// Plays once from `start`, and returns the area that each colour owns at the end.
    #[inline]
    pub(super) fn run(&mut self, start: &Position) -> [CellSet; 2] {
        let mut position = start.clone();
        let allowance = 2 * start.cells().len() as u32 + 100;
        self.last_turn = self.turns + allowance;
        self.play_on(&mut position, None);
        self.last_turn = self.turns + allowance;
        self.try_sacrifices(&mut position);

        let areas = self.areas(&position);
        // Backwards, so that the first reply to a point is the one that is kept.
        for (side, stone, reply) in self.exchanges.drain(..).rev() {
            let known = &mut self.replies[side as usize][usize::from(stone.0)];
            if areas[side as usize].contains(stone) && areas[side as usize].contains(reply) {
                *known = Some(reply);
            } else if *known == Some(reply) {
                *known = None;
            }
        }
        areas
    }

    /// Plays sensible moves until neither side has one. `last` is the stone that was just played.
    #[inline]
    fn play_on(&mut self, position: &mut Position, mut last: Option<Cell>) {
        while position.passes < PASSES_TO_END && self.turns < self.last_turn {
            self.turns += 1;
            let reply = last.and_then(|last| self.reply(position, last));
            let chosen = reply.or_else(|| self.random_point(position));
            if let Some(cell) = chosen {
                let answered = last.filter(|&last| is_local(last, cell));
                self.exchanges.extend(answered.map(|last| (position.side, last, cell)));
                position.place(cell);
            } else {
                // A side that waits out a ko has not finished.
                let waits = position.ko().is_some();
                position.pass();
                position.passes -= u8::from(waits);
            }
            last = chosen;
        }
    }

    /// Self-atari loses a seki, but it is also how a big eye or a snapback is taken. So it waits until
    /// nothing else is left to play, and is taken back unless it wins the point in the end.
    #[inline]
    fn try_sacrifices(&mut self, position: &mut Position) {
        for cell in position.board.empty() - self.certain[0] - self.certain[1] {
            for side in Color::ALL {
                if is_sacrifice(&position.board, cell, side) {
                    let trial = self.after_sacrifices(position, cell, side);
                    if self.areas(&trial)[side as usize].contains(cell) {
                        *position = trial;
                    }
                }
            }
        }
    }

    /// Plays a sacrifice on `first`, and then each that follows near it as an eye shrinks.
    #[inline]
    fn after_sacrifices(&mut self, start: &Position, first: Cell, side: Color) -> Position {
        let (mut position, mut next) = (start.clone(), Some(first));
        while let Some(cell) = next.filter(|_| self.turns < self.last_turn) {
            let before = position.stones();
            position.side = side;
            position.place(cell);
            self.play_on(&mut position, Some(cell));
            // "Sending two, returning one" brings the same board back.
            if [before, start.stones()].contains(&position.stones()) {
                break;
            }
            let mut near = position.board.empty().iter().filter(|&at| is_local(at, first));
            next = near.find(|&at| is_sacrifice(&position.board, at, side));
        }
        position
    }

    /// The first of these: an answer to an atari, the vital point of an eye, the reply that worked
    /// before, or a move in a fight with two liberties.
    #[inline]
    fn reply(&mut self, position: &Position, last: Cell) -> Option<Cell> {
        let board = &position.board;
        let known = self.replies[position.side as usize][usize::from(last.0)];
        let [in_atari, with_two_liberties] = liberty_moves(position, last);
        if !in_atari.is_empty() {
            let known = known.filter(|cell| in_atari.contains(cell));
            return known.or_else(|| pick(&in_atari, &mut self.rng));
        }
        let eyes = board.adjacent_empty(last).filter_map(|cell| board.big_eye(cell));
        let vital_points = eyes.filter(|eye| board.is_nakade(eye)).map(|eye| vital_point(&eye));
        vital_points.chain(known).find(|&cell| is_sensible(position, cell)).or_else(|| {
            // Now and then it plays elsewhere, so that a better reply can be found.
            pick(&with_two_liberties, &mut self.rng).filter(|_| self.rng.below(5) > 0)
        })
    }

    #[inline]
    fn random_point(&mut self, position: &mut Position) -> Option<Cell> {
        let certain = self.certain[0] | self.certain[1];
        for left in (1..=position.board.empty_count()).rev() {
            let picked = self.rng.below(left);
            let cell = position.board.nth_empty(picked);
            if !certain.contains(cell) && is_sensible(position, cell) {
                // Any other point of a big eye would spoil its owner's shape, or waste the attack.
                let vital = position.board.big_eye(cell).map(|eye| vital_point(&eye));
                return vital.filter(|&vital| is_sensible(position, vital)).or(Some(cell));
            }
            position.board.swap_empties(picked, left - 1);
        }
        None
    }

    /// Each colour's stones with the empty points that only they touch, and what it is certain to own.
    #[inline]
    fn areas(&self, position: &Position) -> [CellSet; 2] {
        let reach = |side| touching(position.pieces(side), position.board.empty());
        Color::ALL.map(|side| {
            let area = position.pieces(side) | (reach(side) - reach(!side));
            (area | self.certain[side as usize]) - self.certain[!side as usize]
        })
    }
}

/// The moves that save or attack the groups at and beside `last`: those with one liberty, and those with two.
#[inline]
fn liberty_moves(position: &Position, last: Cell) -> [Candidates; 2] {
    let (board, side) = (&position.board, position.side);
    let mut lists = [Candidates::EMPTY; 2];
    let offer = |list: &mut Candidates, cell| {
        if is_sensible(position, cell) {
            list.add(cell);
        }
    };
    for friend in board.groups_beside(last, side) {
        let Some(liberties) = board.last_liberties(friend) else { continue };
        let list = &mut lists[liberties.len() - 1];
        for &enemy in board.weak_neighbours(friend, !side).iter() {
            let theirs = board.last_liberties(enemy).filter(|it| it.len() <= liberties.len());
            theirs.iter().flat_map(|it| it.iter()).for_each(|&cell| offer(list, cell));
        }
        let gains = |cell| liberties.len() == 1 || board.gives_liberties::<3>(cell, side);
        liberties.iter().filter(|&&cell| gains(cell)).for_each(|&cell| offer(list, cell));
    }
    match board.last_liberties(last).as_deref() {
        Some(&[capture]) if lists[0].is_empty() => offer(&mut lists[0], capture),
        Some(both @ [_, _]) => {
            let escapes = both.iter().filter(|&&cell| board.gives_liberties::<3>(cell, !side));
            escapes.for_each(|&cell| offer(&mut lists[1], cell));
        }
        _ => {}
    }
    lists
}

/// Whether a stone here is legal, fills no eye, and either captures or is no self-atari.
#[inline]
fn is_sensible(position: &Position, cell: Cell) -> bool {
    let (board, side) = (&position.board, position.side);
    board.is_empty(cell)
        && position.suits_playout(cell)
        && !is_needless_connection(board, cell, side)
        && (board.gives_liberties::<2>(cell, side) || !board.in_atari_at(cell, !side).is_empty())
}

/// Whether a stone here fills a false eye and leaves two liberties or fewer, while no group is in
/// atari. In a seki, that eye is what keeps the group alive.
#[inline]
fn is_needless_connection(board: &Board, cell: Cell, side: Color) -> bool {
    !board.has_empty_neighbour(cell)
        && !board.touches(cell, !side)
        && !board.gives_liberties::<3>(cell, side)
        && board.in_atari_at(cell, side).is_empty()
}

/// Whether a stone here is legal, touches the enemy, and is part of a group whose capture leaves only one eye.
#[inline]
fn is_sacrifice(board: &Board, cell: Cell, side: Color) -> bool {
    board.is_empty(cell)
        && board.touches(cell, !side)
        && board.liberty_sides(cell, side, false) != 0
        && board.is_nakade(&board.shape_after(cell, side))
}

#[inline]
const fn is_local(one: Cell, other: Cell) -> bool {
    one.file().abs_diff(other.file()) <= LOCAL && one.rank().abs_diff(other.rank()) <= LOCAL
}
