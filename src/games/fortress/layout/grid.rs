//! What a [`Layout`](super::Layout) holds, whichever game it is for.

use alloc::vec::Vec;
use core::fmt;

use super::reserve::{Reserve, place_at_random, then_ready};
use crate::games::fortress::{Cell, LayoutError, Move, Piece, Role, Setup, rules::Config};
use crate::{
    ParseError, Rng, Seat,
    board::text::{read_board, write_board},
    text::Scanner,
};

/// The layouts of the games' inventor.
const NAMED: [(&str, &str); 2] = [
    ("inventor", "PP4N1/PPN5/1PP1BB2/1KPPRRQ1"),
    ("slow-ride", "PPPN4/PPPN4/PPPN4/PPPN4/PPRQ4/PPRB2DD/RCBB1DDD/RCBQDDK1"),
];

/// A seat's own ranks, as it sees them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::games::fortress) struct Grid {
    /// By rank, and then by file.
    roles: [[Option<Role>; 8]; 8],
    ranks: u8,
}

/// A layout's name for a cell of seat 0's own ranks.
pub(in crate::games::fortress) fn own_name(cell: Cell) -> Cell {
    Cell::flat(cell.file() % 8, cell.rank())
}

impl Grid {
    pub(in crate::games::fortress) const fn empty(ranks: u8) -> Self {
        Self { roles: [[None; 8]; 8], ranks }
    }

    pub(in crate::games::fortress) fn random(config: &Config, rng: &mut dyn Rng) -> Self {
        let mut grid = Self::empty(config.shape.home_ranks());
        for (cell, role) in place_at_random(config, 0, &[], rng) {
            grid.roles[usize::from(cell.rank())][usize::from(own_name(cell).file())] = Some(role);
        }
        grid
    }

    /// This grid with the pieces of a board text.
    pub(in crate::games::fortress) fn filled(mut self, text: &str) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            read_board(scanner, (8, self.ranks), Cell::new, |cell, letter| {
                let role = Role::from_letter(letter);
                self.slot(cell).map(|slot| *slot = role).and(role).is_some()
            })
        })?;
        Ok(self)
    }

    /// This grid with the pieces of a named layout, if that is among `allowed`.
    pub(in crate::games::fortress) fn named(self, name: &str, allowed: &[&str]) -> Option<Self> {
        let (known, text) =
            NAMED.into_iter().find(|named| named.0.eq_ignore_ascii_case(name.trim()))?;
        self.filled(text).ok().filter(|_| allowed.contains(&known))
    }

    fn has(&self, cell: Cell) -> bool {
        cell.sector().is_none() && cell.file() < 8 && cell.rank() < self.ranks
    }

    pub(in crate::games::fortress) fn piece_at(&self, cell: Cell) -> Option<Role> {
        self.has(cell).then(|| self.roles[usize::from(cell.rank())][usize::from(cell.file())])?
    }

    pub(in crate::games::fortress) fn slot(&mut self, cell: Cell) -> Option<&mut Option<Role>> {
        self.has(cell).then(|| &mut self.roles[usize::from(cell.rank())][usize::from(cell.file())])
    }

    pub(in crate::games::fortress) fn iter(&self) -> impl Iterator<Item = (Cell, Role)> + Clone {
        let cells = (0..64).map(|index| Cell::flat(index % 8, index / 8));
        cells.zip(self.roles.as_flattened()).filter_map(|(cell, &role)| Some((cell, role?)))
    }

    pub(in crate::games::fortress) fn mirrored(mut self) -> Self {
        self.roles.iter_mut().for_each(|rank| rank.reverse());
        self
    }

    /// The pieces on the cells of the board, for a seat that sets up so.
    pub(super) fn placed_by(&self, config: &Config, seat: u8) -> Vec<(Cell, Role)> {
        let on_board = |cell: Cell| config.shape.seen_by(seat, cell.file(), cell.rank());
        self.iter().map(|(cell, role)| (on_board(cell), role)).collect()
    }

    /// The board with only seat 0 set up.
    pub(in crate::games::fortress) fn alone(&self, config: &Config) -> Setup {
        let mut setup = Setup::empty();
        for (cell, role) in self.placed_by(config, 0) {
            setup.put(cell, Piece::new(role, Seat::FIRST));
        }
        setup
    }

    pub(in crate::games::fortress) fn check(&self, config: &Config) -> Result<(), LayoutError> {
        let reserve = Reserve::after(config, 0, &self.placed_by(config, 0));
        reserve.and_then(|reserve| reserve.check_ready()).map_err(|why| match why {
            LayoutError::EggOffBackRank(cell) => LayoutError::EggOffBackRank(own_name(cell)),
            other => other,
        })
    }

    /// The moves by which `seat`, having `placed` some pieces, finishes this layout.
    pub(in crate::games::fortress) fn moves(
        &self,
        config: &Config,
        seat: u8,
        placed: &[(Cell, Role)],
    ) -> Result<Vec<Move>, LayoutError> {
        self.check(config)?;
        let mut wanted = self.placed_by(config, seat);
        for placed in placed {
            let index = wanted.iter().position(|piece| piece == placed);
            wanted.remove(index.ok_or(LayoutError::Occupied(placed.0))?);
        }
        Ok(then_ready(&wanted))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, (8, self.ranks), Cell::new, |cell| self.piece_at(cell).map(Role::letter))
    }
}
