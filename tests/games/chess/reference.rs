//! The reference model: make each move on an array of squares, and test whether the king is attacked.

use ludorum::{
    chess::{Cell, CellSet, Color, Move, Piece, Role, Setup, Wing},
    medieval_chess::{Baremate, Promotion, Rules},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Reference {
    Standard,
    Chess960,
    Medieval(Rules),
}

pub fn offset(cell: Cell, files: i8, ranks: i8) -> Option<Cell> {
    Cell::new(cell.file().checked_add_signed(files)?, cell.rank().checked_add_signed(ranks)?)
}

pub fn forward(color: Color) -> i8 {
    if color == Color::White { 1 } else { -1 }
}

pub fn pieces(setup: &Setup, color: Color) -> impl Iterator<Item = (Cell, Role)> {
    let pieces = Cell::all().filter_map(|cell| Some((cell, setup.piece_at(cell)?)));
    pieces
        .filter(move |(_, piece)| piece.color() == color)
        .map(|(cell, piece)| (cell, piece.role()))
}

fn distance(from: Cell, to: Cell) -> (i8, i8) {
    (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8)
}

/// Whether the cells between two that share a line are empty.
fn is_clear(setup: &Setup, from: Cell, to: Cell) -> bool {
    let (files, ranks) = distance(from, to);
    (1..files.abs().max(ranks.abs()))
        .map(|step| offset(from, step * files.signum(), step * ranks.signum()).unwrap())
        .all(|cell| setup.piece_at(cell).is_none())
}

/// The squares of a rank from one file to another, both included.
fn stretch(from: Cell, file: u8) -> impl Iterator<Item = Cell> {
    (from.file().min(file)..=from.file().max(file))
        .map(move |it| Cell::new(it, from.rank()).unwrap())
}

fn king(setup: &Setup, color: Color) -> Cell {
    pieces(setup, color).find(|&(_, role)| role == Role::King).unwrap().0
}

/// The rook that X-FEN's `K` or `Q` names.
fn outermost_rook(setup: &Setup, color: Color, wing: Wing) -> Option<Cell> {
    let king = king(setup, color);
    let is_rook = |&cell: &Cell| setup.piece_at(cell) == Some(Piece::new(color, Role::Rook));
    let rooks = stretch(king, if wing == Wing::King { 7 } else { 0 }).filter(is_rook);
    rooks.max_by_key(|rook| rook.file().abs_diff(king.file()))
}

fn castling_rooks(setup: &Setup) -> CellSet {
    let held = castling_cells().into_iter().filter(|it| setup.castling_rights().has(it.0, it.1));
    let outermost = held.map(|(color, wing, _)| outermost_rook(setup, color, wing).unwrap());
    setup.castling_rooks() | outermost.collect()
}

fn set_castling_rooks(setup: &mut Setup, mut rooks: CellSet) {
    setup.set_castling_rights(Default::default());
    for (color, wing, _) in castling_cells() {
        if let Some(rook) = outermost_rook(setup, color, wing).filter(|&it| rooks.contains(it)) {
            setup.set_castling_rights(setup.castling_rights().with(color, wing));
            rooks = rooks.without(rook);
        }
    }
    setup.set_castling_rooks(rooks);
}

/// The files on which king and rook land in Chess960.
fn landing_files(king: Cell, rook: Cell) -> [u8; 2] {
    if rook.file() > king.file() { [6, 5] } else { [2, 3] }
}

impl Reference {
    fn medieval(self) -> Option<Rules> {
        if let Self::Medieval(rules) = self { Some(rules) } else { None }
    }

    /// All of Chess960's rule but that the king is not in check afterwards.
    fn may_castle_with(self, setup: &Setup, king: Cell, rook: Cell) -> bool {
        let [king_file, rook_file] = landing_files(king, rook);
        let is_free = |cell| cell == king || cell == rook || setup.piece_at(cell).is_none();
        let is_safe = |cell| self.attackers(setup, cell, !setup.side_to_move()).next().is_none();
        castling_rooks(setup).contains(rook)
            && stretch(king, king_file).chain(stretch(rook, rook_file)).all(is_free)
            && stretch(king, king_file).all(is_safe)
    }

    pub fn attacks(self, setup: &Setup, from: Cell, to: Cell) -> bool {
        let Some(piece) = setup.piece_at(from).filter(|_| from != to) else { return false };
        let (files, ranks) = distance(from, to);
        let (straight, diagonal) = (files == 0 || ranks == 0, files.abs() == ranks.abs());
        match (piece.role(), self.medieval()) {
            (Role::Pawn, _) => files.abs() == 1 && ranks == forward(piece.color()),
            (Role::Knight, _) => (files * ranks).abs() == 2,
            (Role::King, _) => files.abs() <= 1 && ranks.abs() <= 1,
            (Role::Rook, _) => straight && is_clear(setup, from, to),
            (Role::Bishop, None) => diagonal && is_clear(setup, from, to),
            (Role::Queen, None) => (straight || diagonal) && is_clear(setup, from, to),
            (Role::Bishop, Some(_)) => diagonal && files.abs() == 2,
            (Role::Queen, Some(_)) => diagonal && files.abs() == 1,
        }
    }

    pub fn attackers(self, setup: &Setup, cell: Cell, by: Color) -> impl Iterator<Item = Cell> {
        pieces(setup, by).map(|(from, _)| from).filter(move |&from| self.attacks(setup, from, cell))
    }

    pub fn checkers(self, setup: &Setup, color: Color) -> impl Iterator<Item = Cell> {
        self.attackers(setup, king(setup, color), !color)
    }

    fn can_go(self, setup: &Setup, role: Role, from: Cell, to: Cell) -> bool {
        let (color, target) = (setup.side_to_move(), setup.piece_at(to));
        let (files, ranks) = distance(from, to);
        match role {
            Role::King
                if self == Self::Chess960 && target == Some(Piece::new(color, Role::Rook)) =>
            {
                self.may_castle_with(setup, from, to)
            }
            _ if target.is_some_and(|piece| piece.color() == color) => false,
            Role::Pawn if files == 0 => {
                let may_double = self.medieval().is_none() && from.rank() == [1, 6][color as usize];
                let steps = ranks * forward(color);
                (steps == 1 || steps == 2 && may_double)
                    && target.is_none()
                    && is_clear(setup, from, to)
            }
            Role::Pawn if target.is_none() && setup.en_passant() != Some(to) => false,
            Role::King if self != Self::Chess960 && ranks == 0 && files.abs() == 2 => {
                let (wing, rook_file) = if files > 0 { (Wing::King, 7) } else { (Wing::Queen, 0) };
                let is_safe = |cell| self.attackers(setup, cell, !color).next().is_none();
                setup.castling_rights().has(color, wing)
                    && is_clear(setup, from, Cell::new(rook_file, from.rank()).unwrap())
                    && is_safe(from)
                    && is_safe(offset(from, files / 2, 0).unwrap())
            }
            _ => self.attacks(setup, from, to),
        }
    }

    /// The en passant cell is named after every double step.
    fn after(self, setup: &Setup, m: Move) -> Setup {
        let (from, to, color) = (m.from(), m.to(), setup.side_to_move());
        let (role, (files, ranks)) = (setup.piece_at(from).unwrap().role(), distance(from, to));
        let mut next = setup.clone();
        next.remove(from);
        next.put(to, Piece::new(color, m.promotion().unwrap_or(role)));
        if role == Role::Pawn && setup.en_passant() == Some(to) {
            next.remove(offset(from, files, 0).unwrap());
        }
        let taken = setup.piece_at(to).map(Piece::color);
        if taken == Some(color) {
            next.remove(to);
            for (file, role) in landing_files(from, to).into_iter().zip([Role::King, Role::Rook]) {
                next.put(Cell::new(file, from.rank()).unwrap(), Piece::new(color, role));
            }
        } else if role == Role::King && files.abs() == 2 {
            next.remove(Cell::new(if files > 0 { 7 } else { 0 }, from.rank()).unwrap());
            next.put(offset(from, files / 2, 0).unwrap(), Piece::new(color, Role::Rook));
        }
        if self == Self::Chess960 {
            let is_lost = |rook: Cell| role == Role::King && rook.rank() == [0, 7][color as usize];
            let rooks = castling_rooks(setup).without(from).without(to);
            set_castling_rooks(&mut next, rooks.iter().filter(|&rook| !is_lost(rook)).collect());
        } else {
            for (color, wing, needed) in castling_cells() {
                if needed.contains(&from) || needed.contains(&to) {
                    next.set_castling_rights(next.castling_rights().without(color, wing));
                }
            }
        }
        let double_step = role == Role::Pawn && ranks.abs() == 2;
        next.set_en_passant(offset(from, 0, ranks / 2).filter(|_| double_step));
        let progress = role == Role::Pawn || taken == Some(!color);
        next.set_halfmove_clock(if progress { 0 } else { setup.halfmove_clock() + 1 });
        next.set_fullmove_number(setup.fullmove_number() + u32::from(color == Color::Black));
        next.set_side_to_move(!color);
        next
    }

    /// The set-up after `m`, with an en passant cell only where a pawn can take there.
    pub fn child(self, setup: &Setup, m: Move) -> Setup {
        let mut next = self.after(setup, m);
        if let Some(passed) = next.en_passant() {
            let is_pawn = |cell| next.piece_at(cell).unwrap().role() == Role::Pawn;
            let taken = self.moves(&next).iter().any(|m| m.to() == passed && is_pawn(m.from()));
            next.set_en_passant(taken.then_some(passed));
        }
        next
    }

    pub fn moves(self, setup: &Setup) -> Vec<Move> {
        let color = setup.side_to_move();
        let promotions: &[_] = match self.medieval() {
            Some(rules) if rules.promotion == Promotion::Queen => &[Role::Queen],
            _ => &[Role::Queen, Role::Rook, Role::Bishop, Role::Knight],
        };
        let mut moves = Vec::new();
        for (from, role) in pieces(setup, color) {
            for to in Cell::all().filter(|&to| self.can_go(setup, role, from, to)) {
                let m = Move::new(from, to);
                if role == Role::Pawn && matches!(to.rank(), 0 | 7) {
                    moves.extend(promotions.iter().map(|&role| m.with_promotion(role)));
                } else {
                    moves.push(m);
                }
            }
        }
        moves.retain(|&m| self.checkers(&self.after(setup, m), color).next().is_none());
        if let Some(rules) = self.medieval() {
            match (pieces(setup, color).count(), pieces(setup, !color).count()) {
                (1, 2) if rules.baremate == Baremate::Reply => {
                    moves.retain(|m| setup.piece_at(m.to()).is_some());
                }
                (1, _) | (_, 1) => moves.clear(),
                _ => {}
            }
        }
        moves
    }
}

/// Each castling right, with the cells of its king and its rook.
pub const fn castling_cells() -> [(Color, Wing, [Cell; 2]); 4] {
    [
        (Color::White, Wing::King, [Cell::E1, Cell::H1]),
        (Color::White, Wing::Queen, [Cell::E1, Cell::A1]),
        (Color::Black, Wing::King, [Cell::E8, Cell::H8]),
        (Color::Black, Wing::Queen, [Cell::E8, Cell::A8]),
    ]
}
