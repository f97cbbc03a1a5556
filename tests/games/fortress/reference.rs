//! A slow move generator that follows the manual word for word.
//!
//! It shares no table with the engine: it finds a cell's neighbours from the drawing coordinates.

use std::collections::{BTreeMap, HashMap, HashSet};

use ludorum::{
    Seat,
    fortress::{Cell, CellSet, Move, Outline, Piece, Role, Role::*, Setup, Stage},
};

/// A corner (even) or an edge (odd) of a cell, anticlockwise from the lower left corner.
type Way = usize;
const DOWN: Way = 1;
const RIGHT: Way = 3;
const UP: Way = 5;
const LEFT: Way = 7;

pub struct Board {
    /// Where leaving a cell by each way leads, and by which way a straight line goes on.
    next: HashMap<Cell, [Vec<(Cell, Way)>; 8]>,
    seats: u8,
    last_rank: u8,
}

impl Board {
    pub fn new(outlines: impl Iterator<Item = Outline>, seats: u8) -> Self {
        let mut touching: HashMap<_, Vec<(Outline, Way)>> = HashMap::new();
        for outline in outlines {
            let corners =
                outline.corners().map(|point| point.map(|x| (x * 64.0 + 0.1).round() as i32));
            for way in 0..8 {
                let [a, b] = [corners[way / 2], corners[way.div_ceil(2) % 4]];
                touching.entry((a.min(b), a.max(b))).or_default().push((outline, way));
            }
        }
        let mut next: HashMap<Cell, [Vec<_>; 8]> = HashMap::new();
        for group in touching.values() {
            for &(from, way) in group {
                let leads =
                    |to: &Outline| *to != from && (way % 2 == 1 || to.is_dark() == from.is_dark());
                let onward = group.iter().filter(|(to, _)| leads(to));
                next.entry(from.cell()).or_default()[way] =
                    onward.map(|&(to, entry)| (to.cell(), (entry + 4) % 8)).collect();
            }
        }
        Self { last_rank: next.keys().map(|cell| cell.rank()).max().unwrap(), next, seats }
    }

    fn steps(&self, from: Cell, way: Way) -> impl Iterator<Item = (Cell, Way)> {
        self.next[&from][way % 8].iter().copied()
    }

    fn around(&self, from: Cell) -> impl Iterator<Item = Cell> {
        (0..8).flat_map(move |way| self.steps(from, way)).map(|(to, _)| to)
    }

    /// Each cell that can be hopped one of these ways, with where the hop lands.
    fn hops(&self, from: Cell, ways: impl Iterator<Item = Way>) -> Vec<(Cell, Cell)> {
        let firsts = ways.flat_map(|way| self.steps(from, way));
        firsts
            .flat_map(|(over, way)| self.steps(over, way).map(move |(to, _)| (over, to)))
            .collect()
    }

    fn leaps(&self, from: Cell) -> Vec<Cell> {
        if from.sector().is_none() {
            let is_leap = |to: &Cell| {
                to.file().abs_diff(from.file()) as u32 * to.rank().abs_diff(from.rank()) as u32 == 2
            };
            return self.next.keys().copied().filter(is_leap).collect();
        }
        let paths = [DOWN, RIGHT, UP, LEFT].into_iter().flat_map(|way| {
            [[0, 0, 2], [0, 0, 6], [0, 2, 0], [0, 6, 0]].map(|turns| {
                turns
                    .into_iter()
                    .try_fold((from, way), |(at, way), turn| self.steps(at, way + turn).next())
            })
        });
        paths.flatten().map(|(to, _)| to).collect()
    }

    fn forward(&self, army: Seat, cell: Cell) -> Way {
        let own = usize::from(army.number());
        match (self.seats, cell.sector()) {
            (_, Some(sector)) if sector == army => UP,
            (_, Some(_)) => DOWN,
            (2, _) => [UP, DOWN][own],
            _ => {
                let arms = [cell.rank() < 8, cell.file() < 8, cell.rank() >= 16, cell.file() >= 16];
                let abroad = (0..4).find(|&seat| arms[seat] && seat != own);
                abroad.map_or([UP, RIGHT, DOWN, LEFT][own], |seat| [DOWN, LEFT, UP, RIGHT][seat])
            }
        }
    }

    pub fn promotes(&self, army: Seat, cell: Cell) -> bool {
        self.steps(cell, self.forward(army, cell)).next().is_none()
    }

    fn is_second_rank(&self, army: Seat, cell: Cell) -> bool {
        match cell.sector() {
            Some(sector) => sector == army && cell.rank() == 1,
            None => cell.rank() == [1, self.last_rank - 1][army.index()],
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub double_step: bool,
    pub dukes: bool,
    pub duke_checks: bool,
    pub drafted_checks: bool,
    pub sacrifice: bool,
}

#[derive(Clone)]
pub struct Model<'a> {
    board: &'a Board,
    options: Options,
    setup: &'a Setup,
    pieces: BTreeMap<Cell, Piece>,
    seat: Seat,
}

impl<'a> Model<'a> {
    pub fn new(board: &'a Board, options: Options, setup: &'a Setup) -> Self {
        Self { board, options, setup, pieces: setup.iter().collect(), seat: setup.side_to_move() }
    }

