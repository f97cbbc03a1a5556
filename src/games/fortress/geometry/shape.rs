//! The boards: which cells each has, how a direction steps, and where forward is.

use crate::games::fortress::Cell;

/// One of eight directions, clockwise from 0, which is up the board or up a cell's own sector.
pub(crate) type Direction = u8;

pub(super) const UP: Direction = 0;
const RIGHT: Direction = 2;
const DOWN: Direction = 4;
const LEFT: Direction = 6;

/// A board. Its cells are indexed rank by rank, and on the three-way board sector by sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// Eight files, with a seat at each end.
    Strip { ranks: u8 },
    /// Five 8×8 boards, with a seat on each outer one.
    Cross,
    /// Three sectors of eight files that meet at a point.
    ThreeWay { ranks: u8 },
}

impl Shape {
    pub(crate) const fn seats(self) -> u8 {
        match self {
            Self::Strip { .. } => 2,
            Self::ThreeWay { .. } => 3,
            Self::Cross => 4,
        }
    }

    pub(crate) const fn cell_count(self) -> usize {
        match self {
            Self::Strip { ranks } => 8 * ranks as usize,
            Self::ThreeWay { ranks } => 24 * ranks as usize,
            Self::Cross => 320,
        }
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell(index))
    }

    /// How many ranks are a seat's own.
    pub(crate) const fn home_ranks(self) -> u8 {
        match self {
            Self::Strip { ranks: 8 } | Self::ThreeWay { ranks: 4 } => 4,
            _ => 8,
        }
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        let (file, row) = ((index % 8) as u8, (index / 8) as u8);
        match (self, index) {
            (Self::Strip { .. }, _) => Cell::flat(file, row),
            (Self::ThreeWay { ranks }, _) => Cell::sectored(row / ranks, file, row % ranks),
            (Self::Cross, ..64) => Cell::flat(8 + file, row),
            (Self::Cross, 256..) => Cell::flat(8 + file, row - 16),
            (Self::Cross, _) => {
                Cell::flat(((index - 64) % 24) as u8, 8 + ((index - 64) / 24) as u8)
            }
        }
    }

    /// The inverse of [`cell`](Self::cell), if the board has `cell`.
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        let (file, rank) = (usize::from(cell.file()), usize::from(cell.rank()));
        self.contains(cell).then(|| match (self, cell.sector(), rank) {
            (Self::ThreeWay { ranks }, Some(sector), _) => {
                8 * (usize::from(ranks) * sector.index() + rank) + file
            }
            (Self::Cross, _, ..8) => 8 * rank + file - 8,
            (Self::Cross, _, 16..) => 8 * (rank + 16) + file - 8,
            (Self::Cross, ..) => 64 + 24 * (rank - 8) + file,
            _ => 8 * rank + file,
        })
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        match (self, cell.sector()) {
            (Self::Strip { ranks }, None) => cell.file() < 8 && cell.rank() < ranks,
            (Self::Cross, None) => cell.file() / 8 == 1 || cell.rank() / 8 == 1,
            (Self::ThreeWay { ranks }, Some(_)) => cell.rank() < ranks,
            _ => false,
        }
    }

    /// The cell on this file and rank as `seat` sees the board from behind its army.
    pub(crate) const fn seen_by(self, seat: u8, file: u8, rank: u8) -> Cell {
        match (self, seat) {
            (Self::ThreeWay { .. }, _) => Cell::sectored(seat, file, rank),
            (Self::Strip { .. }, 0) => Cell::flat(file, rank),
            (Self::Strip { ranks }, _) => Cell::flat(7 - file, ranks - 1 - rank),
            (Self::Cross, 0) => Cell::flat(8 + file, rank),
            (Self::Cross, 1) => Cell::flat(rank, 15 - file),
            (Self::Cross, 2) => Cell::flat(15 - file, 23 - rank),
            (Self::Cross, _) => Cell::flat(23 - rank, 8 + file),
        }
    }

    /// As [`seen_by`](Self::seen_by), but with the files as they are lettered, which castling goes by.
    pub(crate) const fn lettered(self, seat: u8, file: u8, rank: u8) -> Cell {
        let reversed = matches!(self, Self::Strip { .. }) && seat == 1;
        self.seen_by(seat, if reversed { 7 - file } else { file }, rank)
    }

    /// The seat whose own ranks hold `cell`, and how many ranks lie behind the cell.
    pub(crate) const fn home_of(self, cell: Cell) -> Option<(u8, u8)> {
        if !self.contains(cell) {
            return None;
        }
        let (file, rank) = (cell.file(), cell.rank());
        let (seat, depth) = match (self, cell.sector()) {
            (_, Some(sector)) => (sector.number(), rank),
            (Self::Strip { ranks }, _) if rank >= ranks / 2 => (1, ranks - 1 - rank),
            (Self::Cross, _) if rank >= 16 => (2, 23 - rank),
            (Self::Cross, _) if file < 8 => (1, file),
            (Self::Cross, _) if file >= 16 => (3, 23 - file),
            _ => (0, rank),
        };
        if depth < self.home_ranks() { Some((seat, depth)) } else { None }
    }

    /// Whether a pawn, checker or egg of `army` promotes on `cell`.
    pub(crate) const fn promotes(self, army: u8, cell: Cell) -> bool {
        matches!(self.home_of(cell), Some((seat, 0)) if seat != army)
    }

    /// Each army's forward direction on `cell`, whose [`home_of`](Self::home_of) is `home`.
    pub(super) const fn forward(self, cell: Cell, home: Option<(u8, u8)>) -> [Direction; 4] {
        const AWAY: [Direction; 4] = [UP, RIGHT, DOWN, LEFT];
        let (mut forward, own, away) = match (self, home, cell.sector()) {
            (_, _, Some(sector)) => ([DOWN; 4], sector.index(), UP),
            (Self::Cross, Some((seat, _)), _) => {
                let away = AWAY[seat as usize];
                ([away ^ 4; 4], seat as usize, away)
            }
            (Self::Cross, ..) => return AWAY,
            _ => ([DOWN; 4], 0, UP),
        };
        forward[own] = away;
        forward
    }

    /// Where a line goes on when it leaves the top rank of a sector, if it does not leave the board.
    /// A diagonal that runs into the centre takes its `other_branch` or not.
    pub(super) const fn crossing(cell: Cell, files: i8, other_branch: bool) -> Option<Cell> {
        let (Some(sector), file @ ..8) = (cell.sector(), cell.file().wrapping_add_signed(files))
        else {
            return None;
        };
        let through_centre = file + cell.file() == 7;
        let leftward = if through_centre { !other_branch } else { file < 4 };
        let sector = (sector.number() + if leftward { 1 } else { 2 }) % 3;
        Some(Cell::sectored(sector, 7 - file, cell.rank()))
    }
}
