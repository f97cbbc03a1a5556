//! Works out a [`Geometry`] from its [`Shape`], at compile time.
//!
//! The compiler interprets this code slowly, on every build. So the loops work on bare integers and
//! make few calls, and a cell's neighbours are found on a flat chart wherever no sector is left.

use super::{Cell, CellTables, FORK, Geometry, Line, NO_INDEX, RAYS, Regions, Shape};
use crate::board::bits::Wide;

/// The `&'static Geometry` of a shape, on bitboards of so many words.
macro_rules! geometry {
    ($words:literal, $shape:expr, $most_targets:literal) => {{
        use $crate::games::fortress::geometry::tables::Tables;
        const CELLS: usize = $shape.cell_count();
        #[allow(long_running_const_eval)]
        static TABLES: Tables<$words, CELLS, $most_targets> = Tables::new($shape);
        static GEOMETRY: Geometry<Wide<$words>> = TABLES.geometry($shape);
        &GEOMETRY
    }};
}
pub(super) use geometry;

pub(super) struct Tables<const N: usize, const CELLS: usize, const TARGETS: usize> {
    sites: [CellTables<Wide<N>>; CELLS],
    lines: [[u8; CELLS]; CELLS],
    targets: [[u16; TARGETS]; CELLS],
    indices: [u16; Cell::CODES],
    regions: Regions<Wide<N>>,
}

/// The chart has the sectors side by side, and two empty places round each.
const CHART_WIDTH: isize = 32;
const CHART_SIZE: usize = 29 * CHART_WIDTH as usize;
const UP: isize = CHART_WIDTH;
const STEPS: [isize; 8] = [UP, UP + 1, 1, 1 - UP, -UP, -UP - 1, -1, UP - 1];
const LEAPS: [isize; 8] =
    [2 * UP + 1, UP + 2, 2 - UP, 1 - 2 * UP, -1 - 2 * UP, -2 - UP, UP - 2, 2 * UP - 1];

/// A walker on a line is `8 * index + direction`, or this once it has left the board.
const OFF: usize = 8 * NO_INDEX as usize;
/// The neighbours, and then the hops, come first among a cell's targets.
const NEAR: usize = 2 * RAYS;

const ADJACENT: u8 = Line::ADJACENT << 4;
const TWO_AWAY: u8 = Line::TWO_AWAY << 4;
const FAR: u8 = Line::FAR << 4;
const LEAP: u8 = Line::LEAP << 4;

/// How the cells are joined.
struct Chart<const CELLS: usize> {
    /// Each place's index.
    indices: [u16; CHART_SIZE],
    /// Each index's place.
    places: [isize; CELLS],
    /// Where a walker goes next.
    next: [[usize; 8]; CELLS],
    /// The six walkers that are about to fork, each with its other branch.
    forks: [(usize, usize); 6],
    fork_count: usize,
}

/// A `for` over a range, which a `const fn` cannot have.
macro_rules! each {
    ($name:ident in $start:expr, $end:expr => $body:block) => {
        let mut $name = $start;
        while $name < $end {
            $body;
            $name += 1;
        }
    };
}

macro_rules! set {
    ($words:expr, $index:expr) => {
        $words[$index >> 6] |= 1 << ($index & 63)
    };
}

impl<const N: usize, const CELLS: usize, const TARGETS: usize> Tables<N, CELLS, TARGETS> {
    pub(super) const fn geometry(&'static self, shape: Shape) -> Geometry<Wide<N>> {
        Geometry {
            shape,
            sites: &self.sites,
            lines: self.lines.as_flattened(),
            targets: self.targets.as_flattened(),
            indices: &self.indices,
            regions: self.regions,
        }
    }

