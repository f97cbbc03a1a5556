//! One seat's set-up as the catalog offers it: on the game's own cells, and valid at every step.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{Grid, Reserve, place_at_random, then_ready};
use crate::{
    ParseError, Rng, Seat,
    board::text::write_board,
    engine::any_error::AnyError,
    games::fortress::{
        Cell, CellSet, LayoutError, Piece, Role,
        rules::Config,
        scene::{self, Fields, StageName},
    },
    rulebook::{LayoutBuilder, MoveCode},
    scene::{Detail, Equipment, Mark},
    text::error_at,
};

#[derive(Clone)]
pub(in crate::games::fortress) struct Builder {
    config: Config,
    seat: Seat,
    /// The names of the game's ready-made layouts.
    named: &'static [&'static str],
    pieces: Vec<(Cell, Role)>,
    /// Those of `pieces` that moves of the game have placed already.
    played: Vec<(Cell, Role)>,
    /// What is left after `pieces`.
    left: Reserve,
}

fn read_cell(name: &str) -> Result<Cell, AnyError> {
    name.parse().map_err(AnyError::new)
}

/// Reads a role's name or its letter.
fn read_role(name: &str) -> Result<Role, ParseError> {
    let is_named = |role: &&Role| {
        let spellings = [role.to_string(), role.letter().to_string()];
        spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(name.trim()))
    };
    let role = Role::ALL.iter().find(is_named);
    role.copied().ok_or_else(|| error_at(name, name, "a kind of piece, such as `rook` or `R`"))
}

impl Builder {
    pub(in crate::games::fortress) fn new(
        config: Config,
        seat: Seat,
        named: &'static [&'static str],
        played: Vec<(Cell, Role)>,
    ) -> Self {
        let mut left = Reserve::new(&config);
        for &(_, role) in &played {
            left.take(role, 1);
        }
        Self { config, seat, named, pieces: played.clone(), played, left }
    }

    fn piece_at(&self, cell: Cell) -> Option<Role> {
        self.pieces.iter().find(|piece| piece.0 == cell).map(|piece| piece.1)
    }

    /// The seat's own cells on which nothing stands.
    fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let (shape, seat) = (self.config.shape, self.seat.number());
        (0..8 * shape.home_ranks())
            .map(move |index| shape.seen_by(seat, index % 8, index / 8))
            .filter(|&cell| self.piece_at(cell).is_none())
    }

    /// The cell with this name, if a piece stands there.
    fn occupied(&self, name: &str) -> Result<Cell, AnyError> {
        let cell = read_cell(name)?;
        self.piece_at(cell).map(|_| cell).ok_or_else(|| AnyError::new(LayoutError::NoPiece(cell)))
    }

    /// Takes `pieces`, no two of which share a cell, as the set-up if they are valid.
    fn replace(&mut self, pieces: Vec<(Cell, Role)>) -> Result<(), AnyError> {
        if let Some(&(cell, _)) = self.played.iter().find(|piece| !pieces.contains(piece)) {
            return Err(AnyError::new(LayoutError::AlreadyPlayed(cell)));
        }
        self.left =
            Reserve::after(&self.config, self.seat.number(), &pieces).map_err(AnyError::new)?;
        self.pieces = pieces;
        Ok(())
    }
}

impl LayoutBuilder for Builder {
    fn boxed(&self) -> Box<dyn LayoutBuilder> {
        Box::new(self.clone())
    }

    fn equipment(&self) -> Equipment {
        scene::equipment(&self.config).with_mark(Mark::new("free"))
    }

    fn for_each_piece(&self, visit: &mut dyn FnMut(crate::scene::Piece)) {
        for &(cell, role) in &self.pieces {
            visit(scene::piece(scene::place(&self.config, cell), Piece::new(role, self.seat)));
        }
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        let fields = Fields {
            seat: self.seat,
            stage: StageName::SettingUp,
            moving: None,
            barred: CellSet::EMPTY,
            die: None,
            castling: 0,
            en_passant: 0,
            has_gap: false,
            out: 0,
        };
        fields.describe(&self.config, visit);
        scene::describe_reserve(&self.config, self.seat.number(), &self.left, visit);
        for cell in self.free_cells() {
            visit(Detail::Mark(scene::MARKS, scene::place(&self.config, cell)));
        }
    }

    fn reserve(&self) -> Vec<(String, u32)> {
        let mut reserve = Vec::new();
        for &role in Role::ALL {
            if self.left.has(role) {
                reserve.push((role.to_string(), self.left.count(role).into()));
            }
        }
        reserve
    }

    fn places_for(&self, kind: &str) -> Vec<String> {
        let mut places = Vec::new();
        let Ok(role) = read_role(kind) else { return places };
        for cell in self.free_cells() {
            if self.left.check_placement(&self.config, self.seat.number(), role, cell).is_ok() {
                places.push(cell.to_string());
            }
        }
        places
    }

    fn place(&mut self, kind: &str, place: &str) -> Result<(), AnyError> {
        let (role, cell) = (read_role(kind).map_err(AnyError::new)?, read_cell(place)?);
        if self.piece_at(cell).is_some() {
            return Err(AnyError::new(LayoutError::Occupied(cell)));
        }
        let mut pieces = self.pieces.clone();
        pieces.push((cell, role));
        self.replace(pieces)
    }

    fn move_piece(&mut self, from: &str, to: &str) -> Result<(), AnyError> {
        let (from, to) = (self.occupied(from)?, read_cell(to)?);
        let mut pieces = self.pieces.clone();
        for (cell, _) in &mut pieces {
            if *cell == from {
                *cell = to;
            } else if *cell == to {
                *cell = from;
            }
        }
        self.replace(pieces)
    }

    fn take_back(&mut self, place: &str) -> Result<(), AnyError> {
        let (cell, mut pieces) = (self.occupied(place)?, self.pieces.clone());
        pieces.retain(|piece| piece.0 != cell);
        self.replace(pieces)
    }

    fn clear(&mut self) {
        *self = Self::new(self.config, self.seat, self.named, self.played.clone());
    }

    fn load(&mut self, text: &str) -> Result<(), AnyError> {
        let empty = Grid::empty(self.config.shape.home_ranks());
        let grid = match empty.named(text, self.named) {
            Some(grid) => Ok(grid),
            None if text.contains('/') => empty.filled(text),
            None => Err(error_at(
                text,
                text,
                "the name of one of this game's layouts, or ranks with `/` between them",
            )),
        };
        self.replace(grid.map_err(AnyError::new)?.placed_by(&self.config, self.seat.number()))
    }

    fn fill_at_random(&mut self, rng: &mut dyn Rng) {
        for (cell, role) in place_at_random(&self.config, self.seat.number(), &self.pieces, rng) {
            self.left.take(role, 1);
            self.pieces.push((cell, role));
        }
    }

    fn moves(&self) -> Result<Vec<u64>, AnyError> {
        self.left.check_ready().map_err(AnyError::new)?;
        let mut new = self.pieces.clone();
        new.retain(|piece| !self.played.contains(piece));
        Ok(then_ready(&new).into_iter().map(MoveCode::code).collect())
    }
}

impl fmt::Display for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, seat) = (self.config.shape, self.seat.number());
        write_board(f, (8, shape.home_ranks()), Cell::new, |cell| {
            self.piece_at(shape.seen_by(seat, cell.file(), cell.rank())).map(Role::letter)
        })
    }
}
