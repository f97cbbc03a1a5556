//! A plain board, which floods a group afresh for every question.

use ludorum::{
    Color, Points,
    go::{Cell, CellSet, Ko, Move, Position, Rules, Scoring, Setup},
    prelude::*,
};

fn neighbours(cell: Cell, size: u8, steps: [(i8, i8); 4]) -> impl Iterator<Item = Cell> {
    steps.into_iter().filter_map(move |(files, ranks)| {
        let (file, rank) =
            (cell.file().checked_add_signed(files)?, cell.rank().checked_add_signed(ranks)?);
        Cell::new(file, rank).filter(|_| file < size && rank < size)
    })
}

const LINES: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONALS: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

#[derive(Clone)]
pub struct Plain {
    pub setup: Setup,
    rules: Rules,
}

impl Plain {
    pub fn of(position: &Position) -> Self {
        Self { setup: position.to_setup(), rules: position.rules() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.rules.size;
        (0..size).flat_map(move |rank| (0..size).map(move |file| Cell::new(file, rank).unwrap()))
    }

    pub fn at(&self, cell: Cell) -> Option<Color> {
        self.setup.piece_at(cell)
    }

    /// The joined points that hold what `cell` does, and the points that border on them.
    pub fn region(&self, cell: Cell) -> (CellSet, CellSet) {
        let (mut inside, mut border, mut waiting) =
            (CellSet::from(cell), CellSet::EMPTY, vec![cell]);
        while let Some(from) = waiting.pop() {
            for next in neighbours(from, self.rules.size, LINES) {
                if self.at(next) != self.at(cell) {
                    border = border.with(next);
                } else if !inside.contains(next) {
                    inside = inside.with(next);
                    waiting.push(next);
                }
            }
        }
        (inside, border)
    }

    pub fn liberties(&self, cell: Cell) -> CellSet {
        self.region(cell).1.iter().filter(|&next| self.at(next).is_none()).collect()
    }

    fn take_if_dead(&mut self, cell: Cell, color: Color) -> CellSet {
        if self.at(cell) != Some(color) || !self.liberties(cell).is_empty() {
            return CellSet::EMPTY;
        }
        let stones = self.region(cell).0;
        stones.iter().for_each(|stone| _ = self.setup.remove(stone));
        self.setup.set_prisoners(!color, self.setup.prisoners(!color) + stones.len() as u32);
        stones
    }

    /// The position after `m`, and the enemy stones that it took.
    pub fn after(&self, m: Move) -> Option<(Self, CellSet)> {
        let (side, passes) = (self.setup.side_to_move(), self.setup.passes());
        let (ko, stones_to_place) = (self.setup.ko(), self.setup.stones_to_place());
        let (mut next, mut taken) = (self.clone(), CellSet::EMPTY);
        next.setup.set_ko(None);
        next.setup.set_stones_to_place(stones_to_place.saturating_sub(1));
        next.setup.set_side_to_move(if stones_to_place > 1 { side } else { !side });
        next.setup.set_passes(if m.is_pass() { passes + 1 } else { 0 });
        let Some(cell) = m.to() else {
            return (passes < 2 && stones_to_place == 0).then_some((next, taken));
        };
        if passes == 2 || self.at(cell).is_some() || ko == Some(cell) {
            return None;
        }
        next.setup.put(cell, side);
        for beside in neighbours(cell, self.rules.size, LINES) {
            taken |= next.take_if_dead(beside, !side);
        }
        if taken.len() == 1 && next.region(cell).0.len() == 1 && next.liberties(cell).len() == 1 {
            next.setup.set_ko(taken.iter().next());
        }
        let lost = next.take_if_dead(cell, side).len();
        (lost == 0 || (lost > 1 && self.rules.suicide)).then_some((next, taken))
    }

    pub fn repeats(&self, earlier: &Self) -> bool {
        let same_board = self.cells().all(|cell| self.at(cell) == earlier.at(cell));
        let same_side = self.setup.side_to_move() == earlier.setup.side_to_move();
        match self.rules.ko {
            Ko::Positional => same_board,
            Ko::Situational => same_board && same_side,
            _ => false,
        }
    }

    pub fn is_eye(&self, cell: Cell, side: Color) -> bool {
        let around = |steps| neighbours(cell, self.rules.size, steps).map(|next| self.at(next));
        let enemies = around(DIAGONALS).filter(|&stone| stone == Some(!side)).count();
        self.at(cell).is_none()
            && around(LINES).all(|stone| stone == Some(side))
            && enemies <= usize::from(around(LINES).count() == 4)
    }

    pub fn playout_moves(&self) -> Vec<Move> {
        let open = self.cells().filter(|&cell| !self.is_eye(cell, self.setup.side_to_move()));
        let moves = Vec::from_iter(open.map(Move::place).filter(|&m| self.after(m).is_some()));
        if moves.is_empty() { vec![Move::PASS] } else { moves }
    }

    pub fn score(&self, side: Color) -> Points {
        let stones: CellSet = self.cells().filter(|&cell| self.at(cell) == Some(side)).collect();
        let (prisoners, mut seen, mut points) = (self.setup.prisoners(side), CellSet::EMPTY, 0);
        for cell in self.cells() {
            if self.at(cell).is_none() && !seen.contains(cell) {
                let (region, border) = self.region(cell);
                seen |= region;
                if !border.is_empty() && (border - stones).is_empty() {
                    points += region.len();
                }
            }
        }
        points +=
            if self.rules.scoring == Scoring::Area { stones.len() } else { prisoners as usize };
        Points::new(points as i32)
            + if side == Color::White { self.rules.komi() } else { Points::ZERO }
    }
}
