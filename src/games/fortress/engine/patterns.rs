//! Each piece's pseudo-legal moves, which ignore check: as a test of one move, and as a bitboard.

use super::{Core, PackedPiece};
use crate::games::fortress::{
    Role,
    geometry::{CellTables, Line, Width, bits},
};

// A piece's *abilities* are a set of these: what it may do from one cell to another.
pub(super) const MOVES: u8 = 1;
pub(super) const TAKES: u8 = 2;
pub(super) const HOPS: u8 = 4;

// Sets of headings: a bit for each eighth of a turn clockwise from forward.
const AHEAD: u8 = 0b0000_0001;
pub(super) const DIAGONALLY_AHEAD: u8 = 0b1000_0010;
pub(super) const SIDEWAYS: u8 = 0b0100_0100;
const STRAIGHT: u8 = 0b0101_0101;
const DIAGONAL: u8 = !STRAIGHT;
const EVERY_WAY: u8 = u8::MAX;
const CHECKER_HOPS: u8 = AHEAD | DIAGONALLY_AHEAD | SIDEWAYS;

/// The abilities, by [`MovePattern`] and then by [`Line::code`].
static PATTERNS: [[u8; 128]; 64] = {
    use Role::*;
    const ONE: [u8; 2] = [Line::ADJACENT; 2];
    const TWO: [u8; 2] = [Line::TWO_AWAY; 2];
    const ANY: [u8; 2] = [Line::ADJACENT, Line::FAR];
    let rules = [
        (King, ONE, EVERY_WAY, MOVES | TAKES),
        (Queen, ANY, EVERY_WAY, MOVES | TAKES),
        (Rook, ANY, STRAIGHT, MOVES | TAKES),
        (Bishop, ANY, DIAGONAL, MOVES | TAKES),
        (Knight, [Line::LEAP; 2], EVERY_WAY, MOVES | TAKES),
        (Pawn, [Line::ADJACENT, Line::TWO_AWAY], AHEAD, MOVES),
        (Pawn, ONE, DIAGONALLY_AHEAD, TAKES),
        (Checker, ONE, DIAGONALLY_AHEAD, MOVES),
        (Checker, TWO, CHECKER_HOPS, HOPS),
        (Duke, ONE, DIAGONALLY_AHEAD, MOVES),
        (Duke, TWO, EVERY_WAY, HOPS),
        (Egg, ONE, AHEAD, MOVES),
        (Wyrm, [Line::ADJACENT, Line::LEAP], EVERY_WAY, MOVES | TAKES),
        (Wyrm, TWO, EVERY_WAY, HOPS),
        (Snake, ONE, EVERY_WAY, TAKES),
    ];
    let mut table = [[0; 128]; 64];
    let mut index = 0;
    while index < rules.len() * 128 {
        let (role, [nearest, farthest], headings, abilities) = rules[index / 128];
        let line = Line::from_code(index % 128);
        let mut quarter_turns = 0;
        while quarter_turns < 4 && nearest <= line.distance() && line.distance() <= farthest {
            let fits = headings >> line.heading(2 * quarter_turns as u8) & 1;
            table[4 * role as usize + quarter_turns][line.code()] |= abilities * fits;
            quarter_turns += 1;
        }
        index += 1;
    }
    table
};

/// The abilities that can be used to enter a cell, by the mover's seat and then by the [`PackedPiece`] on it.
static ALLOWED_ONTO: [[u8; 256]; 4] = {
    let mut offers = [[0; 256]; 4];
    let mut index = 0;
    while index < 4 * 256 {
        let (seat, piece) = (index / 256, PackedPiece(index as u8));
        let is_enemy = piece.controller() != seat as u8 && !piece.is(Role::King);
        offers[seat][index % 256] =
            if piece.exists() { TAKES * is_enemy as u8 } else { MOVES | HOPS };
        index += 1;
    }
    offers
};

/// A role and a forward direction, which settle what a piece may do along each line.
#[derive(Clone, Copy, Default)]
pub(super) struct MovePattern(u8);

impl MovePattern {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of<B>(piece: PackedPiece, site: &CellTables<B>) -> Self {
        Self(4 * piece.number() as u8 + site.forward[piece.army()] / 2)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn along(self, line: Line) -> u8 {
        PATTERNS[usize::from(self.0 % 64)][line.code()]
    }
}

impl PackedPiece {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn hop_headings(self) -> u8 {
        if self.is(Role::Checker) { CHECKER_HOPS } else { EVERY_WAY }
    }
}

impl<B: Width> Core<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn heading(&self, piece: PackedPiece, from: usize, to: usize) -> u8 {
        self.geometry.line(from, to).heading(self.site(from).forward[piece.army()])
    }

    /// What `piece` may do from one cell to another on some board. Any pawn is allowed two steps here.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn abilities(&self, piece: PackedPiece, from: usize, to: usize) -> u8 {
        MovePattern::of(piece, self.site(from)).along(self.geometry.line(from, to))
    }

    /// The part of a mover's [`abilities`](Self::abilities) that this board allows, found without a branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn abilities_along(
        &self,
        pattern: MovePattern,
        from: usize,
        to: usize,
        line: Line,
    ) -> u8 {
        let is_blocked = (self.geometry.between_along(from, to, line) & self.board.occupied).any();
        pattern.along(line)
            & ALLOWED_ONTO[usize::from(self.seat % 4)][usize::from(self.board.at(to).0)]
            & core::hint::select_unpredictable(is_blocked, HOPS, MOVES | TAKES)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn has_double_step(&self, pawn: PackedPiece, from: usize) -> bool {
        self.config.has_chess_array() && self.site(from).is_second_rank(pawn.army())
    }

    /// Where `piece` goes by steps, slides and leaps, if `occupied` stops it and it may take `enemies`.
    pub(super) fn reach(&self, piece: PackedPiece, from: usize, occupied: B, enemies: B) -> B {
        let site = self.site(from);
        let slides = |headings| {
            self.geometry.slides(from, site.rays_toward(piece.army(), headings), occupied)
        };
        let diagonal_steps = || {
            let rays = bits(site.rays_toward(piece.army(), DIAGONALLY_AHEAD));
            rays.fold(B::EMPTY, |all, ray| all | site.rays[ray]) & site.around
        };
        let ahead = usize::from(site.forward[piece.army()]);
        let advance = || site.rays[ahead] & site.around & !occupied;
        let targets = match piece.role() {
            Some(Role::King) => site.around,
            Some(Role::Queen) => slides(EVERY_WAY),
            Some(Role::Rook) => slides(STRAIGHT),
            Some(Role::Bishop) => slides(DIAGONAL),
            Some(Role::Knight) => site.leaps,
            Some(Role::Wyrm) => slides(EVERY_WAY) | site.leaps,
            Some(Role::Checker | Role::Duke) => return diagonal_steps() & !occupied,
            Some(Role::Egg) => return advance(),
            Some(Role::Pawn) => {
                let mut advances = advance();
                if self.has_double_step(piece, from) && advances.any() {
                    advances |= B::only(site.landing[ahead].into()) & !occupied;
                }
                return advances | diagonal_steps() & (enemies | self.sacrifices(piece));
            }
            Some(Role::Snake) | None => return B::EMPTY,
        };
        targets & (enemies | !occupied)
    }

    /// The friends that a pawn may capture.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sacrifices(&self, pawn: PackedPiece) -> B {
        if self.config.sacrifice && pawn.is_drafted() {
            self.board.of(pawn.controller()) & !(self.board.drafted | self.board.all(Role::King))
        } else {
            B::EMPTY
        }
    }
}
