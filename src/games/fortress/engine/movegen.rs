//! Listing and counting the legal moves, from each piece's set of destinations.

use super::{Core, Phase};
use crate::{
    MoveList, Seat,
    games::fortress::{
        Move, Role,
        geometry::{Width, bits},
    },
};

pub(super) const DIE_FACES: u8 = 6;

/// Whether a set of destinations must be whole, or only empty if the whole is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    Any,
}

impl<B: Width> Core<B> {
    /// The pieces that may move now, if they have anywhere to go.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn movers(&self) -> B {
        match self.phase {
            Phase::Turn if self.masks.is_stripped => B::EMPTY,
            Phase::Turn if self.is_compelled() => self.masks.compelled,
            Phase::Turn => self.own() & !self.board.all(Role::Snake),
            Phase::Chain(at) | Phase::Rolled(at, _) => B::only(at.into()),
            Phase::Named(_) | Phase::SettingUp | Phase::Toss => B::EMPTY,
        }
    }

    /// Where the pawn on `from` would promote: nowhere, for any other piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn promotion_cells(&self, from: usize) -> B {
        let (piece, regions) = (self.board.at(from), &self.geometry.regions);
        if piece.is(Role::Pawn) {
            regions.back_ranks & !regions.homes[piece.army()]
        } else {
            B::EMPTY
        }
    }

    /// Whether a pawn may become `role` by a move that is otherwise legal. A drafted one may not check its
    /// own king.
    #[inline(never)]
    fn may_promote(&self, from: usize, to: usize, role: Role) -> bool {
        !(self.masks.needs_test.at(from) && self.exposes_king(&self.step(from, to, Some(role))))
    }

    /// Those of `targets`, none a hop or en passant, that leave the king safe.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn safe_targets(&self, from: usize, targets: B, wanted: Wanted) -> B {
        if self.masks.needs_test.at(from) {
            self.tested_targets(from, targets, wanted)
        } else {
            targets & self.masks.evasions
        }
    }

    #[inline(never)]
    fn tested_targets(&self, from: usize, mut targets: B, wanted: Wanted) -> B {
        let promotion_cells = self.promotion_cells(from);
        for to in targets.indices() {
            let is_safe = if promotion_cells.at(to) {
                self.config.promotions().iter().any(|&role| self.may_promote(from, to, role))
            } else {
                !self.exposes_king(&self.step(from, to, None))
            };
            if !is_safe {
                targets.clear(to);
            } else if wanted == Wanted::Any {
                return B::only(to);
            }
        }
        targets
    }

    /// Where one of the [`movers`](Self::movers) may legally go.
    #[inline(never)]
    fn destinations(&self, from: usize, wanted: Wanted) -> B {
        let (piece, occupied, enemies) = (self.board.at(from), self.board.occupied, self.enemies());
        let mut targets = match self.phase {
            Phase::Rolled(_, roll) => self.safe_targets(from, self.snake_reach(from, roll), wanted),
            Phase::Turn if !self.is_compelled() => {
                self.safe_targets(from, self.reach(piece, from, occupied, enemies), wanted)
            }
            _ => B::EMPTY,
        };
        if piece.hops() {
            let over = if self.is_compelled() { &enemies } else { &occupied };
            for ray in bits(self.hops_over(piece, from, over)) {
                targets.set_if(
                    self.site(from).landing[ray].into(),
                    self.is_safe_hop(piece, from, ray),
                );
            }
        } else if self.en_passant != 0 && piece.is(Role::Pawn) {
            targets |= self.en_passant_targets(from);
        } else if self.castling != 0 && piece.is(Role::King) {
            targets |= self.castling_targets();
        }
        targets
    }

    /// Lists the moves from `from` to each of `targets`, a pawn's with each promotion that it `allows`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_moves(
        &self,
        list: &mut MoveList<Move>,
        from: usize,
        targets: B,
        allows: impl Fn(usize, Role) -> bool,
    ) {
        let (origin, promoting) = (self.geometry.cell(from), targets & self.promotion_cells(from));
        for to in (targets ^ promoting).indices() {
            list.push(Move::new(origin, self.geometry.cell(to)));
        }
        if promoting.any() {
            for to in promoting.indices() {
                let cell = self.geometry.cell(to);
                for &role in self.config.promotions() {
                    if allows(to, role) {
                        list.push(Move::new(origin, cell).with_promotion(role));
                    }
                }
            }
        }
    }

    /// Lists the legal moves of some of the [`movers`](Self::movers).
    #[inline(never)]
    pub(super) fn push_moves_of(&self, list: &mut MoveList<Move>, pieces: B) {
        for from in pieces.indices() {
            self.push_moves(list, from, self.destinations(from, Wanted::All), |to, role| {
                self.may_promote(from, to, role)
            });
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn can_stop(&self) -> bool {
        self.is_in_chain() && !self.masks.is_checked && !self.is_compelled()
    }

    /// Lists the legal moves in which no piece goes from one cell to another.
    #[inline(never)]
    pub(super) fn push_other_moves(&self, list: &mut MoveList<Move>) {
        match self.phase {
            Phase::Turn => {
                for snake in self.free_snakes().indices() {
                    if self.can_name(snake) {
                        list.push(Move::snake(self.geometry.cell(snake)));
                    }
                }
            }
            Phase::Chain(_) if self.can_stop() => list.push(Move::STOP),
            Phase::Chain(_) | Phase::Rolled(..) => {}
            Phase::Named(_) => list.extend((1..=DIE_FACES).map(Move::roll)),
            Phase::Toss => list.extend(Seat::each(self.config.seats()).map(Move::first)),
            Phase::SettingUp => self.push_placements(list),
        }
    }

    #[inline(never)]
    pub(in super::super) fn push_legal_moves(&self, list: &mut MoveList<Move>) {
        self.push_moves_of(list, self.movers());
        self.push_other_moves(list);
    }

    #[inline(never)]
    pub(in super::super) fn count_moves(&self) -> usize {
        let mut list = MoveList::new();
        self.push_other_moves(&mut list);
        let listed = self.movers() & self.pawns_on_seventh_rank();
        self.push_moves_of(&mut list, listed);
        let mut count = 0;
        for from in (self.movers() ^ listed).indices() {
            count += self.destinations(from, Wanted::All).count();
        }
        list.len() + count as usize
    }

    /// A set that holds every pawn of the mover's that is a move from promotion.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pawns_on_seventh_rank(&self) -> B {
        let regions = &self.geometry.regions;
        let abroad = self.board.drafted | !regions.homes[usize::from(self.seat % 4)];
        regions.second_ranks & abroad & self.board.all(Role::Pawn)
    }

    /// Whether a free pawn can advance, which settles most positions at a glance.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_pawn_push(&self, movers: B) -> bool {
        let pawns = movers & self.board.all(Role::Pawn) & !self.masks.needs_test;
        !self.masks.is_checked
            && pawns.indices().any(|from| {
                let site = self.site(from);
                let ahead = site.next[usize::from(site.forward[self.board.at(from).army()])];
                !self.board.occupied.at(ahead.into())
            })
    }

    #[inline(never)]
    pub(in super::super) fn has_move(&self) -> bool {
        let movers = self.movers();
        let can_go =
            |pieces: B| pieces.indices().any(|from| self.destinations(from, Wanted::Any).any());
        self.has_pawn_push(movers)
            || matches!(self.phase, Phase::Named(_) | Phase::Toss | Phase::SettingUp)
            || self.can_stop()
            || can_go(movers & !self.masks.needs_test)
            || can_go(movers & self.masks.needs_test)
            || self.free_snakes().indices().any(|snake| self.can_name(snake))
    }
}