    fn is_empty(&self, cell: Cell) -> bool {
        !self.pieces.contains_key(&cell)
    }

    fn is_prey(&self, cell: Cell) -> bool {
        self.pieces
            .get(&cell)
            .is_some_and(|piece| piece.controller() != self.seat && piece.role() != King)
    }

    fn slide(&self, from: Cell, way: Way, found: &mut Vec<Cell>) {
        for (to, way) in self.board.steps(from, way) {
            found.push(to);
            if self.is_empty(to) {
                self.slide(to, way, found);
            }
        }
    }

    fn diagonally_ahead(&self, from: Cell) -> Vec<Cell> {
        let forward = self.board.forward(self.pieces[&from].army(), from);
        [1, 7]
            .iter()
            .flat_map(|turn| self.board.steps(from, forward + turn))
            .map(|(to, _)| to)
            .collect()
    }

    /// The cells that a piece attacks other than by hopping.
    fn attacks(&self, from: Cell) -> Vec<Cell> {
        let role = self.pieces[&from].role();
        let mut found = match role {
            King | Snake => self.board.around(from).collect(),
            Knight | Wyrm => self.board.leaps(from),
            Pawn => self.diagonally_ahead(from),
            _ => Vec::new(),
        };
        for way in 0..8 {
            if [Queen, Wyrm, [Bishop, Rook][way % 2]].contains(&role) {
                self.slide(from, way, &mut found);
            }
        }
        found
    }

    fn hops_onto(&self, from: Cell, king: Cell) -> bool {
        let (mut seen, mut waiting) = (HashSet::from([from]), vec![from]);
        while let Some(at) = waiting.pop() {
            for (over, to) in self.board.hops(at, 0..8) {
                if !self.is_empty(over) && self.is_empty(to) {
                    if over == king {
                        return true;
                    }
                    waiting.extend(seen.insert(to).then_some(to));
                }
            }
        }
        false
    }

    pub fn is_checked(&self) -> bool {
        let (&king, _) =
            self.pieces.iter().find(|(_, piece)| **piece == Piece::new(King, self.seat)).unwrap();
        self.pieces.iter().any(|(&from, piece)| {
            let is_hostile = piece.controller() != self.seat
                || self.options.drafted_checks && piece.is_drafted();
            let hops = piece.role() == Wyrm || piece.role() == Duke && self.options.duke_checks;
            is_hostile && (self.attacks(from).contains(&king) || hops && self.hops_onto(from, king))
        })
    }

    fn moved(&self, from: Cell, to: Cell, promotion: Option<Role>, victim: Option<Cell>) -> Self {
        let mut after = self.clone();
        let piece = after.pieces.remove(&from).unwrap();
        let role = match piece.role() {
            Checker if self.board.promotes(piece.army(), to) => Duke,
            Egg if self.board.promotes(piece.army(), to) => Wyrm,
            role => promotion.unwrap_or(role),
        };
        after.pieces.insert(to, Piece::new(role, piece.army()).drafted_by(self.seat));
        victim.map(|victim| after.pieces.remove(&victim));
        after
    }

    fn hops(&self, from: Cell, barred: CellSet) -> Vec<(Cell, Cell)> {
        let piece = self.pieces[&from];
        let forward = self.board.forward(piece.army(), from);
        let mut hops = match piece.role() {
            Checker => self.board.hops(from, forward + 6..=forward + 10),
            Duke | Wyrm => self.board.hops(from, 0..8),
            _ => Vec::new(),
        };
        hops.retain(|&(over, to)| {
            !self.is_empty(over) && self.is_empty(to) && !barred.contains(to)
        });
        hops
    }

    fn is_safe_hop(
        &self,
        from: Cell,
        (over, to): (Cell, Cell),
        barred: CellSet,
        spare: u8,
    ) -> bool {
        let after = self.moved(from, to, None, Some(over).filter(|&over| self.is_prey(over)));
        let barred = if self.is_prey(over) { to.into() } else { barred.with(from).with(to) };
        let goes_on = spare > 0 && after.pieces[&to] == self.pieces[&from];
        !after.is_checked()
            || goes_on
                && after
                    .hops(to, barred)
                    .iter()
                    .any(|&hop| after.is_safe_hop(to, hop, barred, spare - 1))
    }

    fn snake_ends(&self, snake: Cell, roll: u8) -> Vec<Cell> {
        let (mut walkers, mut ends) = (HashSet::from([snake]), HashSet::new());
        for _ in 0..roll {
            walkers = walkers.iter().flat_map(|&at| self.board.around(at)).collect();
            ends.extend(walkers.iter().filter(|&&at| self.is_prey(at)));
            walkers.retain(|&at| at == snake || self.is_empty(at));
        }
        let is_safe = |&to: &Cell| to != snake && !self.moved(snake, to, None, None).is_checked();
        ends.union(&walkers).copied().filter(is_safe).collect()
    }