    pub(super) const fn new(shape: Shape) -> Self {
        let none = Wide([0; N]);
        let site = CellTables {
            cell: Cell::flat(0, 0),
            forward: [0; 4],
            promotes: 0,
            second_rank: 0,
            fork: 0,
            next: [0; RAYS],
            landing: [0; RAYS],
            starts: [0; 12],
            ends: [0; 12],
            around: none,
            leaps: none,
            straight: none,
            diagonal: none,
            rays: [none; RAYS],
        };
        let mut tables = Self {
            sites: [site; CELLS],
            lines: [[0; CELLS]; CELLS],
            targets: [[0; TARGETS]; CELLS],
            indices: [NO_INDEX; Cell::CODES],
            regions: Regions {
                dark: none,
                homes: [none; 4],
                back_ranks: none,
                second_ranks: none,
                sectors: [none; 3],
            },
        };
        let mut chart = Chart {
            indices: [NO_INDEX; CHART_SIZE],
            places: [0; CELLS],
            next: [[OFF; 8]; CELLS],
            forks: [(OFF, OFF); 6],
            fork_count: 0,
        };
        each!(index in 0, CELLS => { tables.add_cell(shape, &mut chart, index) });
        each!(index in 0, CELLS => { tables.join(shape, &mut chart, index) });
        each!(index in 0, CELLS => { tables.add_moves(shape, &chart, index) });
        assert!(tables.targets[CELLS - 1][TARGETS - 1] == 0, "the last target is no cell's");
        tables
    }

    const fn add_cell(&mut self, shape: Shape, chart: &mut Chart<CELLS>, index: usize) {
        let cell = shape.cell(index);
        let (file, rank, home) = (cell.file(), cell.rank(), shape.home_of(cell));
        let (site, regions) = (&mut self.sites[index], &mut self.regions);
        let mut place = (rank as isize + 2) * UP + file as isize + 2;
        if let Some(sector) = cell.sector() {
            set!(regions.sectors[sector.index()].0, index);
            place += 10 * sector.index() as isize;
        }
        chart.indices[place as usize] = index as u16;
        chart.places[index] = place;
        self.indices[cell.code() as usize] = index as u16;
        site.cell = cell;
        site.next = [index as u16; RAYS];
        site.landing = site.next;
        site.forward = shape.forward(cell, home);
        if (file + rank) % 2 == 0 {
            set!(regions.dark.0, index);
        }
        if let Some((seat, depth)) = home {
            set!(regions.homes[seat as usize].0, index);
            if depth == 0 {
                set!(regions.back_ranks.0, index);
                site.promotes = !(1 << seat);
            } else if depth == 1 {
                set!(regions.second_ranks.0, index);
                site.second_rank = 1 << seat;
            }
        }
    }

    /// How many ranks lie between a cell and the edge where its sector meets the others.
    const fn below_seam(shape: Shape, index: usize) -> usize {
        let Shape::ThreeWay { ranks } = shape else { return usize::MAX };
        ranks as usize - 1 - index / 8 % ranks as usize
    }

    const fn join(&self, shape: Shape, chart: &mut Chart<CELLS>, index: usize) {
        let (place, next, steps) = (chart.places[index], &mut chart.next[index], &STEPS);
        each!(way in 0, 8 => { next[way] = (chart.indices[(place + steps[way]) as usize] as usize) << 3 | way });
        if Self::below_seam(shape, index) > 0 {
            return;
        }
        each!(files in -1, 2 => {
            let (cell, way) = (self.sites[index].cell, files as usize % 8);
            if let Some(to) = Shape::crossing(cell, files, false) {
                next[way] = (self.indices[to.code() as usize] as usize) << 3 | way ^ 4;
                if let Some(other) = Shape::crossing(cell, files, true)
                    && other.code() != to.code()
                {
                    let other = (self.indices[other.code() as usize] as usize) << 3 | way ^ 4;
                    chart.forks[chart.fork_count] = (index << 3 | way, other);
                    chart.fork_count += 1;
                }
            }
        });
    }

