//! A slow, plain generator: make each move on an array of cells, and test whether the king is attacked.

use ludorum::{
    chess::{Cell, Color, Move, Piece, Role, Setup, Wing},
    medieval_chess::{Baremate, Promotion, Rules},
};

/// Standard chess, or medieval chess under some rules.
#[derive(Clone, Copy)]
pub struct Reference(pub Option<Rules>);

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

impl Reference {
    pub fn attacks(self, setup: &Setup, from: Cell, to: Cell) -> bool {
        let Some(piece) = setup.piece_at(from).filter(|_| from != to) else { return false };
        let (files, ranks) = distance(from, to);
        let (straight, diagonal) = (files == 0 || ranks == 0, files.abs() == ranks.abs());
        match (piece.role(), self.0) {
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
        let (king, _) = pieces(setup, color).find(|&(_, role)| role == Role::King).unwrap();
        self.attackers(setup, king, !color)
    }

    fn can_go(self, setup: &Setup, role: Role, from: Cell, to: Cell) -> bool {
        let (color, target) = (setup.side_to_move(), setup.piece_at(to));
        let (files, ranks) = distance(from, to);
        match role {
            _ if target.is_some_and(|piece| piece.color() == color) => false,
            Role::Pawn if files == 0 => {
                let may_double = self.0.is_none() && from.rank() == [1, 6][color as usize];
                let steps = ranks * forward(color);
                (steps == 1 || steps == 2 && may_double)
                    && target.is_none()
                    && is_clear(setup, from, to)
            }
            Role::Pawn if target.is_none() && setup.en_passant() != Some(to) => false,
            Role::King if ranks == 0 && files.abs() == 2 => {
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
    fn after(setup: &Setup, m: Move) -> Setup {
        let (from, to, color) = (m.from(), m.to(), setup.side_to_move());
        let (role, (files, ranks)) = (setup.piece_at(from).unwrap().role(), distance(from, to));
        let mut next = setup.clone();
        next.remove(from);
        next.put(to, Piece::new(color, m.promotion().unwrap_or(role)));
        if role == Role::Pawn && setup.en_passant() == Some(to) {
            next.remove(offset(from, files, 0).unwrap());
        }
        if role == Role::King && files.abs() == 2 {
            next.remove(Cell::new(if files > 0 { 7 } else { 0 }, from.rank()).unwrap());
            next.put(offset(from, files / 2, 0).unwrap(), Piece::new(color, Role::Rook));
        }
        for (color, wing, needed) in castling_cells() {
            if needed.contains(&from) || needed.contains(&to) {
                next.set_castling_rights(next.castling_rights().without(color, wing));
            }
        }
        let double_step = role == Role::Pawn && ranks.abs() == 2;
        next.set_en_passant(offset(from, 0, ranks / 2).filter(|_| double_step));
        let progress = role == Role::Pawn || setup.piece_at(to).is_some();
        next.set_halfmove_clock(if progress { 0 } else { setup.halfmove_clock() + 1 });
        next.set_fullmove_number(setup.fullmove_number() + u32::from(color == Color::Black));
        next.set_side_to_move(!color);
        next
    }

    /// The set-up after `m`, with an en passant cell only where a pawn can take there.
    pub fn child(self, setup: &Setup, m: Move) -> Setup {
        let mut next = Self::after(setup, m);
        if let Some(passed) = next.en_passant() {
            let is_pawn = |cell| next.piece_at(cell).unwrap().role() == Role::Pawn;
            let taken = self.moves(&next).iter().any(|m| m.to() == passed && is_pawn(m.from()));
            next.set_en_passant(taken.then_some(passed));
        }
        next
    }

    pub fn moves(self, setup: &Setup) -> Vec<Move> {
        let color = setup.side_to_move();
        let promotions: &[_] = match self.0 {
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
        moves.retain(|&m| self.checkers(&Self::after(setup, m), color).next().is_none());
        if let Some(rules) = self.0 {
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