    fn plain_moves(&self, from: Cell, moves: &mut HashSet<Move>) {
        let piece = self.pieces[&from];
        let ahead = |at| {
            let next = self.board.steps(at, self.board.forward(piece.army(), at)).next();
            next.map(|(to, _)| to).filter(|&to| self.is_empty(to))
        };
        let is_sacrifice = |to| {
            let is_own = |own: &Piece| own.army() == self.seat && own.role() != King;
            self.options.sacrifice && piece.is_drafted() && self.pieces.get(&to).is_some_and(is_own)
        };
        let mut targets = self.attacks(from);
        match piece.role() {
            Snake => targets.clear(),
            Egg => targets.extend(ahead(from)),
            Checker | Duke => {
                targets.extend(self.diagonally_ahead(from).iter().filter(|&&to| self.is_empty(to)))
            }
            Pawn => {
                targets.retain(|&to| {
                    self.is_prey(to) || is_sacrifice(to) || self.setup.en_passant().contains(to)
                });
                let has_two =
                    self.options.double_step && self.board.is_second_rank(piece.army(), from);
                targets.extend(
                    ahead(from).into_iter().chain(ahead(from).filter(|_| has_two).and_then(ahead)),
                );
            }
            _ => targets.retain(|&to| self.is_empty(to) || self.is_prey(to)),
        }
        for to in targets {
            let is_pawn = piece.role() == Pawn;
            let behind = self.board.steps(to, self.board.forward(piece.army(), to) + 4).next();
            let victim = behind
                .filter(|_| is_pawn && self.setup.en_passant().contains(to))
                .map(|(cell, _)| cell);
            if is_pawn && self.board.promotes(piece.army(), to) {
                let roles = [Queen, Rook, Bishop, Knight]
                    .into_iter()
                    .chain(self.options.dukes.then_some(Duke));
                let roles =
                    roles.filter(|&role| !self.moved(from, to, Some(role), None).is_checked());
                moves.extend(roles.map(|role| Move::new(from, to).with_promotion(role)));
            } else if !self.moved(from, to, None, victim).is_checked() {
                moves.insert(Move::new(from, to));
            }
        }
    }

    fn castling(&self, rook: Cell) -> Option<Move> {
        let on_file = |file| match rook.sector() {
            Some(sector) => Cell::in_sector(sector, file, 0).unwrap(),
            None => Cell::new(file, rook.rank()).unwrap(),
        };
        let (mut between, crossed, landing) =
            if rook.file() == 0 { (1..4, 3, 2) } else { (5..7, 5, 6) };
        let [king, crossed, landing] = [4, crossed, landing].map(on_file);
        let is_legal = self.pieces[&rook].controller() == self.seat
            && between.all(|file| self.is_empty(on_file(file)))
            && !self.is_checked()
            && !self.moved(king, crossed, None, None).is_checked()
            && !self.moved(king, landing, None, None).moved(rook, crossed, None, None).is_checked();
        is_legal.then_some(Move::new(king, landing))
    }

    /// The legal moves of a seat that is to move in play.
    pub fn legal_moves(&self) -> HashSet<Move> {
        let own = self.pieces.iter().filter(|(_, piece)| piece.controller() == self.seat);
        let (movers, barred) = match self.setup.stage() {
            &Stage::SnakeRolled(snake, roll) => {
                return self
                    .snake_ends(snake, roll)
                    .iter()
                    .map(|&to| Move::new(snake, to))
                    .collect();
            }
            Stage::Chain(chain) => (vec![chain.cell()], chain.barred()),
            _ => (own.map(|(&cell, _)| cell).collect(), CellSet::EMPTY),
        };
        let mut hops = Vec::from_iter(
            movers
                .iter()
                .flat_map(|&from| self.hops(from, barred).into_iter().map(move |hop| (from, hop))),
        );
        let compels = |&(from, (over, _)): &(Cell, (Cell, Cell))| {
            self.pieces[&from].role() != Wyrm && self.is_prey(over)
        };
        let is_compelled = !self.is_checked() && hops.iter().any(compels);
        hops.retain(|hop| {
            (!is_compelled || compels(hop)) && self.is_safe_hop(hop.0, hop.1, barred, 4)
        });
        let mut moves = HashSet::from_iter(hops.iter().map(|&(from, (_, to))| Move::new(from, to)));
        if is_compelled {
            return moves;
        } else if !barred.is_empty() {
            moves.extend((!self.is_checked()).then_some(Move::STOP));
            return moves;
        }
        for from in movers {
            self.plain_moves(from, &mut moves);
            if self.pieces[&from].role() == Snake
                && (1..=6).all(|roll| !self.snake_ends(from, roll).is_empty())
            {
                moves.insert(Move::snake(from));
            }
        }
        moves.extend(self.setup.castling_rooks().iter().filter_map(|rook| self.castling(rook)));
        moves
    }
}
