//! Attacks on kings, and the check and pin masks that spare most moves a legality test.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::{Core, PackedPiece, Phase, patterns::TAKES, play::Step};
use crate::{
    Seat,
    games::fortress::{
        CellSet,
        Role::*,
        geometry::{Line, RAYS, Width},
    },
    scene::CheckLine,
};

/// The checks, pins and compulsory captures of the seat to move, worked out once after each move.
#[derive(Clone, Copy)]
pub(super) struct CheckMasks<B> {
    pub(super) is_checked: bool,
    /// Whether the seat has lost by being stripped, whatever moves its pieces have.
    pub(super) is_stripped: bool,
    /// The pieces whose every move must be tested: the king, pinned pieces, and any that the masks
    /// cannot speak for.
    pub(super) needs_test: B,
    /// Where any other piece must land: everywhere, unless there is a check to answer.
    pub(super) evasions: B,
    /// The checkers and dukes that have a capture, which the seat must then make.
    pub(super) compelled: B,
    /// Cells that can be emptied or filled without opening a series of hops to the king.
    beyond_hops: B,
}

impl<B: Width> CheckMasks<B> {
    pub(super) const BEFORE_PLAY: Self = Self {
        is_checked: false,
        is_stripped: false,
        needs_test: B::EMPTY,
        evasions: B::EMPTY,
        compelled: B::EMPTY,
        beyond_hops: B::EMPTY,
    };
}