    /// Lists a cell's targets so that each role's are in one run: hops, neighbours, straight slides,
    /// diagonal slides and leaps.
    const fn add_moves(&mut self, shape: Shape, chart: &Chart<CELLS>, from: usize) {
        let (site, lines, targets) =
            (&mut self.sites[from], &mut self.lines[from], &mut self.targets[from]);
        let (next, order) = (chart.next.as_flattened(), &[0, 2, 4, 6, 1, 3, 5, 7, FORK]);
        // Neighbours fill their places downward from the slides, and hops go in below them at the end.
        let (mut near, mut count, mut diagonal) = (NEAR, NEAR, NEAR);
        let (mut hops, mut hop_count) = ([0; RAYS], 0);
        let mut fork = OFF;
        each!(turn in 0, RAYS => {
            let ray = order[turn];
            let (mut way, mut walker, first) = (ray, fork, count);
            // How many cells of this ray were listed with another.
            let mut shared = 0;
            if ray != FORK {
                walker = next[from << 3 | ray];
            } else if fork != OFF {
                // Up to the centre, the other branch is the first one over again.
                way = site.fork as usize;
                let mut at = from << 3 | way;
                while next[at] & 7 == way {
                    at = next[at];
                    set!(site.rays[FORK].0, at >> 3);
                    shared += 1;
                }
                (site.next[FORK], site.landing[FORK]) = (site.next[way], site.landing[way]);
            }

            let (words, line) = (&mut site.rays[ray].0, (ray & FORK | way) as u8);
            let (far_line, far_target) = (FAR | line, ((FAR | line) as usize) << 9);
            while walker < OFF {
                let to = walker >> 3;
                set!(words, to);
                lines[to] = far_line;
                targets[count] = (far_target | to) as u16;
                count += 1;
                walker = next[walker];
            }
            if shared == 0 && count > first {
                let to = targets[first] & 511;
                site.next[ray] = to;
                set!(site.around.0, to as usize);
                lines[to as usize] = ADJACENT | line;
                near -= 1;
                targets[near] = to | ((ADJACENT | line) as u16) << 9;
                targets[first] = targets[near];
            }
            if shared < 2 && count + shared > first + 1 {
                let to = targets[first + 1 - shared] & 511;
                site.landing[ray] = to;
                lines[to as usize] = TWO_AWAY | line;
                hops[hop_count] = to | ((TWO_AWAY | line) as u16) << 9;
                targets[first + 1 - shared] = hops[hop_count];
                hop_count += 1;
            }

            if turn == 3 {
                diagonal = count;
            } else if turn == 7 {
                each!(number in 0, chart.fork_count => {
                    let (before, other) = chart.forks[number];
                    let (at, way) = (before >> 3, before & 7);
                    if at == from || lines[at] != 0 && lines[at] as usize & 7 == way && 3 * at / CELLS == 3 * from / CELLS {
                        (site.fork, fork) = (way as u8, other);
                    }
                });
            }
        });
        each!(hop in 0, hop_count => { targets[near - 1 - hop] = hops[hop] });
        let [Wide(a), Wide(b), Wide(c), Wide(d), Wide(e), Wide(f), Wide(g), Wide(h), Wide(other)] =
            &site.rays;
        each!(word in 0, N => {
            site.straight.0[word] = a[word] | c[word] | e[word] | g[word];
            site.diagonal.0[word] = b[word] | d[word] | f[word] | h[word] | other[word];
        });

        let slides = count;
        let is_near_seam = Self::below_seam(shape, from) < 2;
        let (place, leaps) = (chart.places[from], &LEAPS);
        each!(way in 0, if is_near_seam { 16 } else { 8 } => {
            let to = match is_near_seam {
                true => Self::leap_by_steps(next, from, way),
                false => chart.indices[(place + leaps[way]) as usize] as usize,
            };
            if to < CELLS && lines[to] != LEAP {
                assert!(lines[to] == 0, "no leap ends on a ray");
                lines[to] = LEAP;
                set!(site.leaps.0, to);
                targets[count] = to as u16 | (LEAP as u16) << 9;
                count += 1;
            }
        });

        let base = (from * TARGETS) as u16;
        let (hops, near, straight) =
            (base + (near - hop_count) as u16, base + near as u16, base + NEAR as u16);
        let (diagonal, leaps, end) =
            (base + diagonal as u16, base + slides as u16, base + count as u16);
        let pawn = if site.second_rank == 0 { near } else { hops };
        // No role, king, queen, rook, bishop, knight, pawn, checker, duke, egg, wyrm and snake.
        site.starts =
            [0, near, straight, straight, diagonal, leaps, pawn, hops, hops, near, straight, 0];
        site.ends = [
            0, straight, leaps, diagonal, leaps, end, straight, straight, straight, straight, end,
            0,
        ];
    }

    /// One of sixteen ways to leap: by its first direction, its turn, and whether that comes early
    /// or late, which matters near the centre.
    const fn leap_by_steps(next: &[usize], from: usize, way: usize) -> usize {
        let mut walker = (from << 3) | (way % 4 * 2);
        each!(step in 0, 3 => {
            if walker < OFF {
                let turn = if step == 1 + way / 8 { 2 + way / 4 % 2 * 4 } else { 0 };
                walker = next[walker & !7 | (walker + turn) & 7];
            }
        });
        walker >> 3
    }
}
