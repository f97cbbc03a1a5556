//! All that the engine knows of a board, as tables made at compile time.
//!
//! A cell has nine *rays*: one in each direction and, where a diagonal forks at the centre of the
//! three-way board, a second whole ray for the other branch. Between two cells there is at most one.

mod outline;
mod shape;
mod tables;
mod width;

pub use outline::Outline;
pub(super) use shape::Direction;
pub(crate) use shape::Shape;
pub(crate) use width::Width;

use super::Cell;

pub(super) const RAYS: usize = 9;
/// The ray of a fork's other branch.
const FORK: usize = 8;
const NO_INDEX: u16 = u16::MAX;

/// A set of one cell's rays, a bit for each.
pub(super) type Rays = u32;

/// A board's tables. Cells go by their index.
#[allow(missing_debug_implementations, reason = "other crates cannot name it")]
pub(crate) struct Geometry<B: 'static> {
    pub(super) shape: Shape,
    pub(super) sites: &'static [CellTables<B>],
    /// The [`Line`] for each pair of cells.
    lines: &'static [u8],
    /// For each cell, each [`Target`] that a piece could reach from it on an empty board.
    pub(super) targets: &'static [u16],
    indices: &'static [u16; Cell::CODES],
    pub(super) regions: Regions<B>,
}

#[derive(Clone, Copy)]
pub(super) struct Regions<B> {
    pub(super) dark: B,
    /// Each seat's own ranks.
    pub(super) homes: [B; 4],
    /// Every seat's first rank, and every seat's second.
    pub(super) back_ranks: B,
    pub(super) second_ranks: B,
    sectors: [B; 3],
}

/// What is known of one cell.
#[derive(Clone, Copy)]
pub(super) struct CellTables<B> {
    pub(super) cell: Cell,
    /// For each army.
    pub(super) forward: [Direction; 4],
    /// A bit for each army that promotes here.
    promotes: u8,
    /// The bit of the army whose second rank this is, if any.
    second_rank: u8,
    fork: Direction,
    /// The first cell of each ray, or this cell where there is none.
    pub(super) next: [u16; RAYS],
    /// The second cell of each ray, or this cell where there is none.
    pub(super) landing: [u16; RAYS],
    /// For each role, where its part of [`Geometry::targets`] starts and ends.
    pub(super) starts: [u16; 12],
    pub(super) ends: [u16; 12],
    pub(super) around: B,
    pub(super) leaps: B,
    pub(super) straight: B,
    pub(super) diagonal: B,
    pub(super) rays: [B; RAYS],
}

impl<B> CellTables<B> {
    /// The rays whose directions are in `headings`, a bit for each eighth of a turn from `army`'s forward.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn rays_toward(&self, army: usize, headings: u8) -> Rays {
        let directions = Rays::from(headings.rotate_left(self.forward[army].into()));
        directions | (directions >> self.fork & 1) << FORK
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn promotes(&self, army: usize) -> bool {
        self.promotes >> army & 1 == 1
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_second_rank(&self, army: usize) -> bool {
        self.second_rank >> army & 1 == 1
    }
}

/// How one cell lies from another: a direction (3 bits), whether on the fork (1), and a distance (3).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Line(u8);

impl Line {
    pub(super) const ADJACENT: u8 = 1;
    pub(super) const TWO_AWAY: u8 = 2;
    pub(super) const FAR: u8 = 3;
    pub(super) const LEAP: u8 = 4;

    /// A number below 128.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn code(self) -> usize {
        self.0 as usize % 128
    }

    pub(super) const fn from_code(code: usize) -> Self {
        Self(code as u8)
    }

    /// One of the constants above, or 0 if no piece goes from the one cell to the other.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn distance(self) -> u8 {
        self.0 >> 4 & 7
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn direction(self) -> Direction {
        self.0 & 7
    }

    /// Eighths of a turn from `forward`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn heading(self, forward: Direction) -> u8 {
        self.0.wrapping_sub(forward) & 7
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn ray(self) -> usize {
        usize::from(self.0 & 15).min(FORK)
    }
}

/// A cell's index (9 bits), and the [`Line`] that leads to it. No piece goes to target 0.
#[derive(Clone, Copy)]
pub(super) struct Target(pub(super) u16);

impl Target {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % 512
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn line(self) -> Line {
        Line((self.0 >> 9) as u8)
    }
}

impl<B: Width> Geometry<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        match self.indices.get(usize::from(cell.code())) {
            Some(&index) if index != NO_INDEX => Some(index.into()),
            _ => None,
        }
    }

    /// The index of a cell that the board is known to have.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn index_of(&self, cell: Cell) -> usize {
        self.indices[usize::from(cell.code())].into()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cell(&self, index: usize) -> Cell {
        self.sites[index].cell
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn line(&self, from: usize, to: usize) -> Line {
        Line(self.lines[from * self.sites.len() + to])
    }

    /// The cells strictly between two others: where the ray from each toward the other overlaps.
    ///
    /// Cells on no common line have direction 0, so they give rays along two files, which never overlap.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn between(&self, from: usize, to: usize) -> B {
        self.between_along(from, to, self.line(from, to))
    }

    /// As [`between`](Self::between), given the `line` from the one to the other.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn between_along(&self, from: usize, to: usize, line: Line) -> B {
        let [out, back] = if matches!(self.shape, Shape::ThreeWay { .. }) && B::WORDS > 1 {
            [line.ray(), self.line(to, from).ray()]
        } else {
            [line.direction(), line.direction() ^ 4].map(usize::from)
        };
        self.sites[from].rays[out] & self.sites[to].rays[back]
    }

    /// The cells along `rays`, each up to and including its first `occupied` one.
    ///
    /// These are classical ray attacks. The nearest blocker is a ray's lowest occupied bit if its indices
    /// rise, and its highest if they fall.
    pub(super) fn slides(&self, from: usize, rays: Rays, occupied: B) -> B {
        /// Up, up and right, right, up and left, and the fork: the rays whose indices rise.
        const RISING: Rays = 0b1_1000_0111;
        let site = &self.sites[from];
        let rise = |ray: B| ray & (ray & occupied).up_to_lowest();
        let fall = |ray: B| ray & (ray & occupied).down_to_highest();
        let mut reached = B::EMPTY;
        for ray in bits(rays & !RISING) {
            reached |= fall(site.rays[ray]);
        }
        for ray in bits(rays & RISING).map(|ray| site.rays[ray]) {
            let Some(sector) = site.cell.sector() else {
                reached |= rise(ray);
                continue;
            };
            // A ray that leaves its sector goes on down another.
            let near = ray & self.regions.sectors[sector.index()];
            reached |= rise(near);
            if !(near & occupied).any() {
                reached |= fall(ray ^ near);
            }
        }
        reached
    }

    /// The cells a king's step from any of `cells`.
    pub(super) fn spread(&self, cells: B) -> B {
        let mut all = B::EMPTY;
        for index in cells.indices() {
            all |= self.sites[index].around;
        }
        all
    }
}

/// The indices of the set bits of a small mask.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bits(mask: u32) -> impl Iterator<Item = usize> + Clone {
    crate::board::bits::Bits::ones(mask).map(|index| index as usize)
}
