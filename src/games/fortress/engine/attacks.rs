//! Attacks on kings, and the masks that spare most moves a test for them.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::{Core, Man, Phase, gait::TAKES, play::Step};
use crate::{
    Seat,
    games::{
        fortress::{
            CellSet,
            Role::*,
            geometry::{Line, RAYS, Width},
        },
        wrappers::CheckLine,
    },
};

/// How the seat on turn stands, worked out once after each move.
#[derive(Clone, Copy)]
pub(super) struct Status<B> {
    pub(super) is_checked: bool,
    /// Whether the seat has lost by being stripped, whatever moves its pieces have.
    pub(super) is_stripped: bool,
    /// The pieces whose every move must be tested: the king, pinned pieces, and any that the masks
    /// cannot speak for.
    pub(super) tested: B,
    /// Where any other piece must land: everywhere, unless there is a check to answer.
    pub(super) evasions: B,
    /// The checkers and dukes that put the seat under compulsion.
    pub(super) compelled: B,
    /// Cells that can be emptied or filled without opening a series of hops to the king.
    beyond_hops: B,
}

impl<B: Width> Status<B> {
    pub(super) const BEFORE_PLAY: Self = Self {
        is_checked: false,
        is_stripped: false,
        tested: B::EMPTY,
        evasions: B::EMPTY,
        compelled: B::EMPTY,
        beyond_hops: B::EMPTY,
    };
}

impl<B: Width> Core<B> {
    /// The pieces that count as attacking `seat`'s king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hostile_to(&self, seat: u8) -> B {
        let others = self.men.occupied ^ self.men.of(seat);
        if self.config.drafted_checks { others | self.men.drafted } else { others }
    }

    /// Those of `hostile` that might attack `king` on an empty board. Pawns may face the wrong way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn aimed_at(&self, king: usize, hostile: B) -> B {
        let (site, men) = (self.site(king), &self.men);
        let every_way = men.any_of([Queen, Wyrm]);
        hostile
            & (site.straight & (every_way | men.all(Rook))
                | site.diagonal & (every_way | men.all(Bishop))
                | site.leaps & men.any_of([Knight, Wyrm])
                | site.around & men.any_of([King, Snake, Pawn]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hop_attackers(&self) -> B {
        if self.config.duke_checks { self.men.any_of([Wyrm, Duke]) } else { self.men.all(Wyrm) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn strikes(&self, man: Man, from: usize, king: usize, occupied: B) -> bool {
        (self.gait(man, from, king) & TAKES != 0)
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
    fn strikers(&self, king: usize, occupied: B, hostile: B) -> B {
        let mut strikers = B::EMPTY;
        for from in self.aimed_at(king, hostile).indices() {
            strikers.set_if(from, self.strikes(self.men.at(from), from, king, occupied));
        }
        strikers
    }

    /// Those of `hostile` that would attack a king on `king`, if just the `occupied` cells were.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn attackers(&self, king: usize, occupied: B, hostile: B) -> B {
        let mut attackers = self.strikers(king, occupied, hostile);
        let hoppers = hostile & self.hop_attackers();
        if hoppers.any() {
            attackers |= hoppers & self.hop_origins(king, occupied);
        }
        attackers
    }

    /// Those of `hostile` that attack `seat`'s king as the board stands.
    #[inline(never)]
    pub(super) fn attackers_of(&self, seat: u8, hostile: B) -> B {
        self.attackers(self.men.king(seat), self.men.occupied, hostile)
    }

    /// Whether the mover's king is attacked once `man` is on `at`. `hostile` holds only pieces that have not moved.
    #[inline(never)]
    pub(super) fn is_attacked_with(&self, man: Man, at: usize, occupied: B, hostile: B) -> bool {
        let king = if man.is(King) { at } else { self.men.king(self.seat) };
        let turns_on_king = || {
            let hops = man.is(Wyrm) || man.is(Duke) && self.config.duke_checks;
            self.strikes(man, at, king, occupied) || hops && self.hop_origins(king, occupied).at(at)
        };
        let changed = self.men.occupied ^ occupied | B::only(at);
        let hoppers = hostile & self.hop_attackers();
        self.strikers(king, occupied, hostile).any()
            || hoppers.any()
                && (changed & !self.status.beyond_hops).any()
                && (hoppers & self.hop_origins(king, occupied)).any()
            || self.config.drafted_checks && man.is_drafted() && turns_on_king()
    }

    /// Whether `step` would leave the mover's king attacked.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn exposes_king(&self, step: &Step) -> bool {
        let emptied = B::only(step.from) | B::only(step.victim);
        let occupied = self.men.occupied & !emptied | B::only(step.to);
        self.is_attacked_with(
            step.lands_as,
            step.to,
            occupied,
            self.hostile_to(self.seat) & !emptied,
        )
    }

    /// Works out [`Core::status`] for the seat on turn, as if it were not stripped.
    #[inline(never)]
    pub(super) fn survey(&mut self) {
        let (king, hostile) = (self.men.king(self.seat), self.hostile_to(self.seat));
        let mut status =
            Status { tested: B::only(king), evasions: !B::EMPTY, ..Status::BEFORE_PLAY };
        for from in self.aimed_at(king, hostile).indices() {
            let line = self.geometry.between(from, king);
            let blockers = line & self.men.occupied;
            let checks = !blockers.any() & (self.gait(self.men.at(from), from, king) & TAKES != 0);
            status.tested |= blockers.if_single();
            status.is_checked |= checks;
            status.evasions &= select_unpredictable(checks, line | B::only(from), !B::EMPTY);
        }
        if self.config.drafted_checks {
            status.tested |= self.men.drafted;
        }
        let hoppers = hostile & self.hop_attackers();
        if hoppers.any() {
            let origins = self.hop_origins(king, self.men.occupied);
            if (hoppers & origins).any() {
                status.is_checked = true;
            } else {
                let searched = origins & !self.men.occupied | B::only(king);
                status.beyond_hops = !(origins | searched | self.geometry.spread(searched));
            }
            status.tested = !B::EMPTY;
        }
        let checkers = self.own() & self.men.any_of([Checker, Duke]);
        if checkers.any() && !status.is_checked {
            status.compelled = match self.phase {
                Phase::Turn => self.able_to_capture(checkers),
                Phase::Chain(at) => self.able_to_capture(checkers & B::only(at.into())),
                _ => B::EMPTY,
            };
        }
        self.status = status;
    }

    fn checkers_of(&self, seat: Seat) -> B {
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
                checks.push((seat, self.check_line(self.men.king(seat.number()), from)));
            }
        }
        checks
    }

    fn check_line(&self, king: usize, attacker: usize) -> CheckLine {
        if !self.strikes(self.men.at(attacker), attacker, king, self.men.occupied) {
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