impl<B: Width> Core<B> {
    /// The pieces that count as attacking `seat`'s king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hostile_to(&self, seat: u8) -> B {
        let others = self.board.occupied ^ self.board.of(seat);
        if self.config.drafted_checks { others | self.board.drafted } else { others }
    }

    /// Those of `hostile` that might attack `king` on an empty board. Pawns may face the wrong way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn possible_attackers(&self, king: usize, hostile: B) -> B {
        let (site, board) = (self.site(king), &self.board);
        let every_way = board.any_of([Queen, Wyrm]);
        hostile
            & (site.straight & (every_way | board.all(Rook))
                | site.diagonal & (every_way | board.all(Bishop))
                | site.leaps & board.any_of([Knight, Wyrm])
                | site.around & board.any_of([King, Snake, Pawn]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hop_attackers(&self) -> B {
        if self.config.duke_checks { self.board.any_of([Wyrm, Duke]) } else { self.board.all(Wyrm) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn attacks_directly(&self, piece: PackedPiece, from: usize, king: usize, occupied: B) -> bool {
        (self.abilities(piece, from, king) & TAKES != 0)
            & !(self.geometry.between(from, king) & occupied).any()
    }

    /// The cells from which some series of hops ends with one over `king`: a flood fill back from it.
    #[inline(never)]
    fn hop_origins(&self, king: usize, occupied: B) -> B {
        let mut reached = B::EMPTY;
        for from in self.site(king).around.indices() {
            let site = self.site(from);
            let lands = |ray: usize| {
                let landing = usize::from(site.landing[ray]);
                usize::from(site.next[ray]) == king && landing != from && !occupied.at(landing)
            };
            reached.set_if(from, lands(self.geometry.line(from, king).ray()) || lands(RAYS - 1));
        }
        let mut frontier = reached & !occupied;
        while frontier.any() {
            let before = reached;
            for site in frontier.indices().map(|index| self.site(index)) {
                for ray in 0..RAYS {
                    reached.set_if(site.landing[ray].into(), occupied.at(site.next[ray].into()));
                }
            }
            frontier = reached & !(before | occupied);
        }
        reached
    }

    /// As [`attackers`](Self::attackers), less those that attack only by hopping.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn direct_attackers(&self, king: usize, occupied: B, hostile: B) -> B {
        let mut direct_attackers = B::EMPTY;
        for from in self.possible_attackers(king, hostile).indices() {
            direct_attackers
                .set_if(from, self.attacks_directly(self.board.at(from), from, king, occupied));
        }
        direct_attackers
    }

    /// Those of `hostile` that would attack a king on `king`, if just the `occupied` cells were.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn attackers(&self, king: usize, occupied: B, hostile: B) -> B {
        let mut attackers = self.direct_attackers(king, occupied, hostile);
        let hoppers = hostile & self.hop_attackers();
        if hoppers.any() {
            attackers |= hoppers & self.hop_origins(king, occupied);
        }
        attackers
    }

    /// Those of `hostile` that attack `seat`'s king as the board stands.
    #[inline(never)]
    pub(super) fn attackers_of(&self, seat: u8, hostile: B) -> B {
        self.attackers(self.board.king(seat), self.board.occupied, hostile)
    }

    /// Whether the mover's king is attacked once `piece` is on `at`. `hostile` holds only pieces that have not moved.
    #[inline(never)]
    pub(super) fn is_attacked_with(
        &self,
        piece: PackedPiece,
        at: usize,
        occupied: B,
        hostile: B,
    ) -> bool {
        let king = if piece.is(King) { at } else { self.board.king(self.seat) };
        let turns_on_king = || {
            let hops = piece.is(Wyrm) || piece.is(Duke) && self.config.duke_checks;
            self.attacks_directly(piece, at, king, occupied)
                || hops && self.hop_origins(king, occupied).at(at)
        };
        let changed = self.board.occupied ^ occupied | B::only(at);
        let hoppers = hostile & self.hop_attackers();
        self.direct_attackers(king, occupied, hostile).any()
            || hoppers.any()
                && (changed & !self.masks.beyond_hops).any()
                && (hoppers & self.hop_origins(king, occupied)).any()
            || self.config.drafted_checks && piece.is_drafted() && turns_on_king()
    }

    /// Whether `step` would leave the mover's king attacked.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn exposes_king(&self, step: &Step) -> bool {
        let emptied = B::only(step.from) | B::only(step.victim);
        let occupied = self.board.occupied & !emptied | B::only(step.to);
        self.is_attacked_with(
            step.lands_as,
            step.to,
            occupied,
            self.hostile_to(self.seat) & !emptied,
        )
    }

    /// Works out [`Core::masks`] for the seat to move, as if it were not stripped.
    #[inline(never)]
    pub(super) fn refresh_checks(&mut self) {
        let (king, hostile) = (self.board.king(self.seat), self.hostile_to(self.seat));
        let mut masks = CheckMasks {
            needs_test: B::only(king),
            evasions: !B::EMPTY,
            ..CheckMasks::BEFORE_PLAY
        };
        for from in self.possible_attackers(king, hostile).indices() {
            let line = self.geometry.between(from, king);
            let blockers = line & self.board.occupied;
            let checks =
                !blockers.any() & (self.abilities(self.board.at(from), from, king) & TAKES != 0);
            masks.needs_test |= blockers.if_single();
            masks.is_checked |= checks;
            masks.evasions &= select_unpredictable(checks, line | B::only(from), !B::EMPTY);
        }
        if self.config.drafted_checks {
            masks.needs_test |= self.board.drafted;
        }
        let hoppers = hostile & self.hop_attackers();
        if hoppers.any() {
            let origins = self.hop_origins(king, self.board.occupied);
            if (hoppers & origins).any() {
                masks.is_checked = true;
            } else {
                let searched = origins & !self.board.occupied | B::only(king);
                masks.beyond_hops = !(origins | searched | self.geometry.spread(searched));
            }
            masks.needs_test = !B::EMPTY;
        }
        let checkers = self.own() & self.board.any_of([Checker, Duke]);
        if checkers.any() && !masks.is_checked {
            masks.compelled = match self.phase {
                Phase::Turn => self.able_to_capture(checkers),
                Phase::Chain(at) => self.able_to_capture(checkers & B::only(at.into())),
                _ => B::EMPTY,
            };
        }
        self.masks = masks;
    }

    pub(super) fn checkers_of(&self, seat: Seat) -> B {
        if !self.has_begun() || !self.is_in(seat) {
            return B::EMPTY;
        }
        self.attackers_of(seat.number(), self.hostile_to(seat.number()))
    }

    /// The cells of the pieces that attack `seat`'s king.
    pub(in super::super) fn king_attackers(&self, seat: Seat) -> CellSet {
        self.cells(self.checkers_of(seat))
    }

    /// For each attack on a king, whose king it is and along what line.
    #[inline(never)]
    pub(in super::super) fn checks(&self) -> Vec<(Seat, CheckLine)> {
        let mut checks = Vec::new();
        for seat in Seat::each(self.config.seats()) {
            for from in self.checkers_of(seat).indices() {
                checks.push((seat, self.check_line(self.board.king(seat.number()), from)));
            }
        }
        checks
    }

    fn check_line(&self, king: usize, attacker: usize) -> CheckLine {
        if !self.attacks_directly(self.board.at(attacker), attacker, king, self.board.occupied) {
            return CheckLine::Other;
        }
        let line = self.geometry.line(king, attacker);
        let length = |direction: u8| {
            let ray = |turn| self.site(king).rays[usize::from((direction + turn) % 8)];
            (ray(0) | ray(4)).count()
        };
        match line.direction() {
            _ if line.distance() == Line::LEAP => CheckLine::Knight,
            0 | 4 => CheckLine::File,
            2 | 6 => CheckLine::Rank,
            along if length(along) >= length(along + 2) => CheckLine::LongDiagonal,
            _ => CheckLine::ShortDiagonal,
        }
    }
}
